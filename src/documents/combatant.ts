import { rulesetOf } from "../rulesets/registry";

export class JunkHorizonCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    // Ships go by their captains' sixes, which the orders put here.
    if (this.actor?.type === "ship" || this.actor?.type === "transport") return "0";
    return rulesetOf(this.actor) === "horizon" ? "1d6 + @initiative" : "1d10 + @combat";
  }
}
