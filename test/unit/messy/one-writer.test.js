import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { ALICE, apiOf, GM_ALONE, mine, ones, read, settled, step, SYSTEM_ID, warningsOf } from "./common.js";

const BURNER = { ...FIREFIGHT, a: { type: "explorer", owner: "alice", at: [0, 9] } };

inBothVersions("a GM in two tabs", (setTable) => {
  test("each step, turn, change by hand and hour is seen to once, whichever tab it comes from", async () => {
    const table = await setTable(BURNER, ALICE);
    const { gm, alice } = table;
    const twin = await table.join("gm");
    const card = await table.shoot(alice, 6);
    await table.press(gm, card, "apply");
    expect([table.wounds("w"), table.item("g", "lasgun").system.loaded, mine(gm, card).system.serial]).toEqual([
      6,
      table.item("g", "lasgun").system.capacity - 1,
      2,
    ]);

    await table.act(twin, null, "afflict", { target: "w", condition: "burning" });
    await table.startCombat(["g", "w"]);
    await table.turn(twin);
    expect(table.wounds("w")).toBe(7);
    for (const tab of [gm, twin]) await settled(table, tab.typeInBar(table.token("w", tab), "-4"));
    await settled(table, gm.typeInBar(table.token("a"), "0"));
    await table.act(gm, null, "wait", { amount: 600 });
    expect(gm.game.messages.map(({ system }) => system.action)).toEqual([
      "attack",
      "afflict",
      "end-turn",
      "by-hand",
      "by-hand",
      "end-wait",
    ]);
    expect(table.actor("w").effects.filter(({ statuses }) => statuses.has("critical"))).toHaveLength(1);
  });

  test("the older tab takes over when the newer one is gone, with or without a goodbye", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const { alice } = table;
    for (const [index, goodbye] of [true, false].entries()) {
      const twin = await table.join("gm");
      if (goodbye) twin.window.dispatchEvent(new twin.window.Event("pagehide"));
      await table.world.settle();
      await twin.disconnect();
      expect(await step(table, alice, "apply", await table.shoot(alice, 6))).toBe(true);
      expect(table.wounds("w")).toBe(6 * (index + 1));
    }
    expect(warningsOf(alice)).toEqual([]);
  });

  test("a step that the leading tab drops in the middle of is finished once by the other", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const card = await table.shoot(table.alice, 6);
    (await table.join("gm")).dropAfterWrites(2);
    await step(table, table.alice, "apply", card);
    expect(table.wounds("w")).toBe(6);
    await step(table, table.alice, "undo", await table.shoot(table.alice, 1));
    expect([table.wounds("w"), mine(table.gm, card).system.status]).toEqual([6, "applied"]);
  }, 60_000);

  test("a drag is counted once, also after the other tab has changed that token", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const twin = await table.join("gm");
    await table.startCombat(["g", "w"]);
    await settled(table, table.token("g", twin).update({ name: "Gee" }));
    await table.drag(table.gm, "g", [1, 0]);
    expect(table.gm.game.messages.map(({ system }) => system.action)).toEqual(["move"]);
  });
});

inBothVersions("a card whose GM is gone", (setTable) => {
  test.each([
    ["demoted", (user) => user.update({ role: 1 })],
    ["deleted", (user) => user.delete()],
  ])("stays usable when that GM is %s, and so do the GM's own", async (_how, change) => {
    const table = await setTable(FIREFIGHT, ALICE);
    const cards = [await table.shoot(table.alice, 6), await table.shoot(table.gm, 2)];
    await table.gm.disconnect();
    table.gm = await table.join("gm2");
    await settled(table, change(table.gm.game.users.get(table.world.userId("gm"))));
    table.gm = await table.gm.reload();
    for (const card of cards) expect(await step(table, table.alice, "apply", card)).toBe(true);
    expect(table.wounds("w")).toBe(8);
  });

  async function withLostSeals() {
    const table = await setTable(FIREFIGHT, ALICE);
    const cards = [await table.shoot(table.alice, 6), await table.shoot(table.alice, 2)];
    const own = await table.act(table.alice, "g", "aim");
    const { seals } = table.gm.game.user.flags[SYSTEM_ID];
    const emptied = Object.fromEntries(Object.keys(seals).map((shelf) => [shelf, ""]));
    await table.gm.game.user.update({ flags: { [SYSTEM_ID]: { seals: emptied } } });
    await settled(table, table.gm.game.settings.set(SYSTEM_ID, "seals", {}));
    return { table, cards, own };
  }

  test("with its seal lost, it warns, works for the GM unasked, and waits for the GM if it touches others", async () => {
    const { table, cards, own } = await withLostSeals();
    const { gm, alice } = table;
    expect(await read(alice, cards[0])).toContain("Not checked");
    expect(await read(alice, own)).not.toContain("Not checked");
    expect(await step(table, alice, "undo", own)).toBe(true);
    expect(await step(table, alice, "apply", cards[0])).toBe(false);
    expect([table.wounds("w"), warningsOf(alice)]).toEqual([0, [expect.stringContaining("Ask the GM to press it")]]);
    await table.press(gm, cards[0], "apply");
    expect([table.wounds("w"), await step(table, alice, "undo", cards[0])]).toEqual([6, true]);
  });

  test("Accept all makes every such card sound", async () => {
    const { table, cards } = await withLostSeals();
    expect(await table.buttons(table.alice, cards[0])).not.toContain("acceptAll");
    await table.press(table.gm, cards[0], "acceptAll");
    expect(await read(table.alice, cards[1])).not.toContain("Not checked");
    expect([await step(table, table.alice, "apply", cards[1]), table.wounds("w")]).toEqual([true, 2]);
  });

  test("Undo does not skip an unverified card that has built on the one undone", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const { gm, alice } = table;
    const hurt = await table.act(gm, null, "damage", { target: "g", amount: 6 });
    const healed = await table.act(alice, null, "heal", { target: "g", amount: 4 });
    await settled(table, gm.game.user.update({ flags: { [SYSTEM_ID]: { seals: { [healed.id[0]]: "" } } } }));
    expect(await step(table, alice, "undo", hurt)).toBe(false);
    for (const card of [hurt, healed]) expect(await step(table, gm, "undo", card)).toBe(true);
    expect(table.wounds("g")).toBe(0);
  });
});

inBothVersions("what the writer keeps", (setTable) => {
  test("a deleted card's step is not made again once the user who deleted it is deleted", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const card = await table.shoot(table.alice, 6);
    await step(table, table.alice, "apply", card);
    await settled(table, card.delete());
    await table.alice.disconnect();
    await table.actor("w").update({ system: { wounds: 0 } });
    await settled(table, table.gm.game.users.get(table.world.userId("alice")).delete());
    table.gm = await settled(table, table.gm.reload());
    expect(table.wounds("w")).toBe(0);
  });

  test("a module's veto keeps one effect, and time passes for the bearer's others and for everyone else", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const { gm, actor } = table;
    await table.startCombat(["g", "w"]);
    for (const [target, id] of [
      ["g", "slowed"],
      ["g", "weakened"],
      ["w", "slowed"],
    ])
      await table.act(gm, null, "afflict", { target, condition: { id, until: "rounds", rounds: 1 } });
    gm.window.Hooks.on("preDeleteActiveEffect", ({ parent, name }) => parent !== actor("g") || name !== "Slowed");
    for (let turn = 0; turn < 6; turn++) await table.turn(gm);
    expect([[...actor("g").statuses], [...actor("w").statuses]]).toEqual([["slowed"], []]);
    expect(warningsOf(gm)).toEqual([expect.stringContaining("A module kept “Slowed” from changing")]);
  });

  test("a card made with no GM online loses its proof once it is sealed", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    await table.gm.disconnect();
    const card = await table.shoot(table.alice, 6);
    expect(card.system.proof).not.toBe("");
    table.gm = await table.join("gm");
    expect([card.system.proof, await step(table, table.alice, "apply", card)]).toEqual(["", true]);
  });

  test("the ledger is folded, and keeps its total and a player's entry", async () => {
    const table = await setTable(BURNER, ALICE);
    const { gm, alice } = table;
    await table.gm.disconnect();
    await table.act(alice, "a", "roll", { skill: "force", pray: true, dice: ones });
    table.gm = await table.join("gm");
    const { settings } = table.gm.game;
    const old = Array.from({ length: 300 }, (_, n) => ({ id: `n${n}`, time: Date.now() + n, by: 1, why: "" }));
    await settings.set(SYSTEM_ID, "darknessLedger", [...settings.get(SYSTEM_ID, "darknessLedger"), ...old]);
    await table.act(table.gm, null, "darkness", { amount: 2 });
    expect([apiOf(alice).darkness(), gm.isOnline()]).toEqual([303, false]);
    expect(settings.get(SYSTEM_ID, "darknessLedger").length).toBeLessThan(60);
  });

  test("a player can't undo an attack that the GM has bought a reroll for", async () => {
    const table = await setTable(
      { a: { ...BURNER.a, at: [0, 0] }, n: { entry: "soldier", at: [3, 0], kit: ["carbine"] } },
      ALICE,
    );
    await table.act(table.gm, null, "darkness", { amount: 3 });
    const dice = (purpose, count) => Array(count).fill(purpose === "reroll" ? 6 : 1);
    const card = await table.act(table.gm, "n", "attack", {
      target: "a",
      with: "carbine",
      pray: true,
      spend: {},
      dice,
    });
    expect([await step(table, table.alice, "undo", card), apiOf(table.gm).darkness()]).toEqual([false, 2]);
  });

  test("a player can't undo the GM's Darkness spend", async () => {
    const table = await setTable({ a: { type: "explorer", owner: "alice", kit: ["pistol"] } }, ALICE);
    await table.act(table.gm, null, "darkness", { amount: 3 });
    const jam = await table.act(table.gm, null, "darkness", { option: "jam", target: "a" });
    expect(await table.buttons(table.alice, jam)).not.toContain("undo");
    expect([await step(table, table.alice, "undo", jam), table.item("a", "pistol").system.jammed]).toEqual([
      false,
      true,
    ]);
  });
});
