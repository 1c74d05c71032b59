import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf, warningsOf } from "../play/table.js";
import { comeBack, leave, read, statusOf } from "./common.js";

const SQUAD = { ...FIREFIGHT, b: { ...FIREFIGHT.g, owner: "bob", at: [0, 2] } };
const ALICE = { players: ["alice"] };

const bobShoots = (table, damage) =>
  table.act(table.bob, "b", "attack", { with: "lasgun", target: "w", dice: { check: [3], damage: [damage] } });

/** The ids of the cards that are applied from now on, as that client hears of them. */
function appliedOrder(client) {
  const ids = [];
  client.window.Hooks.on("updateChatMessage", ({ id }, { system }) => system?.status === "applied" && ids.push(id));
  return ids;
}

inBothVersions("a press with no GM online", (setTable) => {
  test("is queued, shows on everyone's card, and is made once when a GM comes", async () => {
    const table = await setTable();
    await leave(table, "gm");
    const card = await table.shoot(table.alice, 6);
    const drawn = await table.alice.renderMessage(card.id);
    table.alice.window.document.body.append(drawn);
    await table.click(drawn.querySelector('[data-card="apply"]'));
    expect(await table.alice.game.system.api.apply(card)).toBe(false);
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("this is queued")]);
    expect([...drawn.querySelectorAll("footer button")].map(textOf)).toEqual(["Unqueue", "Undo"]);
    expect(await read(table.bob, card)).toMatch(/Apply: queued until a GM comes \(alice\)/i);
    await leave(table, "alice", "bob");
    const gm = await comeBack(table, "gm");
    expect([table.wounds("w"), table.item("g", "lasgun").system.loaded]).toEqual([6, 14]);
    expect(await read(gm, card)).not.toContain("queued");

    await table.press(gm, card, "undo");
    await leave(table, "gm");
    await comeBack(table, "gm");
    expect([table.wounds("w"), statusOf(table.gm, card)]).toEqual([0, "undone"]);
  });

  test("is made in the order of the presses, and not of the cards", async () => {
    const table = await setTable(SQUAD);
    await leave(table, "gm");
    const cards = [await table.shoot(table.alice, 1), await bobShoots(table, 2), await table.shoot(table.alice, 3)];
    await table.press(table.alice, cards[2], "apply");
    await table.press(table.bob, cards[1], "apply");
    await table.press(table.alice, cards[0], "apply");
    const order = appliedOrder(table.bob);
    await comeBack(table, "gm");
    expect([order, table.wounds("w")]).toEqual([cards.map(({ id }) => id).reverse(), 6]);
  });

  test("lapses when it is taken back, or its card is undone or deleted", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    await leave(table, "gm");
    const cards = [];
    for (const damage of [1, 2, 4]) cards.push(await table.shoot(table.alice, damage));
    for (const card of cards) await table.press(table.alice, card, "apply");
    await table.press(table.alice, cards[0], "dequeue");
    await table.press(table.alice, cards[1], "undo");
    await cards[2].delete();
    await comeBack(table, "gm");
    expect([table.wounds("w"), await table.buttons(table.alice, cards[0])]).toEqual([0, ["apply", "undo"]]);
  });

  test("may be an Undo, or an answer on the GM's card", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { role: "winx", at: [8, 0], kit: ["flash"] } }, ALICE);
    const shot = await table.shoot(table.alice, 6);
    await table.press(table.alice, shot, "apply");
    const flash = await table.act(table.gm, "w", "flash", { to: [0, 0], dice: { cast: [5] }, override: true });
    await leave(table, "gm");
    await table.press(table.alice, shot, "undo");
    await table.press(table.alice, flash, "answer");
    expect([await table.buttons(table.alice, shot), await table.buttons(table.alice, flash)]).toEqual([
      ["dequeue"],
      ["apply", "dequeue", "undo"],
    ]);
    const gm = await comeBack(table, "gm");
    expect([table.wounds("w"), await read(gm, flash)]).toEqual([0, expect.stringContaining("g against: Flash")]);
  });

  test("that the GM's client refuses says why on its card, and doesn't stop the next", async () => {
    const explorer = { type: "explorer", owner: "alice" };
    const table = await setTable({ ...FIREFIGHT, a: explorer, crew: { type: "crew", system: { money: 500 } } }, ALICE);
    await table.actor("crew").update({ "ownership.default": 3 });
    await leave(table, "gm");
    const take = () => table.act(table.alice, "crew", "transfer", { target: "a", money: 400 });
    const [first, lost, next] = [await take(), await take(), await table.shoot(table.alice, 2)];
    for (const card of [first, lost, next])
      if ((await table.buttons(table.alice, card)).includes("apply")) await table.press(table.alice, card, "apply");
    const gm = await comeBack(table, "gm");
    expect([table.actor("crew").system.money, statusOf(gm, lost), table.wounds("w")]).toEqual([100, "pending", 2]);
    for (const client of [gm, table.alice])
      expect(await read(client, lost)).toMatch(/was not made\. crew has too little/);
    await table.press(table.alice, lost, "undo");
    expect(await read(gm, lost)).not.toContain("was not made");
  });

  test("that is an answer goes before its card's Apply, though it was pressed later", async () => {
    const table = await setTable({ ...FIREFIGHT, s: { role: "specialist", owner: "bob", at: [10, 0] } });
    await leave(table, "gm", "bob");
    const card = await table.shoot(table.alice, 6);
    await table.press(table.alice, card, "apply");
    await leave(table, "alice");
    await table.press(await comeBack(table, "bob"), card, "answer");
    await leave(table, "bob");
    await comeBack(table, "gm");
    expect([table.wounds("w"), table.wounds("s")]).toEqual([0, 5]);
  });

  test("has only its user's rights", async () => {
    const table = await setTable();
    await leave(table, "gm");
    const card = await table.shoot(table.alice, 6);
    const step = { do: "apply", message: card.id, revision: 0 };
    await table.bob.game.user.update({ flags: { "junk-horizon": { queue: [{ id: "a", n: 1, step }, "junk"] } } });
    const gm = await comeBack(table, "gm");
    expect([table.wounds("w"), await read(gm, card)]).toEqual([0, expect.stringContaining("someone else to press")]);
  });

  test("waits for a question to someone who is online, and is made when that is answered", async () => {
    const table = await setTable({ ...FIREFIGHT, s: { role: "specialist", owner: "bob", at: [10, 0] } });
    await leave(table, "gm", "bob");
    const card = await table.shoot(table.alice, 6);
    await table.alice.game.user.update({
      flags: { "junk-horizon": { queue: [{ id: "a", n: 1, step: { do: "apply", message: card.id, revision: 0 } }] } },
    });
    await comeBack(table, "bob");
    await comeBack(table, "gm");
    expect(statusOf(table.gm, card)).toBe("pending");
    await table.press(table.bob, card, "answer");
    expect([table.wounds("w"), table.wounds("s")]).toEqual([0, 5]);
  });

  test("is queued by itself when the world applies every card at once", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    await table.gm.game.settings.set("junk-horizon", "autoApply", true);
    await leave(table, "gm");
    await table.shoot(table.alice, 6);
    await comeBack(table, "gm");
    expect(table.wounds("w")).toBe(6);
  });

  test("is made in its own turn, so turns that were ended since count as they would have", async () => {
    const cast = {
      a: { role: "winx", owner: "alice", at: [0, 0], kit: ["flash"] },
      b: { ...FIREFIGHT.g, owner: "bob", at: [8, 0] },
      x: { role: "guardsman", at: [24, 0] },
    };
    const play = async (isAway) => {
      const table = await setTable(cast);
      await table.startCombat();
      const card = await table.act(table.alice, "a", "flash", { to: [8, 0], dice: { cast: [5] } });
      table.gm.rig(10, 10);
      await table.press(table.bob, card, "answer");
      if (isAway) await leave(table, "gm");
      await table.press(table.alice, card, "apply");
      await table.act(table.alice, "a", "end-turn");
      if (isAway) await comeBack(table, "gm");
      const stunned = [table.actor("b").statuses.has("stunned")];
      for (let turns = 0; turns < 3; turns++) {
        await table.turn(table.gm);
        stunned.push(table.actor("b").statuses.has("stunned"));
      }
      return stunned;
    };
    const live = await play(false);
    expect(live).toEqual([true, false, false, false]);
    expect(await play(true)).toEqual(live);
  });

  test("of a later turn comes after that turn's start", async () => {
    const table = await setTable({ ...SQUAD, w: { ...SQUAD.w, kit: [] } });
    await table.startCombat(["g", "b", "w"]);
    await leave(table, "gm");
    await table.act(table.alice, "g", "end-turn");
    const card = await bobShoots(table, 2);
    await table.press(table.bob, card, "apply");
    await table.act(table.bob, "b", "end-turn");
    const seen = [];
    table.bob.window.Hooks.on("updateCombat", (combat) =>
      seen.push(combat.flags["junk-horizon"].progress.started.length),
    );
    table.bob.window.Hooks.on(
      "updateChatMessage",
      (_, { system }) => system?.status === "applied" && seen.push("shot"),
    );
    await comeBack(table, "gm");
    expect(seen).toEqual([2, "shot", 3]);
  });
});
