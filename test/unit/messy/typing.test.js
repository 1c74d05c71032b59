import { expect, test } from "vitest";
import { inBothVersions, textOf, warningsOf } from "../play/table.js";
import { field, lastWarning, makeItem, SOLO, storeUnchecked } from "./sheets.js";

const GUARDSMAN = { g: { role: "guardsman", kit: ["lasgun"] } };

inBothVersions("what is typed is what is saved", (setTable) => {
  test("a change and a change back both count, however late the server answers", async () => {
    const table = await setTable(GUARDSMAN, SOLO);
    const sheet = await table.openSheet(table.actor("g"));
    const release = table.gm.holdIncoming();
    for (const text of ["4", "0"]) await table.type(field(sheet, "system.wounds"), text);
    await table.type(field(sheet, "system.stats.combat"), "7");
    release();
    await table.world.settle();
    expect([table.wounds("g"), table.actor("g").system.stats.combat]).toEqual([0, 7]);
    expect(textOf(sheet.querySelector('[data-stat="combat"] b'))).toBe("7");
  });

  test.each([
    ["character", "system.wounds", { wounds: 2 }],
    ["explorer", "left.health", { damage: 2 }],
    ["ship", "left.hull", { damage: 2 }],
    ["vehicle", "system.wounds", { wounds: 2 }],
    ["transport", "system.damage", { damage: 2 }],
  ])("a %s's name is half typed when harm comes: both are kept", async (type, box, harm) => {
    const table = await setTable({ a: { type } }, SOLO);
    const sheet = await table.openSheet(table.actor("a"));
    const [name, before] = [field(sheet, "name"), field(sheet, box).value];
    name.focus();
    await table.type(name, "Ne", "input");
    await table.actor("a").update({ system: harm });
    await table.world.settle();
    expect([name.isConnected, name.value]).toEqual([true, "Ne"]);
    await table.type(name, "New");
    expect(table.actor("a")).toMatchObject({ name: "New", system: harm });
    expect(Math.abs(field(sheet, box).value - before)).toBe(2);
  });

  test("a redraw keeps the selection, and all of it when the value has changed", async () => {
    const table = await setTable(GUARDSMAN, SOLO);
    const sheet = await table.openSheet(table.actor("g"));
    field(sheet, "system.wounds").focus();
    field(sheet, "system.wounds").select();
    await table.actor("g").update({ system: { wounds: 12 } });
    await table.world.settle();
    const { name, selectionStart, selectionEnd } = sheet.ownerDocument.activeElement;
    expect([name, selectionStart, selectionEnd]).toEqual(["system.wounds", 0, 2]);
  });

  test("steps are typed, added and removed before any answer comes", async () => {
    const table = await setTable({}, SOLO);
    const power = await makeItem(table, "power", "Zap", { steps: [{ amount: "1" }, { amount: "2" }] });
    const sheet = await table.openSheet(power);
    const second = field(sheet, "system.steps.1.amount");
    const release = table.gm.holdIncoming();
    await table.type(field(sheet, "system.steps.0.amount"), "5");
    await table.click(sheet.querySelector('[data-action="addStep"]'));
    await table.click(sheet.querySelector('[data-action="removeStep"]'));
    await table.type(second, "7");
    release();
    await table.world.settle();
    expect(power.system.steps.map(({ amount }) => amount)).toEqual(["7", "1"]);
  });

  test("an editor that is left open is saved before a redraw closes it", async () => {
    const table = await setTable({}, SOLO);
    const power = await makeItem(table, "power", "Zap");
    const sheet = await table.openSheet(power);
    // Foundry's editor stays open when the focus leaves it.
    Object.assign(sheet.querySelector("prose-mirror textarea"), { hidden: false, value: "<p>It stings.</p>" });
    await table.click(sheet.querySelector('[data-action="addStep"]'));
    expect([power.system.description, sheet.querySelectorAll(".jh-step").length]).toEqual(["<p>It stings.</p>", 1]);
  });

  test("a price and a change back both count in the lifestyle table", async () => {
    const table = await setTable({}, SOLO);
    const { type: Prices } = table.gm.game.settings.menus.get("junk-horizon.lifestyleTable");
    const [first, second] = (await new Prices().render({ force: true })).element.querySelectorAll("input");
    const usual = first.value;
    const release = table.gm.holdIncoming();
    for (const [box, text] of [
      [first, "77"],
      [first, usual],
      [second, "88"],
    ])
      await table.type(box, text);
    release();
    await table.world.settle();
    expect(JSON.stringify(table.gm.game.settings.get("junk-horizon", "lifestyle"))).toMatch(/^(?!.*77).*88/);
  });

  test("a new portrait from the file picker is saved, and nothing else with it", async () => {
    const table = await setTable(GUARDSMAN, SOLO);
    const sheet = await table.openSheet(table.actor("g"));
    sheet.querySelector("[data-edit]").setAttribute("src", "icons/svg/skull.svg");
    sheet.dispatchEvent(new table.gm.window.Event("submit", { cancelable: true }));
    await table.world.settle();
    expect(table.world.writes.at(-1).data).toEqual([{ _id: table.actor("g").id, img: "icons/svg/skull.svg" }]);
  });

  test("only a step that is rolled takes dice, and a change of kind leaves none behind", async () => {
    const table = await setTable({}, SOLO);
    const power = await makeItem(table, "power", "Zap", { steps: [{ kind: "bonus", amount: "2" }] });
    const sheet = await table.openSheet(power);
    const amount = () => field(sheet, "system.steps.0.amount");
    await table.type(amount(), "1d10");
    expect([lastWarning(table.gm), amount().value]).toEqual([expect.stringMatching(/never rolled.*stays 2\.$/), "2"]);
    await table.type(field(sheet, "system.steps.0.kind"), "damage");
    await table.type(amount(), "1d10");
    expect(power.system.steps[0].amount).toBe("1d10");
    await table.type(field(sheet, "system.steps.0.kind"), "bonus");
    expect(power.system.steps[0].amount).toBe("1");

    await storeUnchecked(power, { steps: [{ kind: "bonus", amount: "1d6" }] });
    await table.click(sheet.querySelector('[data-action="addStep"]'));
    expect([power.system.steps.length, textOf(sheet.querySelector(".jh-trouble"))]).toEqual([
      2,
      expect.stringContaining("never rolled"),
    ]);
  });

  test.each([
    ["weapon", { damage: "101d10" }, "100 dice at most"],
    ["weapon", { damage: "1d10+".repeat(1000) + "1" }, "60 characters"],
    ["gear", { use: { radius: "far" } }, "is not a formula"],
    ["ability", { use: { uses: "1d6" } }, "never rolled"],
    ["power", { steps: [{ kind: "heal", amount: "1d101" }] }, "100 faces"],
    ["talent", { identifier: "x".repeat(101) }, "100 characters"],
  ])("a macro's senseless value for a %s is refused with its reason (%#)", async (type, system, reason) => {
    const table = await setTable({}, SOLO);
    const item = await makeItem(table, type, "Thing");
    const before = item.toObject();
    await item.update({ system });
    expect([item.toObject(), warningsOf(table.gm)]).toEqual([before, [expect.stringContaining(reason)]]);
  });

  test("a homebrew gun is loaded, and never past what it holds", async () => {
    const table = await setTable({ g: { role: "guardsman" } }, SOLO);
    const gun = await makeItem(table, "weapon", "Zapper", { kind: "ranged" });
    const sheet = await table.openSheet(gun);
    const rounds = () => [gun.system.loaded, gun.system.capacity];
    await table.type(field(sheet, "system.capacity"), "10");
    expect(rounds()).toEqual([10, 10]);
    await table.type(field(sheet, "system.loaded"), "99");
    expect([...rounds(), field(sheet, "system.loaded").value]).toEqual([10, 10, "10"]);
    expect(lastWarning(table.gm)).toContain("holds 10");
    await gun.update({ system: { loaded: 6 } });
    await gun.update({ system: { capacity: 4 } });
    expect(rounds()).toEqual([4, 4]);

    await storeUnchecked(gun, { loaded: 0 });
    const { give } = table.gm.game.system.api;
    const made = [await give(table.actor("g"), gun), await give(table.actor("g"), gun, { loaded: 50 })];
    made.push(await makeItem(table, "weapon", "Bomb", { kind: "grenade" }));
    expect(made.map(({ system }) => system.loaded)).toEqual([4, 4, 2]);
  });

  test("an injury's skills are ticked, not typed", async () => {
    const table = await setTable({}, SOLO);
    const injury = await makeItem(table, "injury", "Sprain", { skills: ["forse"] });
    const sheet = await table.openSheet(injury);
    for (const id of ["force", "forse"]) await table.click(field(sheet, `system.skills.${id}`));
    expect(injury.system.skills).toEqual(["force"]);
  });
});
