import { expect, test } from "vitest";
import { windowOf } from "../apps/windows.js";
import { classItemOf } from "../play/class-item.js";
import { inBothVersions } from "../play/table.js";
import { importItem, lastWarning, makeItem, namesOf, SOLO, storeUnchecked } from "./sheets.js";

/** Presses the browser's plus for that entry, and returns what it says. */
async function addInBrowser(table, name, item) {
  await table.gm.game.system.api.browse({ actor: table.actor(name), text: item.name });
  await table.world.settle();
  const browser = windowOf(table, table.gm, ".jh-browser");
  await browser.click(`[data-uuid="${item.uuid}"] [data-action="add"]`);
  return browser.text(".jh-news");
}

inBothVersions("copies and twins of items", (setTable) => {
  const seat = async (member) => {
    const table = await setTable({ a: member, b: { role: "guardsman", at: [1, 0] } }, SOLO);
    const { give, find } = table.gm.game.system.api;
    return { table, find, actor: table.actor("a"), give: (item) => give(table.actor("a"), item) };
  };

  test("Mega Flash gets its own identifier and is added beside Flash, once, and each message is true", async () => {
    const { table, actor, find } = await seat({ role: "winx", kit: ["flash"] });
    const mega = await importItem(table, "flash");
    await mega.update({ name: "Mega Flash" });
    await mega.update({ system: { use: { threshold: 12 } } });
    expect(mega.system).toMatchObject({ identifier: expect.stringMatching(/^mega-flash-\w{5}$/), basedOn: "flash" });
    expect(await addInBrowser(table, "a", mega)).toBe("a gets Mega Flash.");
    expect(await addInBrowser(table, "a", mega)).toBe("a already has Mega Flash, so nothing was added.");
    await mega.update({ system: { use: { threshold: 13 } } });
    expect(await addInBrowser(table, "a", mega)).toContain("another version of Mega Flash");
    await table.gm.drop(actor.sheet, await find("flash"));
    expect(lastWarning(table.gm)).toBe("a already has Flash, so nothing was added.");
    expect(namesOf(actor, "power")).toEqual(["Flash", "Mega Flash"]);
  });

  test.each([[["flash", "mega"]], [["mega", "flash"]]])(
    "a released world's Mega Flash still has Flash's identifier, and is told apart when given %j",
    async (order) => {
      const { table, actor, give, find } = await seat({ role: "winx" });
      const mega = await importItem(table, "flash", { name: "Mega Flash", system: { description: "<p>More.</p>" } });
      const items = { mega, flash: await find("flash") };
      for (const key of [...order, ...order]) await give(items[key]);
      expect([namesOf(actor, "power"), table.item("a", "flash").name]).toEqual([["Flash", "Mega Flash"], "Flash"]);
      expect(new Set(actor.items.map(({ system }) => system.identifier)).size).toBe(actor.items.size);
    },
  );

  test("a nickname keeps the identifier, an edit changes it, and the rules still know the copy", async () => {
    const { table, actor } = await seat({ role: "battle-sister", kit: ["hellgun", "alluring-form"], at: [0, 0] });
    const [gun, power] = [table.item("a", "hellgun"), table.item("a", "alluring-form")];
    await gun.update({ name: "Mercy" });
    expect(gun.system.identifier).toBe("hellgun");
    await gun.update({ system: { damage: "2d10" } });
    await classItemOf(actor).update({ name: "Canoness", system: { powers: 1 } });
    await power.update({ name: "Charm", system: { use: { threshold: 1, side: "", resist: "" } } });
    expect([gun, power, classItemOf(actor)].map(({ system }) => system.identifier.split("-")[0])).toEqual([
      "mercy",
      "charm",
      "canoness",
    ]);
    const shot = await table.gm.game.system.api.preview(actor, "attack", { with: "hellgun", target: table.uuids.b });
    expect(shot.refusals).toEqual([]);
    const cast = { power: "alluring-form", target: "b", override: true, dice: { cast: [5] } };
    await table.gm.game.system.api.apply(await table.act(table.gm, "a", "cast", cast));
    const effects = [actor, table.actor("b")].flatMap((each) => each.effects.map(({ flags }) => flags["junk-horizon"]));
    expect(effects[0]).toMatchObject({ group: "alluring-form", key: expect.stringMatching(/^charm/) });
  });

  test.each([
    ["guardsman", "cupcake", { slots: 2 }],
    ["guardsman", "ammunition", { carry: "ground" }],
    ["explorer", "medkit", { bonus: 3 }],
    ["explorer", "medkit", { broken: true }],
    ["explorer", "medkit", { carry: "lost" }],
    ["ship", "medkit", { tier: "advanced" }],
  ])("a %s's %s stacks with its like, but not once it has %j", async (who, identifier, system) => {
    const { actor, give } = await seat(who === "guardsman" ? { role: who } : { type: who });
    const first = await give(identifier);
    const one = first.system.quantity;
    expect([(await give(identifier)).id, first.system.quantity]).toEqual([first.id, 2 * one]);
    await first.update({ system });
    const second = await give(identifier);
    expect([actor.items.get(first.id).system.quantity, second.system.quantity]).toEqual([2 * one, one]);
  });

  test("the other language's copy stacks, a renamed one doesn't, and the message gives the total", async () => {
    const { table, actor, give, find } = await seat({ role: "guardsman", kit: ["ammunition"] });
    const english = await find("ammunition");
    await give(await table.gm.window.foundry.utils.fromUuid(english.uuid.replace("-en.", "-ru.")));
    expect(await addInBrowser(table, "a", english)).toBe("a gets Ammunition, and now has 3.");
    await give(await importItem(table, "ammunition", { name: "Hot-shot packs" }));
    expect(namesOf(actor, "ammunition")).toEqual(["Ammunition ×3", "Hot-shot packs"]);
  });

  test.each(["new", "released"])("a %s world's own talent is had once, and its bonus counts once", async (age) => {
    const { table, actor, give } = await seat({ type: "explorer" });
    const talent = await makeItem(table, "talent", "Зоркий глаз", { skill: "observation", bonus: 2 });
    expect(talent.system.identifier).toMatch(/^зоркий-глаз-\w{5}$/);
    if (age === "released") await storeUnchecked(talent, { identifier: "" });
    await give(talent);
    await give(talent);
    const { tests } = await table.gm.game.system.api.preview(actor, "roll", { skill: "observation" });
    expect([actor.items.size, tests[0].modifier]).toEqual([1, 2]);
  });

  test("a duplicate gets its own identifier, an emptied one is made anew, and a typed one stays", async () => {
    const table = await setTable({}, SOLO);
    const zap = await makeItem(table, "power", "Zap", { identifier: "zap" });
    const copy = await table.gm.duplicate(zap);
    await zap.update({ name: "Spark" });
    expect([zap.system.identifier, copy.system.identifier]).toEqual(["zap", expect.stringMatching(/^zap-copy-/)]);
    await copy.update({ system: { identifier: "zap" } });
    await copy.update({ name: "Bolt" });
    expect(copy.system.identifier).toBe("zap");
    await copy.update({ system: { identifier: " " } });
    expect(copy.system.identifier).toMatch(/^bolt-/);
  });
});
