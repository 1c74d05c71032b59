// What users of other systems keep reporting, each shown not to happen here.
import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, rowOf, textOf, warningsOf } from "./table.js";

const BOB_IS_THE_TARGET = { ...FIREFIGHT, w: { ...FIREFIGHT.w, owner: "bob" } };

inBothVersions("faults", (setTable) => {
  test.each(["alice", "bob", "gm"])("1: Apply and Undo work for %s, as author, target or GM", async (user) => {
    const table = await setTable(BOB_IS_THE_TARGET);
    const card = await table.shoot(table.alice, 6);
    await table.press(table[user], card, "apply");
    expect(table.wounds("w")).toBe(6);
    await table.press(table[user], card, "undo");
    expect([table.wounds("w"), table.item("g", "lasgun").system.loaded]).toEqual([0, 15]);
    expect(warningsOf(table[user])).toEqual([]);
  });

  test("1: a bystander is shown no button, and the GM's client refuses their request", async () => {
    const table = await setTable();
    const card = await table.shoot(table.alice, 6);
    expect(await table.buttons(table.bob, card)).toEqual([]);
    expect(await table.bob.game.system.api.apply(table.bob.game.messages.get(card.id))).toBe(false);
    expect(warningsOf(table.bob)).toEqual(["That is for someone else to press."]);
    expect(table.wounds("w")).toBe(0);
  });

  test("2: with two GMs online, an Apply and a turn's burning each happen once", async () => {
    const table = await setTable();
    const second = await table.join("gm2");
    await table.press(table.alice, await table.shoot(table.alice, 6), "apply");
    await table.press(second, await table.shoot(second, 2), "apply");
    expect(table.wounds("w")).toBe(8);
    await table.act(table.gm, null, "afflict", { target: "w", condition: "burning" });
    await table.startCombat();
    await table.turn(second);
    expect(table.wounds("w")).toBe(9);
    expect(table.gm.game.messages.filter(({ system }) => system.action === "end-turn")).toHaveLength(1);
  });

  test("3: Apply pressed twice, and by two people at once, applies once", async () => {
    const table = await setTable();
    const card = await table.shoot(table.alice, 6);
    const presses = [table.alice, table.alice, table.gm, table.gm].map(({ game }) =>
      game.system.api.apply(game.messages.get(card.id)),
    );
    expect((await Promise.all(presses)).filter(Boolean)).toHaveLength(1);
    await table.world.settle();
    expect(table.wounds("w")).toBe(6);
  });

  test("3: the second click of a double click doesn't press the Undo that has taken Apply's place", async () => {
    const table = await setTable();
    const card = await table.shoot(table.alice, 6);
    await table.press(table.alice, card, "apply");
    await table.click((await table.alice.renderMessage(card.id)).querySelector('[data-card="undo"]'), { detail: 2 });
    expect(table.wounds("w")).toBe(6);
  });

  test("3: a double click on a weapon or on Roll rolls once", async () => {
    const table = await setTable();
    const sheet = await table.openSheet(table.actor("g", table.alice));
    table.alice.target(table.token("w"));
    const lasgun = () => rowOf(sheet, "Lasgun").querySelector(".jh-use");
    await Promise.all([table.click(lasgun(), { shiftKey: true }), table.click(lasgun(), { shiftKey: true })]);
    await table.click(lasgun(), { shiftKey: true, detail: 2 });
    expect(table.gm.game.messages.size).toBe(1);
    await table.click(lasgun());
    const roll = table.dialog(table.alice).querySelector("[type=submit]");
    await Promise.all([table.click(roll), table.click(roll)]);
    expect([table.gm.game.messages.size, table.item("g", "lasgun").system.loaded]).toEqual([2, 13]);
  });

  test.each([
    ["gm", { alice: true, bob: false, gm: true }],
    ["blind", { alice: false, bob: false, gm: true }],
    ["self", { alice: true, bob: false, gm: false }],
  ])("4: a %s roll shows nothing to those who may not see it", async (mode, sees) => {
    const table = await setTable(BOB_IS_THE_TARGET);
    const card = await table.shoot(table.alice, 7, { mode });
    for (const [user, visible] of Object.entries(sees)) {
      const html = (await table[user].renderMessage(card.id)).outerHTML;
      expect(/jh-card|Lasgun|Success|wounds|data-card/.test(html), user).toBe(visible);
    }
    expect(await table.bob.game.system.api.apply(table.bob.game.messages.get(card.id))).toBe(false);
  });

  test("4: the mode chosen under the chat is obeyed, and a blind cast doesn't show on the sheet", async () => {
    const table = await setTable({ w: { role: "winx", owner: "alice", at: [0, 0], kit: ["chameleon"] } });
    const { game } = table.alice;
    await game.settings.set(
      "core",
      ...(game.release.generation < 14 ? ["rollMode", "blindroll"] : ["messageMode", "blind"]),
    );
    const card = await table.act(table.alice, "w", "chameleon", { dice: { cast: [8] } });
    expect([card.blind, table.actor("w").effects.size]).toEqual([true, 0]);
    await table.press(table.gm, card, "apply");
    expect(table.actor("w").effects.size).toBe(1);
  });

  test("4: a hidden token's cards are for the GM, until it does something to a player's creature", async () => {
    const table = await setTable();
    await table.token("w").update({ hidden: true });
    const aim = await table.act(table.gm, "w", "aim");
    const shot = await table.act(table.gm, "w", "attack", { with: "fairy-wand", target: "g" });
    const isShown = async ({ id }) => !!(await table.alice.renderMessage(id))?.querySelector(".jh-card");
    expect([await isShown(aim), await isShown(shot)]).toEqual([false, true]);
  });

  test("5: two tokens of one actor keep their own wounds, states and ammunition", async () => {
    const table = await setTable({
      g: { ...FIREFIGHT.g, linked: false },
      g2: { twinOf: "g", at: [0, 4] },
      w: { ...FIREFIGHT.w, linked: false, system: { wounds: 5 } },
      w2: { twinOf: "w", at: [8, 4] },
    });
    await table.press(table.alice, await table.shoot(table.alice, 9), "apply");
    const state = (actor) => [actor.system.wounds, actor.statuses.has("critical")];
    expect([table.actor("w"), table.actor("w2"), table.bases.w].map(state)).toEqual([
      [14, true],
      [5, false],
      [5, false],
    ]);
    const rounds = (actor) => actor.items.find(({ type }) => type === "weapon").system.loaded;
    expect([table.actor("g"), table.actor("g2"), table.bases.g].map(rounds)).toEqual([14, 15, 15]);
  });

  test("6: submitting an unchanged sheet changes nothing, even while a stat is lowered", async () => {
    const table = await setTable({
      ...FIREFIGHT,
      w: { ...FIREFIGHT.w, kit: ["fairy-wand", "alluring-form", "summon-creatures", "cupcake", "ammunition"] },
      tank: { entry: "chimera" },
      bank: { entry: "rampart" },
    });
    await table.press(table.gm, await table.shoot(table.gm, 2, { riders: ["trip"] }), "apply");
    expect(table.actor("w").system.current.endurance).toBe(2);
    const writes = table.world.writes.length;
    const items = [...table.actor("w").items, ...table.actor("g").items];
    for (const document of [table.actor("w"), table.actor("tank"), table.actor("bank"), ...items]) {
      const name = (await table.openSheet(document)).querySelector("[name=name]");
      await table.type(name, name.value);
    }
    expect(table.world.writes.slice(writes).map(({ data }) => data)).toEqual([]);
  });

  test("7: a prayer's reroll spends neither the action points nor the quick shot again", async () => {
    const table = await setTable({
      a: { type: "explorer", owner: "alice", at: [0, 0], kit: ["pistol"] },
      n: { entry: "soldier", at: [5, 0] },
    });
    await table.startCombat();
    for (const pointsLeft of [2, 1]) {
      const card = await table.act(table.alice, "a", "attack", {
        target: "n",
        maneuver: "quick",
        dice: { pool: [1, 2] },
      });
      await table.press(table.alice, card, "accept");
      expect([
        await table.gm.game.system.api.actionPoints(table.actor("a")),
        table.item("a", "pistol").system.loaded,
      ]).toEqual([pointsLeft, true]);
    }
    expect(table.gm.game.system.api.darkness()).toBe(2);
  });

  test.each([
    ["before", 0, [true, true, false, false]],
    ["during", 1, [false, true, false, false]],
    ["after", 2, [false, false, true, true]],
  ])("8: “end of turn” is the victim's when it is applied %s that turn", async (_when, appliedIn, expected) => {
    const table = await setTable({ ...FIREFIGHT, c: { role: "cleric", at: [0, 3] } });
    await table.startCombat(["g", "w", "c"]);
    const weakened = [];
    for (let turn = 0; turn < 4; turn++) {
      const condition = { id: "weakened", until: "end-of-turn", source: table.uuids.g };
      if (turn === appliedIn) await table.act(table.gm, null, "afflict", { target: "w", condition });
      weakened.push(table.actor("w").statuses.has("weakened"));
      await table.turn(table.gm);
    }
    expect(weakened).toEqual(expected);
    expect(table.actor("w").statuses.has("weakened")).toBe(appliedIn === 2);
    await table.turn(table.gm);
    expect(table.actor("w").statuses.has("weakened")).toBe(false);
  });

  test("10: damage goes to the target on the card, whoever is selected or targeted by then", async () => {
    const table = await setTable({ ...FIREFIGHT, p: { role: "pegasus", at: [4, 4] } });
    const card = await table.shoot(table.alice, 6);
    for (const client of [table.alice, table.gm]) {
      client.control(table.token("g"));
      client.target(table.token("p"));
    }
    await table.press(table.alice, card, "apply");
    expect(["g", "w", "p"].map((name) => table.wounds(name))).toEqual([0, 6, 0]);
  });

  test("11: each modifier is named with a tick box, and unticking it changes the odds and the roll", async () => {
    const table = await setTable({
      i: { role: "inquisitor", owner: "alice", at: [0, 0], kit: ["laspistol"] },
      w: FIREFIGHT.w,
    });
    await table.act(table.alice, "i", "aim", { full: true });
    table.alice.target(table.token("w"));
    await table.click(
      rowOf(await table.openSheet(table.actor("i", table.alice)), "Laspistol").querySelector(".jh-use"),
    );
    const dialog = table.dialog(table.alice);
    const ticks = () => [...dialog.querySelectorAll(".jh-modifiers label")];
    expect(ticks().map(textOf)).toEqual(["Hatred+1", "Aim+2"]);
    expect(textOf(dialog.querySelector(".jh-odds strong"))).toBe("70%");
    await table.click(ticks()[1].querySelector("input"));
    expect(textOf(dialog.querySelector(".jh-odds strong"))).toBe("50%");
    await table.click(dialog.querySelector("[type=submit]"));
    expect(table.lastCard().system.tests[0].modifier).toBe(1);
    expect(table.actor("i").effects.map(({ name }) => name)).toEqual(["Aim"]);
  });

  test("13: one card reads in each viewer's language, with no Latin letter for the Russian", async () => {
    const cast = { g: FIREFIGHT.g, фея: FIREFIGHT.w };
    const table = await setTable(cast, { langs: { bob: "ru" } });
    const card = await table.shoot(table.alice, 2, { target: "фея", riders: ["trip"] });
    const read = async (client) => textOf((await client.renderMessage(card.id)).querySelector(".jh-card"));
    expect(await read(table.alice)).toMatch(/Lasgun.*Success.*2 wounds/);
    expect(await read(table.bob)).toMatch(/^[^a-z]*Лазган[^a-z]*Успех[^a-z]*2 раны[^a-z]*$/i);
  });
});
