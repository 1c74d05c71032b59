// Every Horizon action, way to spend a six, injury and Darkness entry needs a step that is played, not refused.
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { MANEUVERS } from "../../../src/rules/horizon/actions/attack.ts";
import { ACTIONS } from "../../../src/rules/horizon/actions/table.ts";
import { ATTACK_SPENDS, DEFENSE_SPENDS, PASS } from "../../../src/rules/horizon/rolls/spending.ts";
import { GAINS, SPENDS } from "../../../src/rules/horizon/darkness.ts";
import { RULINGS } from "../../../src/rules/horizon/rulings.ts";
import { SHIP_RULINGS } from "../../../src/rules/horizon/ships/rulings.ts";
import { ORDERS } from "../../../src/rules/horizon/ships/ship-plan.ts";
import { POST_ACTIONS, OWNER_ACTIONS } from "../../../src/rules/horizon/ships/table.ts";
import { JUMPS } from "../../../src/rules/horizon/ships/voyage.ts";
import { ROOT } from "../../../tools/lib/project.js";
import { allCaseFiles, loadCases } from "../../cases/load.js";

const folder = path.join(ROOT, "packs", "injuries");
const injuries = fs.readdirSync(folder).map((file) => parse(fs.readFileSync(path.join(folder, file), "utf8")));

// Junk has actions of the same names, so only cases with Horizon's people count.
const steps = allCaseFiles()
  .flatMap(loadCases)
  .filter(({ data }) => Object.values(data.cast).some((creature) => creature.horizon || creature.npc || creature.ship))
  .flatMap(({ data }) => data.steps ?? [])
  .filter((step) => !step.refused && !step.expect?.refused);

const spent = (sixes = {}) => Object.keys(sixes).filter((id) => sixes[id] > 0);
const maneuverOf = (step) =>
  step.do === "attack" ? (step.maneuver ?? "standard") : step.do === "opportunity" && step.do;
const injuryOf = (step) =>
  step.dice?.injury ? `injury-${step.dice.injury.join("")}` : step.do === "injure" && step.option;

const rowsOf = (table) =>
  parse(fs.readFileSync(path.join(ROOT, "packs", "horizon-tables", `${table}.yml`), "utf8")).rows;

/** Rolled rows only, so that each row's place in its table is checked too. */
const rolledRow = (table, action) => [
  `row of ${table}`,
  rowsOf(table).map(({ mechanics }) => mechanics.identifier),
  ({ do: done, dice }) => {
    const total = done === action && dice?.table ? dice.table[0] + dice.table[1] : 0;
    return rowsOf(table).find(({ range: [low, high] }) => low <= total && total <= high)?.mechanics.identifier;
  },
];

it.each([
  ["action of a ship", Object.keys({ ...POST_ACTIONS, ...OWNER_ACTIONS, ...SHIP_RULINGS }), (step) => step.do],
  ["order", Object.keys(ORDERS), (step) => step.do === "orders" && step.option],
  ["kind of jump", Object.keys(JUMPS), (step) => step.do === "jump" && step.option],
  rolledRow("ship-criticals", "ship-critical"),
  rolledRow("ship-wear", "ship-wear"),
  ["action", Object.keys({ ...ACTIONS, ...RULINGS }), (step) => step.do],
  ["kind of attack", Object.keys(MANEUVERS), maneuverOf],
  ["spend of the attacker", [...ATTACK_SPENDS, PASS], (step) => spent(step.spend)],
  ["spend of the defender", DEFENSE_SPENDS, (step) => spent(step.defend)],
  ["injury", injuries.map(({ identifier }) => identifier), injuryOf],
  [
    "gain and spend of the Darkness",
    Object.keys({ ...GAINS, ...SPENDS }),
    (step) => step.do === "darkness" && step.option,
  ],
])("has a case for each %s", (_kind, wanted, usedBy) => {
  const used = steps.flatMap(usedBy);
  expect(wanted.length).toBeGreaterThan(0);
  expect(wanted.filter((id) => !used.includes(id))).toEqual([]);
});
