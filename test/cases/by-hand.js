// Steps that a GM takes in Foundry's own windows, and not through the system's API.
import { CaseFailure } from "./failure.js";

const D6 = 6;

export const BY_HAND = {
  async "roll-initiative"(stage, { by, dice }) {
    if (!by || dice?.table?.length !== 1) throw new CaseFailure('roll-initiative needs "by" and one "table" die');
    const { id, combat } = stage.combatant(by);
    stage.client.rig(D6, ...dice.table);
    await combat.rollInitiative(stage.local([id]));
    if (Object.values(stage.client.unrig()).flat().length > 0) throw new CaseFailure("initiative rolled no d6");
  },

  async toggle(stage, { target, condition }) {
    if (!target || typeof condition !== "string") throw new CaseFailure('toggle needs "target" and a "condition" id');
    await stage.actor(target).toggleStatusEffect(condition);
  },
};
