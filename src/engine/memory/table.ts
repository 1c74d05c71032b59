import { applyChange, type Change, refsOf } from "../../rules/core/changes";
import { copyEntities, copyEntity } from "../../rules/core/copy";
import { hasStatus } from "../../rules/core/effects";
import type { Area } from "../../rules/core/geometry";
import { numberNamesakes, withoutNumber } from "../../rules/core/namesakes";
import { sum } from "../../rules/core/odds";
import { Refused, type Ruleset } from "../../rules/core/ruleset";
import type { Entity, Ref, Turn, World } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import type { WorldWithRules } from "../environment";
import { followTurns, type TurnStatus, turnStatusOf } from "../turns/side-turns";
import { turnIn } from "../turns/tracker";
import type { Upkeep } from "../turns/upkeep";
import { MemoryCombat } from "./combat";
import type { Dice } from "./dice";
import type { BattleSetup } from "./setup";

/** The changes that `applyChange` can't make in the entities alone. */
const BEYOND_ENTITIES = ["initiative", "darkness", "place-prop", "remove-prop", "add-item", "remove-item"];

type RunUpkeep<Posted> = (rulesets: string[], upkeep: Upkeep) => Promise<Posted | null>;

/** The state of a battle in memory. It stands where Foundry's documents do: steps read copies, and write changes. */
export class MemoryTable {
  readonly #worlds: Map<string, World>;
  readonly #tokens: Map<string, Ref>;
  combat: MemoryCombat | null;

  constructor(
    private readonly setup: BattleSetup,
    readonly rulesets: ReadonlyMap<string, Ruleset>,
  ) {
    // Cover is one entity in every world.
    const copies = new Map<Ref, Entity>();
    const copyOf = (entity: Entity): Entity => {
      const copy = copies.get(entity.ref) ?? copyEntity(entity);
      copies.set(entity.ref, copy);
      return copy;
    };
    this.#worlds = new Map(
      Object.entries(setup.worlds).map(([id, world]) => [id, { ...world, entities: copyEntities(world, copyOf) }]),
    );
    this.#tokens = new Map(Object.entries(setup.tokens));
    this.combat = setup.combat && new MemoryCombat(setup.combat);
  }

  #viewOf(ruleset: string): WorldWithRules {
    const [world, rules] = [this.#worlds.get(ruleset), this.rulesets.get(ruleset)];
    if (!world || !rules) throw new Error(`This battle has no ruleset "${ruleset}".`);
    return { world, rules };
  }

  /** The ids of the rulesets whose worlds hold the entity. */
  rulesetsOf(ref: Ref): string[] {
    return [...this.#worlds].flatMap(([id, { entities }]) => (entities.has(ref) ? id : []));
  }

  /** The world clock, in seconds. */
  get now(): number {
    return this.#worlds.values().next().value?.now ?? 0;
  }

  set now(seconds: number) {
    for (const world of this.#worlds.values()) world.now = seconds;
  }

  hasAnyone(status: string): boolean {
    return [...this.#worlds.values()].some(({ entities }) =>
      [...entities.values()].some((entity) => hasStatus(entity, status)),
    );
  }

  /** A copy of that ruleset's world. As in Foundry, a `focus` with no token has no map. */
  snapshot(ruleset: string, focus: Ref = ""): WorldWithRules {
    const { world, rules } = this.#viewOf(ruleset);
    const { combat } = this;
    const area = world.entities.get(focus)?.area;
    const map = area === null ? null : world.map && { ...world.map, level: area?.level ?? "" };
    const entities = copyEntities(world, (entity) =>
      Object.assign(copyEntity(entity), {
        area: map && entity.area,
        initiative: combat?.initiativeOf(entity.ref) ?? null,
      }),
    );
    return { world: { ...world, entities, map, turn: this.turn }, rules };
  }

  /** That ruleset's world with its own entities, and no copies of them. */
  peek(ruleset: string, focus: Ref = ""): World {
    const { world } = this.#viewOf(ruleset);
    const area = world.entities.get(focus)?.area;
    const level = area?.level ?? "";
    const map = area === null || !world.map ? null : world.map.level === level ? world.map : { ...world.map, level };
    return { ...world, map, turn: this.turn };
  }

  rulesOf(ruleset: string): Ruleset {
    return this.#viewOf(ruleset).rules;
  }

  /** Null outside a combat. */
  get turn(): Turn | null {
    return this.combat && turnIn(this.combat.tracker);
  }

  #requireCombat(): MemoryCombat {
    if (!this.combat) throw new Refused(say("Refusal.noCombat"));
    return this.combat;
  }

  /** Rolls for every combatant that has no initiative yet. */
  rollInitiative(dice: Dice): void {
    const combat = this.#requireCombat();
    combat.rollInitiative(({ ref, ruleset }) => {
      const { world, rules } = this.#viewOf(ruleset);
      const entity = world.entities.get(ref);
      const bonus = entity ? rules.initiative.bonusOf(entity) : null;
      return bonus === null ? 0 : sum(dice({ count: 1, faces: rules.initiative.faces })) + bonus;
    });
    for (const { entities } of this.#worlds.values())
      for (const entity of entities.values()) entity.initiative = combat.initiativeOf(entity.ref);
  }

  #statuses(rulesets: string[]): Map<string, TurnStatus> {
    const statuses = new Map<string, TurnStatus>();
    for (const id of rulesets) {
      const view = { world: this.peek(id), rules: this.rulesOf(id) };
      for (const fighter of this.#requireCombat().tracker.turns)
        if (fighter.ruleset === id) statuses.set(fighter.id, turnStatusOf(view, fighter));
    }
    return statuses;
  }

  /** Ends the current turn and starts the next. `runUpkeep` is given the rulesets of those in the combat. */
  nextTurn<Posted>(runUpkeep: RunUpkeep<Posted>): Promise<Posted | null> {
    this.#requireCombat().nextTurn();
    return this.followCombat(runUpkeep);
  }

  /** Processes the turns that have passed, and ends a side's turn that waits for nobody. */
  followCombat<Posted>(runUpkeep: RunUpkeep<Posted>): Promise<Posted | null> {
    const combat = this.#requireCombat();
    const { tracker } = combat;
    const rulesets = [...this.rulesets.keys()].filter((id) => tracker.turns.some(({ ruleset }) => ruleset === id));
    return followTurns({
      read: () => ({ ...tracker }),
      bySides: !!this.setup.bySides,
      reorder: (sideTurns, isNewRound) => combat.reorder(sideTurns, isNewRound),
      statuses: () => Promise.resolve(this.#statuses(rulesets)),
      passTurn: () => combat.nextTurn(),
      runUpkeep: (upkeep, progress) => {
        tracker.progress = progress;
        return runUpkeep(rulesets, upkeep);
      },
      goToTop: () => Promise.resolve((tracker.turn = 0)),
      // Its notices are about a tracker that was set back, which this one never is.
      inform: () => undefined,
    });
  }

  /** Keeps the rest of changes that have been made straight in the entities of `peek`. */
  follow(ruleset: string, changes: Change[]): void {
    this.write(
      ruleset,
      changes.filter(({ kind }) => BEYOND_ENTITIES.includes(kind)),
      changes,
    );
  }

  /** Keeps the changes of a step in that ruleset's world. */
  write(ruleset: string, changes: Change[], touching = changes): void {
    const { world, rules } = this.#viewOf(ruleset);
    for (const change of changes) this.#writeOne(world, change);
    for (const ref of refsOf(touching)) {
      const entity = world.entities.get(ref);
      if (entity) rules.refreshPassives?.(entity);
    }
  }

  /** `applyChange` leaves new and deleted things to the writer, since they come from the catalogue. */
  #writeOne(world: World, change: Change): void {
    const owner = world.entities.get(change.ref);
    if (change.kind === "initiative") this.combat?.addToInitiative(change.ref, change.by);
    else if (change.kind === "place-prop") this.#placeProp(change.token, change.identifier, change.area);
    else if (change.kind === "remove-prop") this.#removeProp(change.token);
    else if (change.kind === "add-item" && owner) {
      const item = this.setup.catalogue.items[change.from];
      if (item)
        owner.items = [...owner.items, { ...item, id: change.item, owner: owner.ref, state: { ...item.state } }];
    } else if (change.kind === "remove-item" && owner) owner.items = owner.items.filter(({ id }) => id !== change.item);
    else applyChange(world, change);
  }

  #placeProp(token: string, identifier: string, area: Area): void {
    const original = this.setup.catalogue.props[identifier];
    if (!original) return;
    const prop = { ...copyEntity(original), ref: `Prop.${token}`, area, size: Math.max(area.w, area.h) };
    this.#tokens.set(token, prop.ref);
    for (const { entities } of this.#worlds.values()) entities.set(prop.ref, prop);
    this.#renumber(prop.name);
  }

  #removeProp(token: string): void {
    const ref = this.#tokens.get(token) ?? "";
    const name = this.#worlds.values().next().value?.entities.get(ref)?.name;
    for (const { entities } of this.#worlds.values()) entities.delete(ref);
    if (name) this.#renumber(withoutNumber(name));
  }

  #renumber(name: string): void {
    for (const world of this.#worlds.values()) {
      for (const entity of world.entities.values()) if (withoutNumber(entity.name) === name) entity.name = name;
      numberNamesakes(world);
    }
  }
}
