import { rulesetOf } from "../data/rulesets";

export class JunkHorizonCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    return rulesetOf(this.actor) === "horizon" ? "1d6 + @initiative" : "1d10 + @combat";
  }
}
