import { descriptorOf } from "../rulesets/registry";

/** Whether the combatant makes no initiative roll, like a ship. */
export function startsAtZero({ actor }: Pick<Combatant.Implementation, "actor">): boolean {
  const entity = actor?.toEntity();
  return !!entity && descriptorOf(actor).initiative.bonusOf(entity) === null;
}

export class JunkHorizonCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    const { faces, stat } = descriptorOf(this.actor).initiative;
    return startsAtZero(this) ? "0" : `1d${faces} + @${stat}`;
  }
}
