// Seeded random ship fights and voyages, with every prompt answered at random.
import { expect, test } from "vitest";
import { POSTS } from "../../../src/rules/horizon/ships/ship.ts";
import { POST_ACTIONS } from "../../../src/rules/horizon/ships/table.ts";
import { SKILL_IDS } from "../../../src/rules/horizon/state.ts";
import { languageOf, ONLOOKERS } from "../../tiers.js";
import { inBothVersions, warningsOf } from "../play/table.js";
import { Random, range } from "./random.js";
import { Trial } from "./trial.js";

const SEED = Number(process.env.PROPERTY_SEED ?? 0);
const ROUNDS = 6;
const ERRANDS = 70;
const HAND = { attributes: { wits: 5 }, skills: Object.fromEntries(SKILL_IDS.map((id) => [id, 4])), money: 9000 };
const FITTED = ["mass-driver", "beam-lance", "cabins", "advanced-workshop"];

const CAST = {
  a: { type: "explorer", at: [8, 8], kit: ["carbine", "ordinary-tools", "ordinary-workshop"], system: HAND },
  b: { type: "explorer", at: [9, 8], kit: ["pistol"], system: HAND },
  n: { entry: "soldier", system: HAND },
  s: { entry: "ship-class-4", at: [2, 2], kit: FITTED, system: { money: 900000 } },
  t: { entry: "ship-class-3", at: [4, 2], kit: FITTED, linked: false },
  v: { entry: "grav-car", at: [8, 9] },
};

const actionsOf = (post) =>
  Object.keys(POST_ACTIONS).filter((id) => POST_ACTIONS[id].post === post && POST_ACTIONS[id].group === "phase");

inBothVersions("random ship fights and voyages", (setTable, version) => {
  async function setSail() {
    const table = await setTable(CAST, { langs: { gm: languageOf(version) }, players: ONLOOKERS });
    const crewOf = (...names) => POSTS.map((post, index) => [post, table.uuids[names[index % names.length]]]);
    await table.actor("s").update({ system: { crew: Object.fromEntries(crewOf("a", "b")) } });
    await table.actor("t").update({ system: { crew: Object.fromEntries(crewOf("n")) } });
    const random = new Random(SEED + version);
    return { table, random, trial: new Trial(table, random) };
  }

  const unreadable = (table) => warningsOf(table.gm).filter((text) => /JH\.|[{}]|undefined|NaN/.test(text));

  test("in a fight nothing throws, every card reads well, and Undo restores the state exactly", async () => {
    const { table, random, trial } = await setSail();
    const combat = await table.startCombat(["s", "t"]);
    for (const round of range(ROUNDS)) {
      for (const post of POSTS) {
        for (const [by, target] of random.shuffle([
          ["s", "t"],
          ["t", "s"],
        ])) {
          const action = random.pick(actionsOf(post));
          const aimed = ["detect", "lock", "fire"].includes(action) && { target };
          const headed = action === "steer" && { to: [random.int(2, 4), random.int(2, 3)] };
          await trial.play(by, action, { ...aimed, ...headed, override: true });
        }
      }
      const target = random.pick(["s", "t"]);
      await trial.play(null, "ship-critical", { target });
      await trial.play(null, "darkness", { option: "murder" });
      await trial.play(null, "darkness", {
        option: ["system-failure", "system-glitch", "ship-flaw"][round % 3],
        target,
      });
      for (const ship of ["s", "t"]) await trial.play(null, "heal", { target: ship, amount: 9 });
      await combat.nextRound();
      await table.world.settle();
    }
    expect([...trial.done]).toEqual(expect.arrayContaining(["orders", "fire", "ship-critical"]));
    expect(trial.done.size).toBeGreaterThan(9);
    expect(unreadable(table)).toEqual([]);
  });

  test("between fights the same holds, and no purse or stock of parts goes below 0", async () => {
    const { table, random, trial } = await setSail();
    const [ship, person] = [() => random.pick(["s", "t"]), () => random.pick(["a", "b"])];
    const errands = [
      () => [ship(), "maintain", { option: random.pick(["primitive", "ordinary", "advanced"]) }],
      () => [ship(), "plot-jump", {}],
      () => [ship(), "jump", { option: random.pick(["paid", "own", "blind"]), full: random.chance(0.3) }],
      () => [
        ship(),
        "journey",
        { option: random.pick(["busy-route", "empty-route", "uncharted"]), amount: random.int(1, 3) },
      ],
      () => [ship(), "repair-ship", {}],
      () => [null, "ship-wear", { target: ship() }],
      () => [random.pick(["a", "s", "t"]), "lifestyle", { option: "luxurious", amount: random.int(1, 9) }],
      () => [person(), "transfer", { target: random.pick(["a", "b", "t"]), money: random.int(1, 5000) }],
      () => [person(), "craft", { option: random.pick(["blade", "pistol", "rail-rifle"]) }],
      () => [person(), random.pick(["repair-item", "restock"]), {}],
      () => [null, "damage", { target: "v", amount: 2 }],
      () => [person(), "board", { target: "v" }],
      () => [person(), random.pick(["start", "start", "leave"]), {}],
      () => [person(), "drive", { to: [random.int(7, 9), random.int(8, 10)] }],
    ];
    for (let left = ERRANDS; left > 0; left--) {
      await trial.play(...random.pick(errands)());
      const stocks = ["a", "b", "s", "t"].flatMap((name) => [table.actor(name), ...table.actor(name).items]);
      expect(stocks.filter(({ system }) => (system.money ?? system.parts) < 0)).toEqual([]);
    }
    expect(trial.done.size).toBeGreaterThan(8);
    expect(unreadable(table)).toEqual([]);
  });
});
