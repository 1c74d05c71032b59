// The base value: each client sorts for itself, and a stat that changes in mid-battle would swap two turns.
const combatOf = ({ actor }: Combatant.Implementation): number =>
  actor?.model && "stats" in actor.model ? actor.model.stats.combat : 0;

export class JunkHorizonCombat extends Combat {
  /** Highest initiative first, and ties to the higher Combat. Foundry may call this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const [first, second] = [a.initiative ?? -Infinity, b.initiative ?? -Infinity];
    if (first !== second) return second > first ? 1 : -1;
    return combatOf(b) - combatOf(a) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }
}
