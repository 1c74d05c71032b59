import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions } from "../play/table.js";

const PAGE = readFileSync(new URL("../../../docs/guide/macros.md", import.meta.url), "utf8");
const MACROS = new Map([...PAGE.matchAll(/^## (.+)$[^]*?```js\n([^]*?)```/gm)].map(([, title, code]) => [title, code]));

async function run(table, title, { by, at = [] } = {}) {
  const { gm } = table;
  await gm.target(...at.map((name) => table.token(name)));
  const macro = await gm.window.Macro.create({ name: title, type: "script", command: MACROS.get(title) });
  await macro.execute({ actor: by && table.actor(by) });
  await table.world.settle();
}

const EXAMPLES = {
  async "Fire a burst and apply it"(setTable, title) {
    const table = await setTable();
    table.gm.rig(10, 6, 5, 5, 5, 5, 5);
    await run(table, title, { by: "g", at: ["w"] });
    expect(table.lastCard().system.status).toBe("applied");
    expect(table.item("g", "lasgun").system.loaded).toBe(12);
    expect(table.wounds("w")).toBeGreaterThan(0);
  },

  async "Compare weapons"(setTable, title) {
    const table = await setTable({ ...FIREFIGHT, g: { ...FIREFIGHT.g, kit: ["lasgun", "knife"] } });
    await run(table, title, { by: "g", at: ["w"] });
    const said = table.gm.notifications.map(({ message }) => message);
    expect(said).toEqual(["Lasgun: 50%", expect.stringMatching(/^Knife: \D+/)]);
  },

  async "Spring a trap"(setTable, title) {
    const table = await setTable();
    await run(table, title, { at: ["w"] });
    expect([table.wounds("w"), [...table.actor("w").statuses]]).toEqual([4, ["slowed"]]);
  },

  async "Make an armed guardsman"(setTable, title) {
    const table = await setTable();
    await run(table, title);
    const { system, items } = table.gm.game.actors.getName("Recruit");
    expect(system.hits).toBe(13);
    expect(items.map(({ name }) => name)).toEqual(expect.arrayContaining(["Guardsman", "Lasgun", "Ammunition"]));
  },

  async "Keep watch, and pray if it fails"(setTable, title) {
    const table = await setTable({ a: { type: "explorer" } });
    const { api } = table.gm.game.system;
    table.gm.rig(6, 6, 1, 1);
    await run(table, title, { by: "a" });
    expect([table.lastCard().system.tests[0].success, api.darkness()]).toEqual([true, 0]);
    table.gm.rig(6, 1, 1, 1, 6, 2, 2);
    await run(table, title, { by: "a" });
    expect([table.lastCard().system.tests[0].success, api.darkness()]).toEqual([true, 1]);
  },

  async "Fire a ship's gun"(setTable, title) {
    const ships = {
      s: { entry: "ship-class-3", at: [0, 0], kit: ["mass-driver"] },
      t: { entry: "ship-class-2", at: [2, 0] },
    };
    const table = await setTable({ a: { type: "explorer" }, ...ships });
    await table.actor("s").update({ system: { crew: { gunner: table.uuids.a } } });
    await run(table, title, { by: "s", at: ["t"] });
    expect(table.lastCard().system).toMatchObject({ action: "fire", actor: table.uuids.s });
  },

  async "A house rule, from a module"(setTable, title) {
    const table = await setTable({
      g: { role: "guardsman", at: [0, 0], kit: ["knife"] },
      w: { role: "winx", at: [4, 0] },
    });
    const charge = async () => {
      const card = await table.act(table.gm, "g", "attack", { with: "knife", target: "w", maneuver: "charge" });
      const [{ modifier }] = card.system.tests;
      await table.gm.game.system.api.apply(card);
      await table.gm.game.system.api.undo(card);
      return modifier;
    };
    const usual = await charge();
    await run(table, title);
    expect(await charge()).toBe(usual + 1);
  },
};

test("every example macro has a test", () => {
  expect([...MACROS.keys()]).toEqual(Object.keys(EXAMPLES));
});

inBothVersions("the example macros", (setTable) => {
  test.each(Object.keys(EXAMPLES))("%s", (title) => EXAMPLES[title](setTable, title));
});
