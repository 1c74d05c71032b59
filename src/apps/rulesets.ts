// What the windows need from a ruleset. Shared apps ask here, and never import from junk/ or horizon/.
import type { Card } from "../engine/cards/card";
import type { Receipt } from "../play/inventory/outfit";
import type { Prompt } from "../rules/core/outcome";
import type { Ref, World } from "../rules/core/state";
import { allDescriptors, descriptorById, descriptorOf } from "../rulesets/registry";
import type { RulesetBar } from "./action-bar/ruleset-bar";
import type { RulesetBrowser } from "./browser/ruleset-browser";
import type { RulesetBuilder } from "./builder/ruleset-builder";
import type { SpendingRules } from "./cards/spending-rules";
import type { RulesetParty } from "./party/ruleset-party";
import type { RulesetChecks } from "./self-check/ruleset-checks";
import type { OutlineOf } from "./sheets/sheet-post";
import type { StarterPlan } from "./welcome/starter-plan";
import type { DocumentSheet } from "./windows/base";

/** A ruleset's part in the windows. It loads at start-up, so whatever is large comes from a `load` method. */
export interface RulesetApps {
  /** The ruleset's icon on the welcome card. */
  icon: string;
  /** The actor subtypes that take conditions and that the builder can refit. Players play the first. */
  creatures: readonly [string, ...string[]];
  /** The sheets to register, each with its subtypes. Worlds store the class names. */
  sheets: Record<"Actor" | "Item", readonly [sheet: typeof DocumentSheet, types: readonly string[]][]>;
  check: Check;
  phrases: Phrases;
  turns: Turns;
  dialog: DialogFields;
  cards: Cards;
  links: LinkWords;
  inflicted?: InflictedItems;
  /** The key of the actor's accent colour in styles/_theme.scss. By default it is the actor's subtype. */
  accentOf?(actor: Actor.Implementation): string | undefined;
  /** Runs at Foundry's `init` hook, for the ruleset's own menus. */
  onInit?(): void;
  /** Runs at Foundry's `ready` hook, for the ruleset's own windows. */
  onReady?(): void;
  loadBar(): Promise<RulesetBar>;
  loadBrowser(): Promise<RulesetBrowser>;
  loadBuilder(): Promise<RulesetBuilder>;
  loadParty(): Promise<RulesetParty>;
  loadSheetPost(): Promise<OutlineOf>;
  loadStarter(): Promise<StarterPlan>;
  loadChecks(): Promise<RulesetChecks>;
}

/** The plain roll of a stat or a skill, as `[[/check]]` links and hotbar macros make it. */
interface Check {
  action: string;
  /** The option of `action` that says what is rolled. */
  option: string;
  /** The values of that option. */
  ids: readonly string[];
  /** A value's name is the phrase `<prefix>.<id>`. */
  prefix: string;
  /** A Font Awesome name. */
  die: string;
}

/** Where the ruleset keeps its texts in lang/. */
interface Phrases {
  /** The key of the sentence that says what an action does. Where it is missing, `Action.<id>.text` is used. */
  aboutAction(id: string): string;
  /** For tooltips: a pattern for the key of a term, and the replacement that gives the key of the term's rule. */
  rules: readonly [term: RegExp, rule: string][];
  /** The key of a `label` with a number `n`. A card draws a list of these as a sum. */
  addend?: string;
}

/** What a combatant has left to spend in a turn. */
export interface TurnBudget {
  left: number;
  max: number;
  label: string;
  /** Says how far a move that is paid for can still go. Empty if there is none. */
  stride: string;
}

interface Turns {
  /** Null for an entity that takes no actions. */
  budgetOf(world: World, ref: Ref, isCurrent: boolean): TurnBudget | null;
  /** Whether the budget is also spent out of turn. The tracker then shows everyone's, not only the current one. */
  paysForReactions: boolean;
}

/** How the action dialog treats the ruleset's fields, by their names. */
export interface DialogFields {
  /** The answers to drop once the plan no longer asks for them. */
  situational: readonly string[];
  /** For a field, the answers to drop when it changes. */
  dependents: Record<string, readonly string[]>;
  /** The lists whose choices are never greyed out, so the dialog need not plan the action with each. */
  unrestricted: readonly string[];
}

/**
 * - `roll`: a plain roll. Its button shows the odds, and the GM can roll all the NPCs' at once.
 * - `blocking`: it hides Apply until it is answered, although it has no button to decline.
 * - `spending`: Apply answers it first, with the amounts that the user has set.
 */
type PromptRole = "roll" | "blocking" | "spending";

/** The chat log is drawn at start-up, so a card has to know these without loading the rules. */
interface Cards {
  /** The kinds of prompt that a card treats specially. Most need no entry. */
  prompts: Record<string, PromptRole>;
  /** Whether the card offers to reroll its actor's own rolls. */
  offersReroll?(actor: Actor.Implementation, card: Card): boolean;
  /** For a ruleset whose prompts have a budget to spend. */
  loadSpending?(): Promise<SpendingRules>;
  /** For a reroll that replaces only some of a roll's dice. */
  partialReroll?: {
    isMade(roll: foundry.dice.Roll): boolean;
    /** How many of the old faces are kept. They come first in the new roll. */
    countKept(faces: number[]): number;
  };
}

/** The words of `[[/links]]` that work only on this ruleset's creatures. */
interface LinkWords {
  /** Rulings that take an amount, like `damage` and `heal`, each with a Font Awesome name. */
  amounts: Record<string, string>;
  conditions: readonly string[];
}

/** Items that take effect on an actor through the rules, instead of being handed over. */
interface InflictedItems {
  includes(actorType: string, itemType: string): boolean;
  inflict(actor: Actor.Implementation, item: Item.Implementation): Promise<Receipt>;
}

// The descriptor's own file is in a lower layer than apps/, and so can't name this type.
declare module "../rulesets/descriptor" {
  interface RulesetDescriptor {
    apps: RulesetApps;
  }
}

export const allApps = (): RulesetApps[] => allDescriptors().map(({ apps }) => apps);

/** The apps of the ruleset that plays the actor. */
export const appsOf = (actor: { type: string } | null | undefined): RulesetApps => descriptorOf(actor).apps;

/** A macro or a module can store any id on a card, so an unknown one gives the default ruleset's. */
export const appsById = (id: string): RulesetApps =>
  (allDescriptors().find((each) => each.id === id) ?? descriptorById()).apps;

export const roleOf = ({ ruleset }: Card, { kind }: Prompt): PromptRole | undefined =>
  appsById(ruleset).cards.prompts[kind];
