import type { Options } from "../../rules/core/options";
import { Plan } from "../../rules/core/plan";
import { type Planned, Refused, type Ruleset } from "../../rules/core/ruleset";
import { isSidesTurn, type Ref, type Turn, type World } from "../../rules/core/state";
import { advance } from "../cards/advance";
import { endsBattleOf } from "../cards/battle-over";
import { type Card, type CardState, inCardOrder, type Throw } from "../cards/card";
import { composeCard } from "../cards/compose";
import { type CardLog, cardsBesides } from "../cards/dependents";
import { Draft } from "../cards/draft";
import { appliesItself, type CardCommand, isDue, isOpen } from "../cards/phase";
import { isOpenIn, whyWait } from "../cards/waiting";
import { type ActingUser, planAs } from "../plan";
import { endingBattle } from "../turns/battle-end";
import { followClock } from "../turns/clock";
import { partsToPost, type Upkeep, workOutUpkeep } from "../turns/upkeep";
import type { Dice } from "./dice";
import type { BattleSetup } from "./setup";
import { MemoryTable } from "./table";

/** A card of a battle in memory. Commands replace `card` and `throws`. */
export interface PostedCard extends CardState {
  readonly id: string;
}

/**
 * Plays a whole battle in memory, as a GM would play it in Foundry, through the same card steps and turn processing.
 * A refusal throws `Refused`, and changes nothing. Wait for each call before making the next.
 */
export class Battle {
  readonly #table: MemoryTable;
  readonly #cards = new Map<string, PostedCard>();
  readonly #open = new Set<PostedCard>();
  #lastId = 0;
  #hasEnded = false;

  /** `rulesets` are by id, and must include those of `setup.worlds`. */
  constructor(
    private readonly setup: BattleSetup,
    rulesets: ReadonlyMap<string, Ruleset>,
    private readonly dice: Dice,
  ) {
    this.#table = new MemoryTable(setup, rulesets);
  }

  /** Oldest first. */
  get cards(): PostedCard[] {
    return [...this.#cards.values()];
  }

  /** Null outside a combat. */
  get turn(): Turn | null {
    return this.#table.turn;
  }

  /** A copy of that ruleset's world as it is now. */
  worldOf(ruleset: string): World {
    return this.#table.snapshot(ruleset).world;
  }

  /** That world itself, for a quick look. Whoever changes it must put it back before the next call. */
  peek(ruleset: string, focus: Ref = ""): World {
    return this.#table.peek(ruleset, focus);
  }

  /** The cards that are still to be answered or applied, oldest first. */
  get openCards(): PostedCard[] {
    return [...this.#open];
  }

  /** As long as Foundry's ids, and counted, so that one seed gives the same cards. */
  #newId = (): string => String(++this.#lastId).padStart(16, "m");

  #draftFor(ruleset: string, id: string): Draft {
    const table = this.#table;
    const log: CardLog = {
      ids: () => [...this.#cards.keys()],
      get: (other) => this.#cards.get(other)?.card ?? null,
      isTrusted: () => true,
      isPrivate: () => false,
    };
    return new Draft({
      ...cardsBesides(log, id),
      snapshot: ({ focus }) => Promise.resolve(table.snapshot(ruleset, focus)),
      chance: { table: (name) => Promise.resolve(this.setup.catalogue.tables[name] ?? []), newId: this.#newId },
      roll: (request, kept) => Promise.resolve(kept ?? this.dice(request)),
      mayWrite: () => true,
      exists: (ref) => table.rulesetsOf(ref).length > 0,
      battleEnded: () => this.#hasEnded && this.#hasEndedSince(id),
      appliesAtOnce: false,
    });
  }

  #hasEndedSince(id: string): boolean {
    const { cards } = this;
    const [own, ...later] = cards.slice(cards.findIndex((posted) => posted.id === id));
    return own?.id === id && later.some(({ card }) => endsBattleOf(own.card, card));
  }

  #post(card: Card, throws: Throw[]): PostedCard {
    const posted = { id: this.#newId(), card, throws };
    this.#cards.set(posted.id, posted);
    if (isOpen(card)) this.#open.add(posted);
    return posted;
  }

  /** A ruling goes by its target's ruleset, and any other action by its actor's. */
  #plan(by: Ref, action: string, options: Options): { planned: Planned; ruleset: string } {
    const table = this.#table;
    const ruling = [...table.rulesets].flatMap(([id, rules]) => (rules.isRuling(action) ? id : []));
    const focus = ruling.length ? (options.target ?? "") : by;
    const [ruleset = ""] = [...table.rulesetsOf(focus), ...ruling, ...table.rulesets.keys()];
    const view = table.snapshot(ruleset, focus);
    const open = this.openCards.flatMap(({ card }) => (isOpenIn(card, view.world.turn) ? card : []));
    const gm: ActingUser = { isGM: true, owns: () => true, awaits: (ref) => whyWait(view, open, ref) };
    return { planned: planAs(view, by, action, options, gm), ruleset };
  }

  /** The action's choices, odds and refusals, with no die rolled. `by` is empty for a ruling. */
  preview(by: Ref, action: string, options: Options = {}): Plan {
    return this.#plan(by, action, options).planned.plan;
  }

  /** Rolls the action, posts its card and pays its costs. A card that needs no Apply is applied. */
  async act(by: Ref, action: string, options: Options = {}): Promise<PostedCard> {
    const { planned, ruleset } = this.#plan(by, action, options);
    const [obstacle] = planned.plan.obstacles;
    if (obstacle) throw new Refused(obstacle.reason);
    const draft = this.#draftFor(ruleset, "");
    const { scene } = this.setup;
    const context = { action, ruleset, scene, token: "", draggedFrom: [], atOnce: false, blind: false };
    const card = await composeCard(planned, context, draft);
    const posted = this.#post(card, inCardOrder(card, draft.throws));
    await this.command(posted, { do: "pay" });
    return posted;
  }

  /** Carries out a command on a card. Returns false if the card's phase doesn't accept it. */
  async command(posted: PostedCard, command: CardCommand): Promise<boolean> {
    const { id, card } = posted;
    // The clock only runs forward here, so a card for passing time can't be undone.
    if (!isDue(card, command) || card.action === "end-wait") return false;
    const draft = this.#draftFor(card.ruleset, id);
    Object.assign(posted, await advance(posted, command, draft));
    this.#table.write(card.ruleset, draft.made);
    if (isOpen(posted.card)) this.#open.add(posted);
    else this.#open.delete(posted);
    if (["pay", "reroll"].includes(command.do) && appliesItself(posted.card))
      await this.command(posted, { do: "apply" });
    if (isSidesTurn(this.turn)) await this.#table.followCombat((rulesets, upkeep) => this.#runUpkeep(rulesets, upkeep));
    return true;
  }

  /** Returns the last card that it posted, if any. */
  async #runUpkeep(rulesets: string[], upkeep: Upkeep): Promise<PostedCard | null> {
    const parts = [];
    for (const ruleset of rulesets) {
      const draft = this.#draftFor(ruleset, "");
      const { card, made } = await workOutUpkeep(
        upkeep,
        this.#table.snapshot(ruleset),
        { ruleset, scene: this.setup.scene },
        draft,
      );
      parts.push({ card, made, throws: draft.throws });
    }
    for (const { card, made } of parts) this.#table.write(card.ruleset, made);
    return (
      partsToPost(parts, upkeep)
        .map(({ card, throws }) => this.#post(card, throws))
        .at(-1) ?? null
    );
  }

  /** Rolls for every combatant that has no initiative yet. */
  rollInitiative(): void {
    this.#table.rollInitiative(this.dice);
  }

  /** Ends the current turn and starts the next; the first call starts the combat. Returns the turn's card, if any. */
  async nextTurn(): Promise<PostedCard | null> {
    return this.#table.nextTurn((rulesets, upkeep) => this.#runUpkeep(rulesets, upkeep));
  }

  /** Moves the world clock forward. It rejects a negative or endless span. */
  wait(seconds: number): Promise<PostedCard | null> {
    if (!(seconds >= 0 && Number.isFinite(seconds))) return Promise.reject(new RangeError(`seconds: ${seconds}`));
    const table = this.#table;
    const span = { from: table.now, to: table.now + seconds };
    table.now = span.to;
    return followClock(
      {
        rulesets: table.rulesets,
        fighting: () => new Set(this.turn?.order),
        hasAnyone: (status) => table.hasAnyone(status),
        runUpkeep: (rulesets, upkeep) => this.#runUpkeep(rulesets, upkeep),
      },
      span,
    );
  }

  /** Ends the combat, and all that lasts only as long as the battle. */
  end(): Promise<PostedCard | null> {
    this.#table.combat = null;
    this.#hasEnded = true;
    return this.#runUpkeep([...this.#table.rulesets.keys()], endingBattle(new Set()));
  }
}
