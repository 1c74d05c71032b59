import { t } from "../foundry/i18n";

// The base value: each client sorts for itself, and a stat that changes in mid-battle would swap two turns.
const combatOf = ({ actor }: Combatant.Implementation): number =>
  actor?.model && "stats" in actor.model ? actor.model.stats.combat : 0;

export class JunkHorizonCombat extends Combat {
  /** A ship goes by its captain's sixes and a vehicle by its driver, so they start at 0 with no roll in the chat. */
  override async rollInitiative(...[ids, options]: Parameters<Combat["rollInitiative"]>): Promise<this> {
    const asked = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const crewed = asked.filter(({ actor }) => actor?.type === "ship" || actor?.type === "transport");
    if (!crewed.length) return super.rollInitiative(ids, options);
    const unplaced = crewed.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    await this.updateEmbeddedDocuments(
      "Combatant",
      unplaced.map(({ id }) => ({ _id: id, initiative: 0 })),
    );
    const rolling = asked.filter((each) => !crewed.includes(each)).flatMap(({ id }) => id ?? []);
    if (rolling.length) return super.rollInitiative(rolling, options);
    ui.notifications.info(t("Ship.noInitiative"));
    return this;
  }

  /** Highest initiative first, and ties to the higher Combat. Foundry may call this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const [first, second] = [a.initiative ?? -Infinity, b.initiative ?? -Infinity];
    if (first !== second) return second > first ? 1 : -1;
    return combatOf(b) - combatOf(a) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }
}
