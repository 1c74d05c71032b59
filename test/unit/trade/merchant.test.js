import fc from "fast-check";
import { expect, test } from "vitest";
import { inBothVersions, rowOf, textOf, warningsOf } from "../play/table.js";
import { BAZAAR, trading } from "./market.js";

const START = [[1000], [1000], [300, "medkit 3", "pistol"]];

inBothVersions("a merchant", (setTable) => {
  async function seat(options) {
    const table = trading(await setTable(BAZAAR, options));
    if (!options?.closed) await table.actor("shop").update({ ownership: { default: 1 } });
    await table.world.settle();
    return Object.assign(table, {
      all: () => table.holdings("ada", "bo", "shop"),
      buy: (client, name, ware, amount) => table.act(client, name, "buy", { target: "shop", with: ware, amount }),
      sell: (client, name, ware, amount) => table.act(client, name, "sell", { target: "shop", with: ware, amount }),
    });
  }

  test("the GM opens the shop, and a player buys and sells back with one click each", async () => {
    const table = await seat({ players: ["alice"], closed: true });
    const { gm, alice } = table;
    expect(await table.buy(alice, "ada", "pistol")).toBeNull();
    alice.notifications.length = 0;
    await table.click((await table.openSheet(table.actor("shop"))).querySelector('[data-do="open"]'));
    const sheet = await table.openSheet(table.actor("shop", alice));
    const deal = (side) => rowOf(sheet.querySelector(side), "Pistol")?.querySelector(".jh-deal");
    expect([textOf(deal(".jh-stock")), sheet.querySelector('[name="system.money"]')]).toEqual(["Buy for 400", null]);
    await table.click(deal(".jh-stock"));
    await expect.poll(table.all).toEqual([[600, "pistol"], [1000], [700, "medkit 3"]]);
    await expect.poll(() => deal(".jh-goods") && textOf(deal(".jh-goods"))).toBe("Sell for 200");
    await table.click(deal(".jh-goods"));
    await expect.poll(table.all).toEqual([[800], [1000], [500, "medkit 3", "pistol"]]);
    expect([gm, alice].flatMap(warningsOf)).toEqual([]);
  });

  test("a shop that is shared with one player says that it is open, and Close shuts that player out too", async () => {
    const table = await seat({ players: ["alice"], closed: true });
    const { alice, world } = table;
    await table.actor("shop").update({ ownership: { [world.userId("alice")]: 1 } });
    const sheet = await table.openSheet(table.actor("shop"));
    await table.click(sheet.querySelector('[data-do="close"]'));
    expect(await table.buy(alice, "ada", "pistol")).toBeNull();
    await table.click(sheet.querySelector('[data-do="open"]'));
    await table.buy(alice, "ada", "pistol");
    expect(table.goods("ada")).toEqual(["pistol"]);
    expect((await table.openSheet(table.actor("shop", alice))).classList.contains("jh-limited")).toBe(false);
  });

  test("a stack from an older world, which has no price, still joins a priced one, by hand or from a body", async () => {
    const table = await seat({ players: [] });
    for (const name of ["ada", "bo"]) await table.buy(table.gm, name, "medkit");
    await table.item("bo", "medkit").update({ system: { price: 0 } });
    await table.act(table.gm, "ada", "hand-over", { target: "bo", with: "medkit" });
    expect(table.goods("bo")).toEqual(["medkit 2"]);
    await table.buy(table.gm, "ada", "medkit");
    await table.act(table.gm, null, "damage", { target: "bo", amount: 99 });
    await table.act(table.gm, "ada", "take-loot", { source: "bo" });
    expect(table.goods("ada")).toEqual(["medkit 3"]);
  });

  test("what has been used joins no fresh stack, whether it is given or handed over", async () => {
    const table = await seat({ players: [] });
    const { api } = table.gm.game.system;
    for (const name of ["ada", "bo"]) await api.give(table.actor(name), "medkit");
    await table.item("ada", "medkit").update({ system: { spent: 1 } });
    await table.act(table.gm, "ada", "hand-over", { target: "bo", with: "medkit" });
    expect(table.goods("bo")).toEqual(["medkit 1", "medkit 1"]);
    await table.item("bo", "medkit").delete();
    await api.give(table.actor("bo"), "medkit");
    expect(table.goods("bo")).toEqual(["medkit 1", "medkit 1"]);
  });

  test("parts of a stack change hands, join up again, and are undone in any order", async () => {
    const table = await seat();
    const { alice, bob, gm } = table;
    const cards = [
      await table.buy(alice, "ada", "medkit"),
      await table.buy(bob, "bo", "medkit"),
      await table.buy(alice, "ada", "medkit"),
    ];
    expect(table.all()).toEqual([
      [500, "medkit 2"],
      [750, "medkit 1"],
      [1050, "pistol"],
    ]);
    for (const index of [1, 0, 2]) await table.press(gm, cards[index], "undo");
    expect([table.holdings("ada", "bo"), table.money("shop"), warningsOf(gm)]).toEqual([START.slice(0, 2), 300, []]);
    expect(table.goods("shop")).toEqual(["medkit 3", "pistol"]);
  });

  test("two players can't buy the one pistol, even with no GM online", async () => {
    const table = await seat();
    const { alice, bob } = table;
    await table.gm.disconnect();
    const cards = [await table.buy(alice, "ada", "pistol"), await table.buy(bob, "bo", "pistol")];
    table.gm = await table.join("gm");
    for (const card of cards)
      if ((await table.buttons(table.gm, card)).includes("apply")) await table.press(table.gm, card, "apply");
    expect(table.all()).toEqual([[600, "pistol"], [1000], [700, "medkit 3"]]);
  });

  test("the terms set the prices, and a merchant pays no more than it has", async () => {
    const table = await seat({ players: ["alice"] });
    const { alice } = table;
    await table.actor("shop").update({ system: { sellsAt: 133, buysAt: 1000 } });
    await table.buy(alice, "ada", "medkit");
    await table.sell(alice, "ada", "medkit");
    expect([table.holdings("ada"), warningsOf(alice)]).toEqual([
      [[667, "medkit 1"]],
      [expect.stringMatching(/^shop can.+t pay 2500\.$/)],
    ]);
  });

  test("a stack of the GM's own making doesn't join the compendium's", async () => {
    const table = await seat({ players: ["alice"] });
    await table.act(table.alice, "ada", "buy", { option: "medkit" });
    await table.item("shop", "medkit").update({ "system.description": "<p>Out of date.</p>" });
    await table.buy(table.alice, "ada", "medkit");
    expect(table.goods("ada")).toEqual(["medkit 1", "medkit 1"]);
  });

  test("a hidden merchant is offered to no player", async () => {
    const table = await seat({ players: ["alice"] });
    await table.token("shop").update({ hidden: true });
    await table.world.settle();
    expect(await table.act(table.alice, "ada", "buy")).toBeNull();
    expect(warningsOf(table.alice).join()).not.toContain("shop");
  });

  test("no run of deals, Undos and second Applies makes or loses money or goods", async () => {
    const table = await seat({ players: [] });
    const { gm } = table;
    const step = fc.tuple(
      fc.constantFrom("buy", "buy", "sell", "undo", "apply"),
      fc.constantFrom("ada", "bo"),
      fc.constantFrom("medkit", "medkit", "pistol"),
      fc.nat(20),
    );
    const cards = [];
    for (const [what, name, ware, n] of fc.sample(step, { seed: 15, numRuns: 90 })) {
      const card = cards.at(-1 - (n % Math.max(1, Math.min(5, cards.length))));
      if (what in table)
        cards.push(...[await table[what](gm, name, ware, ware === "medkit" ? 1 + (n % 2) : 1)].filter(Boolean));
      else if (card && (await table.buttons(gm, card)).includes(what)) await table.press(gm, card, what);
      const items = ["ada", "bo", "shop"].flatMap((each) => table.actor(each).items.contents);
      const money = table.money("ada") + table.money("bo") + table.money("shop");
      expect([
        money,
        items.reduce((count, { type, system }) => count + (type === "arms" ? 100 : system.quantity), 0),
      ]).toEqual([2300, 103]);
    }
    expect(cards.length).toBeGreaterThan(15);
  });
});
