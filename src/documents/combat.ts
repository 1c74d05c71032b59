import { byInitiative, type Rank } from "../engine/turns/tracker";
import { t } from "../foundry/i18n";
import { descriptorOf } from "../rulesets/registry";
import { startsAtZero } from "./combatant";

export const rankOf = (combatant: Combatant.Implementation): Rank => ({
  id: combatant.id ?? "",
  initiative: combatant.initiative ?? null,
  get tieBreak() {
    const { actor } = combatant;
    return (actor && descriptorOf(actor).tieBreakOf?.(actor)) ?? 0;
  },
});

export class JunkHorizonCombat extends Combat {
  /** Those who make no roll start at 0, with no message in the chat. */
  override async rollInitiative(...[ids, options]: Parameters<Combat["rollInitiative"]>): Promise<this> {
    const asked = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const unrolled = asked.filter(startsAtZero);
    if (!unrolled.length) return super.rollInitiative(ids, options);
    const unplaced = unrolled.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    await this.updateEmbeddedDocuments(
      "Combatant",
      unplaced.map(({ id }) => ({ _id: id, initiative: 0 })),
    );
    const rolling = asked.filter((each) => !unrolled.includes(each)).flatMap(({ id }) => id ?? []);
    if (rolling.length) return super.rollInitiative(rolling, options);
    ui.notifications.info(t("Ship.noInitiative"));
    return this;
  }

  /** Foundry may call this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byInitiative(rankOf(a), rankOf(b));
  }
}
