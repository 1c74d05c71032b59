import { expect, it } from "vitest";
import { inBothVersions, rowOf, textOf, warningsOf } from "./table.js";

const boxOf = (document, name) => document.sheet.element.querySelector(`input[name="${name}"]`);
const storedAt = (document, path) => path.split(".").reduce((data, key) => data?.[key], document._source);

/** One new document of every subtype that is registered, each with its sheet open for as long as it is visited. */
async function* everySheet(table) {
  for (const documentName of ["Actor", "Item"]) {
    for (const type of Object.keys(table.gm.window.CONFIG[documentName].dataModels)) {
      const document = await table.gm.window[documentName].create({ name: type, type });
      const boxes = [...(await table.openSheet(document)).querySelectorAll("input[name]")];
      yield { document, boxes: boxes.filter(({ type }) => type === "text" || type === "number") };
      await document.sheet.close();
    }
  }
}

inBothVersions("Input as people type it", (setTable) => {
  it("every number box of every sheet takes a sign and spaces, keeps its value after nonsense, and can store its limits", async () => {
    const table = await setTable({});
    let tried = 0;
    for await (const { document, boxes } of everySheet(table)) {
      const numbers = boxes.filter(({ name }) => typeof storedAt(document, name) === "number");
      expect(numbers.filter(({ dataset }) => dataset.check !== "whole").map(({ name }) => name)).toEqual([]);
      for (const [index, { name, dataset }] of numbers.entries()) {
        const where = `${document.type} ${name}`;
        const [min, max] = [Number(dataset.min), Number(dataset.max)];
        // A large sheet is slow to draw here, and its boxes differ only in their limits.
        const field = document.system.schema.getField(name.replace("system.", ""));
        expect([min >= field.min, max <= field.max], where).toEqual([true, true]);
        if (index > 0) continue;
        tried++;
        const typed = min < 0 ? [" −1 ", -1] : [` +${min + 1}`, min + 1];
        await table.type(boxOf(document, name), typed[0]);
        for (const nonsense of ["", `${max + 1}`]) {
          await table.type(boxOf(document, name), nonsense);
          expect(warningsOf(table.gm).at(-1), where).toContain(`It stays ${typed[1]}.`);
          expect([storedAt(document, name), boxOf(document, name).value], where).toEqual([typed[1], `${typed[1]}`]);
        }
      }
    }
    expect(tried).toBeGreaterThan(12);
  });

  it("no box that shows a number goes unchecked, on any actor's or item's sheet", async () => {
    const table = await setTable({});
    const unchecked = [];
    for await (const { document, boxes } of everySheet(table))
      for (const { name, value, dataset } of boxes)
        if (/^-?\d/.test(value) && !dataset.check) unchecked.push(`${document.type} ${name}`);
    expect(unchecked).toEqual([]);
  });

  it.each([
    ["explorer", "left.health"],
    ["npc", "left.mind"],
    ["ship", "left.hull"],
  ])("the %s's box %s shows what is left, and is read like any other", async (type, name) => {
    const table = await setTable({});
    const actor = await table.gm.window.Actor.create({ name: type, type });
    await table.openSheet(actor);
    await table.type(boxOf(actor, name), " +1");
    for (const nonsense of ["", "−1", "0 1", "one"]) await table.type(boxOf(actor, name), nonsense);
    expect(warningsOf(table.gm)).toEqual(Array(4).fill(expect.stringContaining("It stays 1.")));
    expect(actor.system[name === "left.mind" ? "mind" : "health"].value).toBe(1);
  });

  it("money may be typed in groups of three digits", async () => {
    const table = await setTable({ n: { type: "explorer" } });
    await table.openSheet(table.actor("n"));
    for (const text of ["1 250\u00a0000", "12 50"]) await table.type(boxOf(table.actor("n"), "system.money"), text);
    expect(table.actor("n").system.money).toBe(1_250_000);
    expect(warningsOf(table.gm)).toEqual([expect.stringContaining("“12 50” is not a whole number")]);
  });

  it("a setting that holds dice keeps its formula after nonsense, and says so", async () => {
    const table = await setTable({});
    for (const text of ["1д4", "much", ""]) {
      await table.gm.game.settings.set("junk-horizon", "junkBleeding", text);
      await table.world.settle();
      expect(table.alice.game.settings.get("junk-horizon", "junkBleeding")).toBe("1д4");
    }
    expect(warningsOf(table.gm)).toEqual(Array(2).fill(expect.stringContaining("still costs 1д4")));
  });

  it("a pool past the limit is refused before any die is rolled", async () => {
    const table = await setTable({ n: { type: "explorer" } });
    expect(await table.act(table.gm, "n", "roll", { skill: "observation", bonus: 9999, override: true })).toBeNull();
    expect([warningsOf(table.gm), table.lastCard()]).toEqual([[expect.stringContaining("60")], undefined]);
  });

  it("a dice box takes each way to write a die, and the weapon then rolls it", async () => {
    const table = await setTable();
    const gun = table.item("g", "lasgun");
    await table.openSheet(gun);
    const expected = async () =>
      (await table.gm.game.system.api.preview(table.uuids.g, "attack", { with: gun, target: table.uuids.w }))
        .expectedDamage;
    await table.type(boxOf(gun, "system.damage"), "1d6");
    const ofD6 = await expected();
    const results = new Set();
    for (const text of ["1d10", "1D10", "d10", "1к10", "1д10", " 1 К 10 ", "1k10"]) {
      await table.type(boxOf(gun, "system.damage"), text);
      expect(gun.system.damage).toBe(text.trim());
      results.add(await expected());
    }
    expect([results.size, [...results][0] > ofD6, warningsOf(table.gm)]).toEqual([1, true, []]);
  });

  it.each([
    ["", "Damage can't be empty."],
    ["1d10+", "is not a formula."],
    ["60d6+41d6", "a formula may roll 100 dice at most."],
    ["1d101", "a die may have 100 faces at most."],
    ["1+".repeat(30) + "1", "a formula may be 60 characters long at most."],
  ])("a dice box refuses %j, says why, and keeps its formula", async (text, reason) => {
    const table = await setTable({});
    const gun = await table.gm.window.Item.create({ name: "Gun", type: "weapon", system: { damage: "2d6" } });
    await table.openSheet(gun);
    await table.type(boxOf(gun, "system.damage"), text);
    expect(warningsOf(table.gm)).toEqual([expect.stringMatching(/^Damage.* It stays 2d6\.$/)]);
    expect(warningsOf(table.gm)[0].replace(/&#x?\d+;/, "'")).toContain(reason);
    expect([gun.system.damage, boxOf(gun, "system.damage").value]).toEqual(["2d6", "2d6"]);
  });

  it("a range may be emptied but has no dice, and the reason is in the user's language", async () => {
    const table = await setTable({}, { langs: { gm: "ru" } });
    const power = await table.gm.window.Item.create({ name: "Искра", type: "power", system: { use: { range: "2П" } } });
    await table.openSheet(power);
    await table.type(boxOf(power, "system.use.range"), "1к6");
    expect(warningsOf(table.gm)).toEqual([expect.stringMatching(/без кубиков.*прежнее значение: 2П\.$/)]);
    await table.type(boxOf(power, "system.use.range"), "");
    expect([power.system.use.range, warningsOf(table.gm).length]).toEqual(["", 1]);
  });

  it("the dialog takes −2, keeps it through a mistake, and does not roll until that is mended", async () => {
    const table = await setTable();
    table.alice.target(table.token("w"));
    const sheet = await table.openSheet(table.actor("g", table.alice));
    await table.click(rowOf(sheet, "Lasgun").querySelector('[data-do="attack"]'));
    const dialog = table.dialog(table.alice);
    const odds = () => textOf(dialog.querySelector(".jh-odds strong"));
    const box = dialog.querySelector("[name=bonus]");
    const plain = odds();
    await table.type(box, " −2", "input");
    const lowered = odds();
    expect(parseInt(plain) - parseInt(lowered)).toBe(20);
    await table.type(box, "−2x", "input");
    await table.click(dialog.querySelector("[type=submit]"));
    expect([odds(), box.getAttribute("aria-invalid"), table.lastCard()]).toEqual([lowered, "true", undefined]);
    await table.type(box, "+2", "input");
    await table.click(dialog.querySelector("[type=submit]"));
    expect(table.lastCard().system.options.bonus).toBe(2);
  });

  it("an emptied box in the dialog says what stands in for it", async () => {
    const table = await setTable({ g: { role: "guardsman" } });
    const sheet = await table.openSheet(table.actor("g"));
    await table.click(sheet.querySelector('[data-do="afflict"]'));
    await table.click(table.dialog(table.gm).querySelector("[name=until][value=rounds]"));
    await table.type(table.dialog(table.gm).querySelector("[name=rounds]"), "", "input");
    expect(textOf(table.dialog(table.gm))).toContain("is empty, so it counts as 1.");
  });

  it("the API refuses what is past a limit, names the limit, and writes nothing", async () => {
    const table = await setTable();
    const before = table.world.writes.length;
    const attack = (options) => table.act(table.gm, "g", "attack", { with: "lasgun", target: "w", ...options });
    await expect(attack({ bonus: 10_000 })).rejects.toThrow("“bonus” takes numbers from −9999 to 9999");
    await expect(attack({ to: [0, 1e6] })).rejects.toThrow("“to” takes numbers from");
    await expect(attack({ others: Array(201).fill(table.uuids.w) })).rejects.toThrow("at most 200 entries");
    await expect(attack({ text: "x".repeat(1001) })).rejects.toThrow("the limit is 1000 characters");
    expect(table.world.writes.length).toBe(before);
  });
});
