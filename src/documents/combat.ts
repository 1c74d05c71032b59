import { groupOf } from "../data/shared/group";
import { goesBySides, sharingOf } from "../data/shared/sides";
import { byTurnOrder, type Rank } from "../engine/turns/tracker";
import { t } from "../foundry/i18n";
import { descriptorOf } from "../rulesets/registry";
import { startsAtZero } from "./combatant";

export const rankOf = (combatant: Combatant.Implementation): Rank => ({
  id: combatant.id ?? "",
  name: combatant.name ?? "",
  ...sharingOf(combatant),
  initiative: combatant.initiative ?? null,
  get tieBreak() {
    const { actor } = combatant;
    return (actor && descriptorOf(actor).tieBreakOf?.(actor)) ?? 0;
  },
});

const loadGroups = () => import("./combat-groups");

const isShared = (combatant: Combatant.Implementation | null | undefined): boolean =>
  Object.values(sharingOf(combatant)).some(Boolean);

/** `step` is what the button does in a combat that goes by initiative. */
type SideStep = (combat: Combat, way: "next" | "previous", step: () => Promise<unknown>) => Promise<unknown>;

let stepBySides: SideStep = (_combat, _way, step) => step();

/** Sets what the tracker's own buttons do while turns go by sides. */
export const onSideStep = (handler: SideStep): void => void (stepBySides = handler);

const stepping: SideStep = (combat, way, step) => (goesBySides(combat) ? stepBySides(combat, way, step) : step());

export class JunkHorizonCombat extends Combat {
  /** Those who make no roll start at 0, with no message in the chat. A group rolls once. */
  override async rollInitiative(...[ids, options]: Parameters<Combat["rollInitiative"]>): Promise<this> {
    const asked = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const unrolled = asked.filter(startsAtZero);
    const roll = (rolling: Combatant.Implementation[]) =>
      super.rollInitiative(
        rolling.flatMap(({ id }) => id ?? []),
        options,
      );
    const unplaced = unrolled.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    if (unplaced.length)
      await this.updateEmbeddedDocuments(
        "Combatant",
        unplaced.map(({ id }) => ({ _id: id, initiative: 0 })),
      );
    const rolling = asked.filter((each) => !unrolled.includes(each));
    if (rolling.some(groupOf)) await (await loadGroups()).rollOnceForEach(rolling, roll);
    else if (rolling.length) await roll(rolling);
    else if (unrolled.length) ui.notifications.info(t("Ship.noInitiative"));
    return this;
  }

  /** Foundry takes the last step itself, so that it still skips the defeated, opens rounds and moves the clock. */
  async passTurn(...args: Parameters<Combat["nextTurn"]>): Promise<void> {
    if (isShared(this.combatant)) await (await loadGroups()).pointAt(this, "last");
    await super.nextTurn(...args);
  }

  override async nextTurn(...args: Parameters<Combat["nextTurn"]>): Promise<this> {
    await stepping(this, "next", () => this.passTurn(...args));
    return this;
  }

  override async previousTurn(...args: Parameters<Combat["previousTurn"]>): Promise<this> {
    await stepping(this, "previous", async () => {
      if (isShared(this.combatant)) await (await loadGroups()).pointAt(this, "first");
      await super.previousTurn(...args);
      if (isShared(this.combatant)) await (await loadGroups()).pointAt(this, "first");
    });
    return this;
  }

  /** Foundry may call this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byTurnOrder(rankOf(a), rankOf(b), () => a.parent.combatants.map(rankOf));
  }
}
