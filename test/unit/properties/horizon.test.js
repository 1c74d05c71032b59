// Seeded random Horizon fights, with every prompt answered at random.
import { expect, test } from "vitest";
import { ACTIONS } from "../../../src/rules/horizon/actions/table.ts";
import { MANEUVERS } from "../../../src/rules/horizon/actions/attack.ts";
import { SKILL_IDS } from "../../../src/rules/horizon/state.ts";
import { inBothVersions, textOf } from "../play/table.js";
import { Random, range } from "./random.js";

const MOVES = 220;
const SKILLED = { attributes: { strength: 5, agility: 5 }, skills: Object.fromEntries(SKILL_IDS.map((id) => [id, 4])) };

const CAST = {
  a: { type: "explorer", at: [2, 2], kit: ["carbine", "powered-blade", "light-armor", "far-sight"], system: SKILLED },
  b: { type: "explorer", at: [3, 3], kit: ["rail-pistol", "medkit"], system: SKILLED },
  n: { entry: "soldier", at: [3, 2], kit: ["machine-gun", "blade"], linked: false, system: SKILLED },
  m: { twinOf: "n", at: [4, 3] },
};
const NAMES = Object.keys(CAST);

inBothVersions("random Horizon fights", (setTable, version) => {
  const byId = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

  function stateOf(table) {
    const people = NAMES.map((name) => {
      const { system, items, effects } = table.actor(name);
      const own = effects.map(({ id, flags }) => ({
        ...flags["junk-horizon"],
        id: flags["junk-horizon"].derived ? "" : id,
      }));
      const { marks, ...numbers } = system.toObject();
      const kit = items.map((item) => [item.id, item.system.toObject()]);
      return [numbers, marks.sort(byId), kit.sort(byId), own.sort(byId), table.token(name).x, table.token(name).y];
    });
    return JSON.parse(JSON.stringify([people, table.gm.game.system.api.darkness()]));
  }

  function answerTo(random, { spending }) {
    if (!spending) return { accept: random.chance(0.6) };
    const { id, cost } = random.pick(spending.counters);
    return { spend: { [id]: cost <= spending.budget ? 1 : 0 } };
  }

  test("nothing throws, every card reads well, and Undo restores the state exactly", async () => {
    const table = await setTable(CAST, { langs: { gm: version === 13 ? "ru" : "en" } });
    const { api } = table.gm.game.system;
    const random = new Random(version);
    const combat = await table.startCombat();
    const [done, asked] = [new Set(), new Set()];

    for (const move of range(MOVES)) {
      if (move % 40 === 0) {
        for (const target of NAMES) await table.act(table.gm, null, "heal", { target, amount: 9 });
        for (const name of NAMES)
          await table.actor(name).deleteEmbeddedDocuments(
            "ActiveEffect",
            table.actor(name).effects.map(({ id }) => id),
          );
        await table.act(table.gm, null, "darkness", { option: "murder" });
      }
      if (move % 2 === 0) await table.turn(table.gm);
      const by = combat.combatant.name;
      const action = random.chance(0.45) ? "attack" : random.pick(Object.keys(ACTIONS));
      const arms = table.actor(by).items.filter(({ type }) => type === "arms");
      const options = {
        target: random.pick(NAMES.filter((name) => name !== by)),
        ...(action === "attack" &&
          arms.length && {
            with: random.pick(arms).id,
            maneuver: random.pick(["standard", ...Object.keys(MANEUVERS)]),
          }),
        ...(["roll", "help"].includes(action) && { skill: random.pick(SKILL_IDS) }),
        ...(["move", "overwatch", "shift"].includes(action) && {
          to: [random.pick(range(4, 2)), random.pick(range(3, 2))],
        }),
        ...(["ram", "rest"].includes(action) && { amount: 8 }),
      };
      const before = stateOf(table);
      const card = await table.act(table.gm, by, action, options);
      if (card) {
        done.add(action);
        for (let tries = 0; tries < 8; tries++) {
          const prompt = random.pick(card.system.prompts.filter(({ open }) => open));
          if (!prompt) break;
          asked.add(prompt.kind);
          expect(textOf(await table.gm.renderMessage(card.id))).not.toMatch(/JH\.|[{}]|undefined|NaN/);
          await api.respond(card, prompt.id, answerTo(random, prompt));
        }
        await api.apply(card);
        expect(card.system.status, `move ${move}: ${by} ${action}`).toBe("applied");
        expect(textOf(await table.gm.renderMessage(card.id))).not.toMatch(/JH\.|[{}]|undefined|NaN/);
        await api.undo(card);
      }
      expect(stateOf(table), `move ${move}: ${by} ${action}`).toEqual(before);
      if (card) await api.apply(card);
    }

    expect([...asked]).toEqual(expect.arrayContaining(["pray", "spend", "defend", "parry", "extra"]));
    expect(done.size).toBeGreaterThan(12);
    await table.act(table.gm, null, "end-battle");
    const left = NAMES.flatMap((name) => table.actor(name).effects.map(({ flags }) => flags["junk-horizon"]));
    expect(left.filter(({ derived, until }) => !derived && !["removed", "time"].includes(until))).toEqual([]);
  });
});
