import { expect, test } from "vitest";
import { startWorld } from "../../host/index.js";
import { inBothVersions, textOf } from "../play/table.js";
import { answer, field, importItem, lastWarning, SOLO, WITH_ALICE } from "./sheets.js";

inBothVersions("what works on other systems' sheets", (setTable, version) => {
  test.each(["character", "explorer", "vehicle", "cover", "ship", "transport"])(
    "a module's effect is listed once on a %s's sheet, on or off, and can be deleted there",
    async (type) => {
      const table = await setTable({ a: { type } }, SOLO);
      await table.actor("a").createEmbeddedDocuments("ActiveEffect", [
        { name: "Stim rush", description: "<p>Hot</p>" },
        { name: "Hex", statuses: ["weakened", "slowed"] },
        { name: "Nap", disabled: true },
      ]);
      const sheet = await table.openSheet(table.actor("a"));
      const rows = () => [...sheet.querySelectorAll(".jh-effect")].map(textOf);
      expect(rows()).toEqual([
        "Stim rush Hot from a module or a macro",
        expect.stringMatching(/^Hex Weakened: /),
        "Nap switched off",
      ]);
      await table.click(sheet.querySelector('[data-action="deleteEffect"]'));
      await answer(table, table.gm, "yes");
      expect([rows().length, table.actor("a").effects.size]).toEqual([2, 2]);
    },
  );

  test.each([
    [{ role: "guardsman" }, "@combat + @stats.endurance + @health.max", 5 + 3 + 13],
    [
      { type: "explorer", system: { attributes: { agility: 5 }, skills: { pilot: 2 } } },
      "@agility + @attributes.agility + @pilot + @skills.pilot",
      14,
    ],
    [{ type: "ship", system: { base: { armor: 7 } } }, "@armor + @base.armor", 14],
    [{ type: "transport" }, "@speed", 10],
    [{ type: "vehicle" }, "@endurance + @combat", 6],
  ])("roll data of %j: %s", async (member, formula, total) => {
    const table = await setTable({ a: member }, SOLO);
    expect((await new table.gm.window.Roll(formula, table.actor("a").getRollData()).evaluate()).total).toBe(total);
    expect(table.actor("a").getRollData().combat).toBeTypeOf("number");
  });

  test("a description is enriched with the data of its item and its owner", async () => {
    const table = await setTable({ g: { role: "guardsman", kit: ["lasgun"] } }, SOLO);
    const gun = table.item("g", "lasgun");
    await gun.update({ system: { description: "<p>PROBE</p>" } });
    const seen = [];
    const enricher = async (_match, { rollData, relativeTo }) =>
      void seen.push([rollData.combat, rollData.item.loaded, relativeTo.uuid]);
    table.gm.window.CONFIG.TextEditor.enrichers.push({ pattern: /PROBE/g, enricher });
    await table.openSheet(gun);
    expect(seen).toEqual([[5, 15, gun.uuid]]);
  });

  test("an observer opens a class and a weapon, read-only, and the GM a compendium actor's", async () => {
    const table = await setTable({ g: { role: "guardsman", kit: ["lasgun"] } }, WITH_ALICE);
    await table.actor("g").update({ ownership: { default: 2 } });
    await table.world.settle();
    for (const holder of [table.actor("g", table.alice), await table.gm.game.system.api.find("chimera")]) {
      const sheet = await table.openSheet(holder);
      expect(sheet.querySelector('[data-action="deleteItem"]')).toBeNull();
      for (const button of sheet.querySelectorAll('[data-action="openItem"]')) button.click();
      await table.world.settle();
      expect(holder.items.map((item) => field(item.sheet.element, "name").disabled)).toEqual(
        holder.items.map(() => true),
      );
    }
  });

  test.each([
    ["explorer", "transport"],
    ["character", "vehicle"],
  ])("a %s's player opens the %s that she is in, and only while she is", async (type, vehicle) => {
    const table = await setTable({ d: { type, owner: "alice" }, v: { type: vehicle } }, WITH_ALICE);
    await table.actor("d").update({ system: { aboard: table.uuids.v } });
    await table.world.settle();
    (await table.openSheet(table.actor("d", table.alice))).querySelector('[data-action="openRide"]').click();
    await table.world.settle();
    const { sheet } = table.actor("v", table.alice);
    expect(field(sheet.element, "system.hits").disabled).toBe(true);
    await table.actor("d").update({ system: { aboard: "" } });
    await table.world.settle();
    expect([sheet.rendered, table.alice.notifications]).toEqual([false, []]);
  });

  test("a stock item imported in English has a Russian title for a Russian user, and keeps its stored name", async () => {
    const table = await setTable({}, { ...WITH_ALICE, langs: { alice: "ru" } });
    const gun = await importItem(table, "lasgun", { ownership: { default: 3 } });
    await table.world.settle();
    const sheet = await table.openSheet(table.alice.game.items.get(gun.id));
    await table.type(field(sheet, "system.hands"), "1");
    expect([textOf(sheet.querySelector(".window-title")), field(sheet, "name").value]).toEqual([
      "Оружие: Лазган",
      "Лазган",
    ]);
    expect([gun.name, gun.system.hands]).toEqual(["Lasgun", 1]);
  });

  test("a player with no character assigned gets the one that she owns, or is told that there are several", async () => {
    const table = await setTable({ g: { role: "guardsman", owner: "alice" }, w: { role: "winx" } }, WITH_ALICE);
    await table.actor("g").update({ system: { description: "<p>[[/damage 2]]</p>" } });
    await table.world.settle();
    const follow = async () =>
      table.click((await table.openSheet(table.actor("g", table.alice))).querySelector("[data-jh-link]"));
    await follow();
    await table.alice.game.system.api.browse();
    expect(table.lastCard().system.target).toBe(table.uuids.g);
    expect(field(table.alice.window.document, "holder").value).toBe(table.uuids.g);
    await table.actor("w").update({ ownership: { default: 3 } });
    await table.world.settle();
    await follow();
    expect(lastWarning(table.alice)).toContain("several characters");
  });

  test("the starter's cover lies under its people", async () => {
    const table = await setTable({}, SOLO);
    await table.gm.game.system.api.importStarter();
    const tokens = table.gm.game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    expect(new Set(tokens.map(({ actor, sort }) => `${actor.type === "cover"} ${sort}`))).toEqual(
      new Set(["true -1", "false 0"]),
    );
  });

  test("a status that a module added before the system started is still there, beside ours", async () => {
    const script = () =>
      globalThis.CONFIG.statusEffects.push({ id: "hexed", name: "Hexed", img: "icons/svg/aura.svg" });
    const world = await startWorld({ version, modules: [{ id: "hexes", active: true, script }] });
    const ids = (await world.connect("gm")).window.CONFIG.statusEffects.map(({ id }) => id);
    await world.close();
    expect(ids.filter((id) => ["dead", "blind", "invisible", "hexed"].includes(id))).toEqual([
      "dead",
      "blind",
      "invisible",
      "hexed",
    ]);
  });

  test("the overrides of document methods pass on arguments that they don't know", async () => {
    const table = await setTable({ g: { role: "guardsman", kit: ["lasgun"], at: [0, 0] } }, SOLO);
    const [actor, gun, { CONFIG }] = [table.actor("g"), table.item("g", "lasgun"), table.gm.window];
    const classes = ["Actor", "Item", "Token", "ChatMessage"].map((name) => CONFIG[name].documentClass);
    const calls = [
      ...classes.map((owner) => [owner, "migrateData", [{}]]),
      ...classes.slice(0, 2).map((owner) => [owner, "createDialog", [{}, {}, {}]]),
      [actor, "toggleStatusEffect", ["blind", {}]],
      [actor, "modifyTokenAttribute", ["level", 1, false, false]],
      [actor, "_onUpdate", [{}, {}, ""]],
      [gun, "_preUpdate", [{}, {}, null]],
    ];
    for (const [owner, method, args] of calls) {
      const base = Object.getPrototypeOf(typeof owner === "function" ? owner : owner.constructor.prototype);
      const [original, seen] = [base[method], []];
      const replace = (value) => Object.defineProperty(base, method, { value, configurable: true, writable: true });
      replace((...given) => void seen.push(given.at(-1)));
      await owner[method](...args, "later");
      replace(original);
      expect(seen, method).toEqual(["later"]);
    }
  });
});
