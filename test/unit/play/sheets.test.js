import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, rowOf, textOf, warningsOf } from "./table.js";

const identifiers = (actor) => actor.items.map(({ system }) => system.identifier).sort();

inBothVersions("sheets", (setTable) => {
  const dropOn = async (table, name, identifier) => {
    const actor = table.actor(name, table.alice);
    await table.openSheet(actor);
    const dropped = table.alice.drop(actor.sheet, await table.alice.game.system.api.find(identifier));
    await table.world.settle();
    table.alice.window.document.querySelector('dialog [data-action="yes"]')?.click();
    await dropped;
    await table.world.settle();
  };

  test("dropping a class sets stats, hits and granted items; changing it keeps the rest", async () => {
    const table = await setTable({ a: { owner: "alice", kit: ["sword"], system: { wounds: 4 } } });
    await dropOn(table, "a", "unicorn");
    expect(table.actor("a").system).toMatchObject({
      stats: { combat: 2, endurance: 3, presence: 4 },
      hits: 16,
      psy: 1,
    });
    expect(identifiers(table.actor("a"))).toEqual([
      "dazzling-entrance",
      "hooves",
      "horn",
      "rainbow-beam",
      "sturdy-body",
      "sword",
      "unicorn",
    ]);
    await dropOn(table, "a", "commissar");
    expect(table.actor("a").system).toMatchObject({ side: "imperium", hits: 12, psy: 0, wounds: 4 });
    expect(identifiers(table.actor("a"))).toEqual([
      "commissar",
      "lead-by-example",
      "overcome",
      "sword",
      "terrifying-presence",
    ]);
  });

  test("a new character picks a class, and then its alternative, on the sheet", async () => {
    const table = await setTable({ a: { owner: "alice" } });
    const sheet = await table.openSheet(table.actor("a", table.alice));
    const picks = () => [...sheet.querySelectorAll('[data-action="pick"]')].map(({ dataset }) => dataset.identifier);
    const classes = await table.gm.game.packs.get("junk-horizon.classes-en").getDocuments();
    expect(picks().sort()).toEqual([...classes].map(({ system }) => system.identifier).sort());
    await table.click(sheet.querySelector('[data-identifier="specialist"]'));
    expect(picks()).toEqual(["sniper", "sword-of-destiny"]);
    await table.click(sheet.querySelector('[data-identifier="sniper"]'));
    expect(picks()).toEqual([]);
    await dropOn(table, "a", "sword-of-destiny");
    expect(identifiers(table.actor("a"))).toEqual(["fairy-protector", "repair", "specialist", "sword-of-destiny"]);
  });

  test("slots show used and free; too much is kept, with a warning", async () => {
    const table = await setTable();
    const slots = () => textOf(table.actor("g", table.alice).sheet.element.querySelector(".jh-slots"));
    await dropOn(table, "g", "cupcake");
    expect(slots()).toBe("2 of 3 slots, 1 free");
    await dropOn(table, "g", "ammunition");
    await dropOn(table, "g", "heavy-stubber");
    expect([slots(), warningsOf(table.alice)]).toEqual(["4 of 3 slots: overloaded", ["g now fills 4 of 3 slots."]]);
    expect([table.item("g", "ammunition").system.quantity, table.item("g", "heavy-stubber").system.carry]).toEqual([
      2,
      "stowed",
    ]);
  });

  test("an imperial weapon on an Equestrian is kept, as a trophy", async () => {
    const table = await setTable({ w: { ...FIREFIGHT.w, owner: "alice" } });
    await dropOn(table, "w", "plasma-gun");
    expect([table.item("w", "plasma-gun").system.carry, warningsOf(table.alice)]).toEqual([
      "held",
      [expect.stringContaining("trophy")],
    ]);
  });

  test("a stat, a gun's rounds and its place are buttons", async () => {
    const table = await setTable();
    const sheet = await table.openSheet(table.actor("g", table.alice));
    await table.click(sheet.querySelector('[data-stat="endurance"]'), { shiftKey: true });
    expect(table.lastCard().system.tests[0].odds).toBe(0.3);
    await table.shoot(table.alice, 1);
    await table.click(rowOf(sheet, "Lasgun").querySelector(".jh-rounds"));
    expect([table.item("g", "lasgun").system.loaded, table.item("g", "ammunition").system.quantity]).toEqual([15, 0]);
    await table.click(rowOf(sheet, "Lasgun").querySelector(".jh-carry"));
    expect(table.item("g", "lasgun").system.carry).toBe("stowed");
  });

  test("wounds typed on the sheet or the token's bar move both bars and the markers", async () => {
    const table = await setTable();
    const sheet = await table.openSheet(table.actor("g", table.alice));
    await table.type(sheet.querySelector('[name="system.wounds"]'), " +5");
    expect(sheet.querySelector(".jh-bar").getAttribute("aria-valuenow")).toBe("5");
    expect(table.token("g").getBarAttribute("bar1")).toMatchObject({ value: 8, max: 13, editable: true });
    await table.actor("g", table.alice).modifyTokenAttribute("health", -16, true, true);
    await table.world.settle();
    expect([table.wounds("g"), [...table.actor("g").statuses].sort()]).toEqual([21, ["critical", "dead"]]);
    await table.type(sheet.querySelector('[name="system.wounds"]'), "0");
    // As after healing by a card, the critical wound stays until it is treated.
    expect(table.actor("g").effects.map(({ name }) => name)).toEqual(["Critical wound, effect not yet named"]);
  });

  test.each([
    ["system.wounds", "", expect.stringMatching(/^Wounds can.*t be empty. It stays 3.$/)],
    ["system.stats.combat", "−2", "Combat: “−2” is not a whole number from 0 to 99. It stays 5."],
    ["name", " ", expect.stringContaining("be empty")],
  ])("a senseless %s keeps its old value and says why", async (field, text, warning) => {
    const table = await setTable({ g: { ...FIREFIGHT.g, system: { wounds: 3 } } });
    const before = table.actor("g").toObject();
    await table.type((await table.openSheet(table.actor("g", table.alice))).querySelector(`[name="${field}"]`), text);
    expect([table.actor("g").toObject(), warningsOf(table.alice)]).toEqual([before, [warning]]);
  });

  test("a weapon's sheet takes a Russian formula and a trait, and refuses nonsense", async () => {
    const table = await setTable();
    const sheet = await table.openSheet(table.item("g", "lasgun"));
    await table.type(sheet.querySelector('[name="system.damage"]'), "2к10 + Б");
    await table.click(sheet.querySelector('[name="system.traits.fire"]'));
    await table.type(sheet.querySelector('[name="system.damage"]'), "lots");
    expect(warningsOf(table.gm)).toEqual([expect.stringContaining("“lots” is not a formula")]);
    expect(table.item("g", "lasgun").system.traits).toEqual(["burst", "fire"]);
    await table.press(table.gm, await table.shoot(table.gm, 0, { dice: { check: [3], damage: [1, 2] } }), "apply");
    expect(table.wounds("w")).toBe(5);
  });

  test("the token HUD goes through the rules, and asks for a source where one is needed", async () => {
    const table = await setTable();
    const actor = table.actor("g", table.alice);
    expect((await actor.toggleStatusEffect("prone")).name).toBe("Prone");
    expect(await actor.toggleStatusEffect("prone")).toBe(false);
    await actor.toggleStatusEffect("frightened");
    await table.world.settle();
    const dialog = table.dialog(table.alice);
    expect(textOf(dialog.querySelector(".jh-refusal"))).toBe("This condition needs a source.");
    await table.type(dialog.querySelector("[name=source]"), table.uuids.w);
    await table.click(dialog.querySelector('[name=until][value="save-ends"]'));
    await table.click(dialog.querySelector("[type=submit]"));
    const sheet = await table.openSheet(actor);
    expect(textOf(sheet.querySelector(".jh-effect"))).toMatch(
      /^Frightened A bane against the source.* from w until a 6\+ as a turn ends$/,
    );
    await table.click(sheet.querySelector('.jh-effect [data-do="cure"]'));
    expect(actor.effects.size).toBe(0);
  });

  test("a card's button puts a condition on its target, with the attacker as the source", async () => {
    const table = await setTable();
    await table.press(table.gm, await table.shoot(table.alice, 1), "afflict");
    await table.click(table.dialog(table.gm).querySelector('[name=condition][value="taunted"]'));
    await table.click(table.dialog(table.gm).querySelector("[type=submit]"));
    expect(table.actor("w").effects.map(({ flags }) => flags["junk-horizon"])).toMatchObject([
      { status: "taunted", source: table.uuids.g },
    ]);
  });

  test("a status that a module adds counts like one of ours", async () => {
    const table = await setTable();
    await table.actor("g").createEmbeddedDocuments("ActiveEffect", [{ name: "Hex", statuses: ["weakened"] }]);
    expect((await table.gm.game.system.api.preview(table.actor("g"), "check")).tests[0].modifier).toBe(-1);
  });

  test("markup in a stored translation never reaches the page", async () => {
    const table = await setTable(FIREFIGHT, { langs: { bob: "ru" } });
    const lasgun = table.item("g", "lasgun");
    const translations = lasgun.system
      .toObject()
      .translations.map((row) => (row.lang === "ru" ? { ...row, description: '<p>Луч<img class="evil"></p>' } : row));
    await lasgun.update({ system: { translations } });
    await table.actor("g").update({ ownership: { default: 2 } });
    await table.world.settle();
    const description = (await table.openSheet(table.actor("g", table.bob).items.get(lasgun.id))).querySelector(
      ".jh-description",
    );
    expect([textOf(description), description.querySelector(".evil")]).toEqual(["Луч", null]);
  });

  test("an ally's aura is listed on the sheet of whoever it reaches", async () => {
    const table = await setTable({ g: FIREFIGHT.g, c: { role: "cleric", at: [2, 0] } });
    const sheet = await table.openSheet(table.actor("g", table.alice));
    await table.act(table.gm, "c", "shield-of-faith", { dice: { check: [2] } });
    expect(textOf(sheet.querySelector(".jh-effect"))).toContain("1 less damage from each hit from c");
  });

  test("every button of the Actions tab opens a dialog, acts, or says why not", async () => {
    const table = await setTable({
      ...FIREFIGHT,
      w: { ...FIREFIGHT.w, owner: "alice", kit: ["fairy-wand", "summon-token", "cupcake"] },
    });
    const sheet = await table.openSheet(table.actor("w", table.alice));
    const ids = [...sheet.querySelectorAll('.jh-tab[data-tab="actions"] [data-do]')].map(({ dataset }) => dataset.do);
    expect(ids.length).toBeGreaterThan(18);
    for (const id of ids) {
      const signs = () => table.gm.game.messages.size + table.alice.notifications.length;
      const before = signs();
      await table.click(sheet.querySelector(`.jh-tab[data-tab="actions"] [data-do="${id}"]`));
      expect(!!table.dialog(table.alice) || signs() > before, id).toBe(true);
      await table.alice.apps.find((app) => app.element === table.dialog(table.alice))?.close();
    }
  });

  test("an observer turns the pages but can't act, and a limited viewer sees only a name", async () => {
    const table = await setTable();
    await table.actor("w").update({ ownership: { [table.world.userId("alice")]: 2, [table.world.userId("bob")]: 1 } });
    await table.world.settle();
    const seen = await table.openSheet(table.actor("w", table.alice));
    await table.click(seen.querySelector('.jh-tabs [data-tab="effects"]'));
    await table.click(seen.querySelector('[data-stat="combat"]'), { shiftKey: true });
    expect([seen.querySelector(".jh-tab.active").dataset.tab, table.gm.game.messages.size]).toEqual(["effects", 0]);
    expect(textOf((await table.openSheet(table.actor("w", table.bob))).querySelector(".window-content"))).toBe("");
  });

  test("markup in a name stays text on the sheet, the dialog, the card and in a warning", async () => {
    const evil = '<img src=x class="evil">';
    const table = await setTable();
    await table.token("w").update({ name: evil });
    await table.item("g", "lasgun").update({ name: evil });
    await table.world.settle();
    table.alice.target(table.token("w"));
    const sheet = await table.openSheet(table.actor("g", table.alice));
    await table.click(rowOf(sheet, "<img").querySelector(".jh-use"));
    const card = await table.alice.renderMessage((await table.shoot(table.alice, 4)).id);
    await table.act(table.alice, "g", "grab", { target: "w" });
    for (const element of [sheet, table.dialog(table.alice), card]) expect(textOf(element)).toContain(evil);
    expect(table.alice.window.document.querySelector(".evil")).toBeNull();
    expect(warningsOf(table.alice)).toEqual([expect.stringMatching(/^&lt;img/)]);
  });
});
