import { expect, test, vi } from "vitest";
import { inBothVersions, textOf, warningsOf } from "../play/table.js";
import { looting, RAID } from "./looters.js";

const EVERYONE = Object.keys(RAID);

inBothVersions("the loot card", (setTable) => {
  async function afterTheRaid(cast = RAID, options) {
    const table = looting(await setTable(cast, options));
    await table.startCombat();
    await table.kill("raider", "twin");
    await table.endBattle();
    return table;
  }

  test("is not posted for a battle that leaves nothing but friends' things", async () => {
    const friend = { ...RAID.raider, at: [2, 2], disposition: 1 };
    const table = looting(await setTable({ ...RAID, friend }, { players: [] }));
    await table.startCombat();
    await table.kill("friend", "bo");
    await table.endBattle();
    expect(table.lootCards()).toEqual([]);
  });

  test("lists each twin's things and money, and what was dropped, and saves them as text", async () => {
    const table = looting(await setTable(RAID));
    await table.startCombat();
    await table.act(table.alice, "ada", "drop", { with: "pistol" });
    await table.kill("raider");
    await table.act(table.gm, null, "damage", { target: "twin", amount: 99 });
    await table.endBattle();
    const ofOne = ["Carbine Take", "Medkit ×2 Take", "Money 101 Take"];
    expect(await table.rows(table.bob)).toEqual(["Pistol Take", ...ofOne, ...ofOne]);
    expect(table.lootCards().map(({ content }) => content)).toEqual([expect.stringContaining("twin: 101 in money")]);
    await table.pressFooter(table.bob, "all");
    expect(table.holdings("bo", "twin")).toEqual([[202, "carbine", "carbine", "medkit 4"], [0]]);
    await table.pressRow(table.alice, "take", "ada", "pistol");
    expect([table.item("ada", "pistol").system.carry, (await table.rows(table.bob))[0]]).toEqual([
      "stowed",
      "Pistol Taken by ada",
    ]);
    expect(textOf(await table.card(table.gm))).toContain("Nothing is left");
    await table.pressRow(table.bob, "undo", "twin");
    expect(table.holdings("bo", "raider", "twin")).toEqual([[0], ...Array(2).fill([101, "carbine", "medkit 2"])]);
  });

  test("says on everyone's card who took a row, and only the taker and the GM can undo it", async () => {
    const table = await afterTheRaid();
    const { alice, bob } = table;
    const bobs = await table.card(bob);
    const row = () => table.rowIn(bobs, "twin", "carbine");
    await table.pressRow(alice, "take", "twin", "carbine");
    expect([table.goods("ada"), table.goods("raider")]).toEqual([
      ["carbine", "pistol"],
      ["carbine", "medkit 2"],
    ]);
    await vi.waitFor(() => expect(textOf(row())).toBe("Carbine Taken by ada"), 5000);
    expect(row().querySelector("button")).toBe(null);
    expect((await bob.renderMessage(table.lastCard().id)).style.display).toBe("none");
    await table.pressRow(alice, "undo", "twin", "carbine");
    await vi.waitFor(() => expect(textOf(row())).toBe("Carbine Take"), 5000);
    expect([table.goods("ada"), table.item("twin", "carbine").system.carry]).toEqual([["pistol"], "held"]);
  });

  test.each([
    ["an item", "carbine", 0],
    ["a stack", "medkit", 0],
    ["a purse", undefined, 101],
  ])("gives %s to one of two who press at once, and tells the other", async (_what, identifier, money) => {
    const table = await afterTheRaid();
    const players = [table.alice, table.bob];
    const rows = await Promise.all(
      players.map(async (each) => table.rowIn(await table.card(each), "twin", identifier)),
    );
    await Promise.all(rows.map((row) => table.click(row.querySelector("button"))));
    expect(table.money("ada") + table.money("bo")).toBe(10 + money);
    expect(table.actor("ada").items.size + table.actor("bo").items.size).toBe(identifier ? 2 : 1);
    expect(players.flatMap(warningsOf)).toEqual([expect.stringContaining("no longer there to take")]);
    expect(table.gm.game.messages.filter(({ system }) => system.status === "pending")).toEqual([]);
  });

  test("splits the money to the last coin, and won't undo a share that is spent", async () => {
    const table = await afterTheRaid({ ...RAID, cy: { type: "explorer", owner: "bob", at: [0, 2] } });
    const purses = () => [...EVERYONE, "cy"].map(table.money);
    await table.pressFooter(table.bob, "split");
    expect(purses()).toEqual([78, 67, 0, 0, 67]);
    expect((await table.rows(table.alice))[2]).toBe("Money 101 Split among ada, bo, cy");
    await table.actor("bo").update({ "system.money": 5 });
    await table.pressRow(table.alice, "undo", "raider");
    expect([purses(), warningsOf(table.alice).length]).toEqual([[78, 5, 0, 0, 67], 1]);
    await table.actor("bo").update({ "system.money": 67 });
    await table.pressRow(table.alice, "undo", "raider");
    expect(purses()).toEqual([10, 0, 101, 101, 0]);
  });

  test("lets the GM and an owner of several pick whom, the stash too", async () => {
    const table = await afterTheRaid({ ...RAID, stash: { type: "crew", owner: "bob" } });
    const choices = async (client) => [...(await table.card(client)).querySelectorAll("option")].map(textOf);
    expect([await choices(table.alice), await choices(table.gm)]).toEqual([[], ["ada", "bo", "stash"]]);
    await table.type((await table.card(table.bob)).querySelector("select"), table.uuids.stash);
    await table.pressFooter(table.bob, "all");
    expect(table.holdings("stash", "bo")).toEqual([[202, "carbine", "carbine", "medkit 4"], [0]]);
  });

  test("follows a body that is looted by hand, edited or deleted", async () => {
    const table = await afterTheRaid();
    const { alice } = table;
    const stale = await table.card(alice);
    const takeCarbine = table.rowIn(stale, "raider", "carbine").querySelector("button");
    await table.act(table.bob, "bo", "pick-up", { with: "carbine" });
    await table.item("raider", "medkit").update({ "system.quantity": 1 });
    await table.actor("raider").update({ "system.money": 40 });
    await table.token("twin").delete();
    await table.world.settle();
    expect(await table.rows(alice)).toEqual([
      ...["Carbine Taken by bo", "Medkit Take", "Money 40 Take"],
      ...["Carbine", "Medkit ×2", "Money 101"].map((row) => `${row} No longer there`),
    ]);
    await table.click(takeCarbine);
    await table.pressFooter(alice, "all");
    expect(table.holdings("ada", "raider")).toEqual([[50, "medkit 1", "pistol"], [0]]);
  });

  test("refuses the Undo of a take whose body or taker is deleted, so that nothing is lost or made", async () => {
    const table = await afterTheRaid();
    await table.pressRow(table.alice, "take", "raider");
    await table.pressRow(table.bob, "take", "twin");
    await table.token("raider").delete();
    await table.actor("bo").delete();
    await table.pressRow(table.alice, "undo", "raider");
    await table.pressRow(table.gm, "undo", "twin");
    expect([table.money("ada"), table.money("twin")]).toEqual([111, 0]);
    expect([table.alice, table.gm].flatMap(warningsOf)).toEqual(Array(2).fill(expect.stringContaining("deleted")));
  });

  test("keeps a hidden body from the players until it is revealed", async () => {
    const table = await afterTheRaid({ ...RAID, twin: { ...RAID.twin, token: { hidden: true } } });
    const { alice, gm } = table;
    expect((await table.card(alice)).outerHTML + table.lootCards()[0].content).not.toMatch(
      new RegExp(`twin|${table.token("twin").id}`),
    );
    expect([(await table.rows(alice)).length, (await table.rows(gm)).length]).toEqual([3, 6]);
    await table.pressFooter(gm, "all");
    expect(await table.act(alice, "ada", "take-loot", { source: "twin" })).toBe(null);
    expect(table.holdings("twin")).toEqual([[101, "carbine", "medkit 2"]]);
    await table.token("twin").update({ hidden: false });
    await table.world.settle();
    expect((await table.rows(alice)).slice(3)).toEqual(["Carbine Take", "Medkit ×2 Take", "Money 101 Take"]);
  });

  test("is for the GM alone if every body is hidden", async () => {
    const hidden = (name) => ({ ...RAID[name], token: { hidden: true } });
    const table = await afterTheRaid({ ...RAID, raider: hidden("raider"), twin: hidden("twin") }, { players: [] });
    expect([...table.lootCards()[0].whisper]).toEqual(table.gm.game.users.filter((u) => u.isGM).map(({ id }) => id));
    await table.token("twin").update({ hidden: false });
    await table.endBattle();
    expect(table.lootCards().map(({ whisper }) => whisper.length > 0)).toEqual([true, false]);
  });

  test("queues a take with no GM online, and keeps its rows from the next player", async () => {
    const table = await afterTheRaid(RAID);
    const { alice, bob } = table;
    await table.gm.disconnect();
    await table.world.settle();
    await table.pressFooter(alice, "all");
    const loot = await bob.renderMessage(bob.game.messages.find(({ system }) => system.action === "loot").id);
    expect([loot.querySelector('[data-loot="take"]'), loot.textContent]).toEqual([
      null,
      expect.stringContaining("Queued for ada"),
    ]);
    table.gm = await table.join("gm");
    expect(table.money("ada")).toBe(212);
  });

  test("refuses a late Apply once the body is up again", async () => {
    const table = looting(await setTable(RAID, { players: ["alice"] }));
    const blow = await table.act(table.gm, null, "damage", { target: "raider", amount: 99 });
    const take = await table.act(table.alice, "ada", "take-loot");
    for (const card of [take, blow]) await table.undo(table.gm, card);
    expect(await table.gm.game.system.api.apply(table.gm.game.messages.get(take.id), { force: true })).toBe(false);
    expect(table.holdings("ada", "raider")).toEqual([
      [10, "pistol"],
      [101, "carbine", "medkit 2"],
    ]);
  });

  test("stays as it is when End battle is undone and pressed again", async () => {
    const table = await afterTheRaid();
    const ending = table.gm.game.messages.find(({ system }) => system.action === "end-battle");
    await table.pressRow(table.alice, "take", "raider");
    expect(await table.undo(table.gm, ending)).toBe(true);
    await table.endBattle();
    await table.pressFooter(table.bob, "all");
    expect([table.lootCards().length, EVERYONE.map(table.money)]).toEqual([1, [111, 101, 0, 0]]);
  });

  test("works from another scene, and not in the next fight", async () => {
    const table = await afterTheRaid(RAID, { players: ["alice"] });
    const combat = await table.startCombat(["ada", "bo"]);
    await table.pressRow(table.alice, "take", "raider");
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("is in a fight")]);
    await combat.delete();
    await table.world.settle();
    const next = await table.gm.window.Scene.create({ name: "Next", active: true });
    await next.createEmbeddedDocuments("Token", [table.token("ada").toObject()]);
    await table.token("ada").delete();
    await table.world.settle();
    await table.pressFooter(table.alice, "all");
    expect(table.holdings("ada")).toEqual([[212, "carbine", "carbine", "medkit 4", "pistol"]]);
  });

  test("in Junk fills the free slots and leaves the rest, in the viewer's language", async () => {
    const cast = {
      g: { role: "guardsman", owner: "alice", at: [0, 0], kit: ["knife"] },
      w: { role: "winx", at: [8, 0], kit: ["sword", "ammunition", "ammunition", "ammunition"], linked: false },
    };
    const table = looting(await setTable(cast, { players: ["alice"], langs: { alice: "ru" } }));
    await table.startCombat();
    await table.kill("w");
    await table.endBattle();
    await table.pressFooter(table.alice, "all");
    expect(["g", "w"].map((name) => table.item(name, "ammunition").system.quantity)).toEqual([1, 2]);
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("не хватило места")]);
    expect((await table.rows(table.alice))[1]).toMatch(/×2 Взять Забирает: g ×1$/);
    await table.pressRow(table.alice, "undo", "w", "sword");
    expect([table.item("g", "ammunition"), table.item("w", "ammunition").system.quantity]).toEqual([undefined, 3]);
  });
});

inBothVersions("picking up from the fallen in Horizon", (setTable) => {
  test("needs no options beside a body, and tells twins apart in the dialog", async () => {
    const table = looting(await setTable({ ...RAID, twin: { ...RAID.twin, at: [1, 1] } }, { players: ["alice"] }));
    const { alice } = table;
    await table.kill("raider", "twin");
    await table.click((await table.openSheet(table.actor("ada", alice))).querySelector('[data-do="pick-up"]'));
    const choices = [...table.dialog(alice).querySelectorAll("input[name=with]")];
    expect(new Set(choices.map(({ value }) => value)).size).toBe(4);
    await table.click(choices[2]);
    await table.submit(alice);
    await table.act(alice, "ada", "pick-up");
    expect(["ada", "raider", "twin"].map(table.goods)).toEqual([
      ["carbine", "carbine", "pistol"],
      ["medkit 2"],
      ["medkit 2"],
    ]);
  });
});
