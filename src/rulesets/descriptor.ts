import type { Tactician } from "../autopilot/tactician";
import type { DiceRequest, TableRow } from "../rules/core/dice";
import type { Initiative } from "../rules/core/initiative";
import type { OptionKinds } from "../rules/core/options";
import type { Order } from "../rules/core/orders";
import type { PointerFields } from "../rules/core/references";
import type { Ruleset } from "../rules/core/ruleset";
import type { StandingQuestion } from "../rules/core/standing";
import type { Entity, ItemState, Ref, World } from "../rules/core/state";

/** The document types of which a ruleset has subtypes. */
export type EntryType = "Actor" | "Item";

/** The names of a ruleset's compendia, without the language at the end. */
export interface Packs {
  /** The packs of actors and items, in the order in which they are searched for an identifier. */
  entries: readonly string[];
  /** The one among `entries` that holds the kinds of cover. */
  cover: string;
  tables: string;
  /** The actors of the starter skirmish. The rules never look anything up in it. */
  starter: string;
}

/** A token bar shows the points that are left, but the actor stores the points that were lost. */
export interface Bar {
  /** The field of `system` that holds the lost points. */
  lostIn: string;
  /** Whether more can be lost than the bar holds. */
  overflows?: boolean;
}

export interface ActorSubtype {
  /** A new actor's portrait, as `iconPath` takes it. */
  icon: string;
  /** A new actor's prototype token data. */
  token: object;
  /** By the derived field of `system` that has the bar's `value` and `max`. */
  bars: Record<string, Bar>;
  /** The item subtypes that it can be given. */
  holds?: readonly string[];
  isVehicle?: boolean;
  /** It never acts on the map, and so gets no action bar. */
  isInert?: boolean;
  /** It holds what a party has in common, so the party panel uses one of them. */
  isCommons?: boolean;
}

/** What a ruleset adds to a snapshot. */
export interface SnapshotReader<E extends Entity = Entity> {
  /** The ruleset's own fields of the World, and of its `settings`. */
  extras(scene: Scene | undefined): Promise<{ settings: object }>;
  /** The actors that the action can reach although they have no token here. */
  actorsFor?(order: Order): Actor.Implementation[];
  /** Adds to the world what only that action needs, and is too dear to read for every snapshot. */
  readFor?(world: World, order: Order): Promise<void>;
  /** The entity's side, where the token decides that rather than the actor. */
  sideOf?(token: TokenDocument, entity: E): string;
  /** The actors that the entity's data names. They join the snapshot wherever their tokens are. Blanks are ignored. */
  relatedActors(entity: E): Ref[];
  /** The reverse: for an actor's UUID, those of `actors` that name it and must join it in a snapshot. */
  referrers?(actors: Iterable<Actor.Implementation>): Map<Ref, Ref[]>;
  /** The items that the rules can create, as they are when new, by the UUID of their original. */
  craftables?(): Promise<Record<string, ItemState>>;
}

/** How a drag of a token is counted. */
export interface DragRules {
  /** The ids of all the actions that a drag can be. */
  actions: readonly string[];
  /** The id of the action. */
  actionOf(dragged: Actor.Implementation | null): string;
  /** The actor that takes the action. Undefined if the drag isn't counted. */
  moverOf(dragged: Actor.Implementation, scene: Scene | null): Actor.Implementation | undefined;
}

/** A ruleset's Roll classes, and when they are used. */
export interface RulesetDice {
  /** By class name, which messages store. */
  classes: Record<string, (typeof CONFIG.Dice.rolls)[number]>;
  /** An unevaluated roll. Undefined if none of these classes is meant for the request. */
  rollFor(request: DiceRequest): foundry.dice.Roll | undefined;
  /** The roll that the message keeps, where that may differ from the one that was evaluated. */
  rollToShow?(request: DiceRequest, rolled: foundry.dice.Roll): Promise<foundry.dice.Roll>;
}

/** All that shared code knows about a ruleset. It loads at start-up, so whatever is large comes from `load`. */
export interface RulesetDescriptor {
  // Higher layers add two more members: `apps` in apps/rulesets.ts, and `inventory` in play/inventory/rules.ts.

  /** Stored in cards and in the `ruleset` setting. */
  id: string;
  /** The data model of each subtype. Every subtype must also be in `documentTypes` of system.json. */
  models: Record<EntryType, Record<string, object>>;
  /** An entry for each subtype in `models.Actor`. */
  actorSubtypes: Record<string, ActorSubtype>;
  /** The item subtypes of which a second copy is a separate item, like a weapon. */
  separateItems: readonly string[];
  /** The `system` data to add to an item that a user creates from `given`. */
  startingItemData?(item: Item.Implementation, given: object): object;
  /** What `@` reaches in a formula. On v14 an effect may ask before the derived fields exist. */
  rollData(actor: Actor.Implementation): Record<string, unknown>;
  /** The UUID of the vehicle that the actor is in, or an empty string. */
  vehicleOf(actor: Actor.Implementation): Ref;
  packs: Packs;
  /** Tables whose rows come from items instead of a RollTable, by identifier. */
  itemTables?: ReadonlyMap<string, () => Promise<TableRow[]>>;
  registerSettings(): void;
  snapshot: SnapshotReader;
  drags: DragRules;
  dice: RulesetDice;
  /** The options that its actions take besides the core ones. */
  options: OptionKinds;
  /** Its own members of `game.system.api`. */
  api: object;
  /** Whether the action's card is whispered to the GM even when the roll mode is public. */
  isForGMOnly?(action: string, target: Actor.Implementation | null): boolean;
  pointers: PointerFields;
  initiative: Initiative;
  /** The higher goes first on a tie. Each client sorts for itself, so it must be a number that play doesn't change. */
  tieBreakOf?(actor: Actor.Implementation): number;
  /** How many turns the actor takes in a round, each with a combatant of its own. By default one. */
  turnsOf?(actor: Actor.Implementation): number;
  /** Imports the actions and their resolvers. Call `loadRuleset` instead, which keeps the result. */
  load(): Promise<Ruleset>;
  /** Imports its part in the autopilot. */
  loadTactician(): Promise<Tactician>;
  /** Imports the questions that a player may answer in advance. */
  loadStanding?(): Promise<StandingQuestion[]>;
}
