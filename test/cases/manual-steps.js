// Steps that a GM takes in Foundry's own windows, and not through the system's API.
import { CaseFailure } from "../../src/apps/self-check/cases/failure.ts";

const D6 = 6;

async function rollInitiative(scenario, { by, dice }) {
  if (!by || dice?.table?.length !== 1) throw new CaseFailure('roll-initiative needs "by" and one "table" die');
  const { id, combat } = scenario.combatant(by);
  const { client } = scenario.host;
  client.rig(D6, ...dice.table);
  await scenario.call(combat, "rollInitiative", [id]);
  if (Object.values(client.unrig()).flat().length > 0) throw new CaseFailure("initiative rolled no d6");
}

async function toggle(scenario, { target, condition }) {
  if (!target || typeof condition !== "string") throw new CaseFailure('toggle needs "target" and a "condition" id');
  await scenario.actor(target).toggleStatusEffect(condition);
}

export const MANUAL_STEPS = new Map([
  ["roll-initiative", rollInitiative],
  ["toggle", toggle],
]);
