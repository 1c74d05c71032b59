import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf, warningsOf } from "../../play/table.js";
import { barOf, questionTo } from "./bar.js";

const ALICE = { players: ["alice"] };
const { g } = FIREFIGHT;
const CAST = { g, w: { role: "winx", at: [8, 0], kit: ["fairy-wand", "flash"] } };
const SHOT = "Show the card: Lasgun → w";

const flash = (table) => table.act(table.gm, "w", "flash", { to: [0, 0], dice: { cast: [5] }, override: true });

inBothVersions("the action bar's waiting list", (setTable) => {
  test("has a card for those who may apply it, with no subject too, and Apply on its row", async () => {
    const table = await setTable(CAST);
    const [gm, alice, bob] = await Promise.all(["gm", "alice", "bob"].map((user) => barOf(table, table[user])));
    await table.shoot(table.alice, 6);
    expect([gm.waiting(), alice.waiting(), bob.root()]).toEqual([[SHOT], [SHOT], null]);
    expect(gm.find(".jh-subject").hidden).toBe(true);
    await alice.click('[data-action="apply"]');
    expect([table.wounds("w"), alice.waiting(), gm.root()]).toEqual([6, [], null]);
  });

  test("drops a card that is undone or deleted, and applies the oldest by a key", async () => {
    const table = await setTable(CAST, ALICE);
    const bar = await barOf(table, table.alice);
    const cards = [];
    for (const damage of [1, 2, 3, 4]) cards.push(await table.shoot(table.gm, damage));
    expect([bar.waiting().length, textOf(bar.find('[data-fold="list"]'))]).toEqual([3, "and 1 more"]);
    expect(bar.find('[data-action="applyAll"]')).toBeNull();
    await bar.click('[data-fold="list"]');
    await bar.click('.jh-fold [data-action="apply"]');
    expect([table.wounds("w"), bar.find(".jh-fold").hidden]).toEqual([4, true]);
    await table.press(table.gm, cards[0], "undo");
    await bar.key("KeyY");
    expect([table.wounds("w"), bar.waiting()]).toEqual([6, [SHOT]]);
    await bar.after(cards[2].delete());
    expect(bar.waiting()).toEqual([]);
  });

  test("asks the player who is online, or else the GM, and the answer is given on the card itself", async () => {
    const table = await setTable(CAST, ALICE);
    const [gm, alice] = [await barOf(table, table.gm), await barOf(table, table.alice)];
    const card = await flash(table);
    expect([gm.waiting(), alice.waiting()]).toEqual([[], ["Answer: Flash"]]);
    await alice.click(".jh-show");
    table.gm.rig(10, 1);
    await alice.click('.jh-fold [data-card="answer"]');
    expect(card.system.prompts.map(({ open }) => open)).toEqual([false]);
    expect(alice.waiting()).not.toContain("Answer: Flash");

    await flash(table);
    await gm.after(table.alice.disconnect());
    expect(gm.waiting().at(-1)).toBe("Answer: Flash");
  });

  test("shows a player no whispered or blind card, and no hidden name", async () => {
    const table = await setTable(CAST, ALICE);
    const [gm, alice] = [await barOf(table, table.gm), await barOf(table, table.alice)];
    await table.shoot(table.gm, 6, { mode: "gm" });
    await table.shoot(table.alice, 6, { mode: "blind" });
    expect([gm.waiting(), alice.waiting()]).toEqual([[SHOT, SHOT], []]);

    await gm.after(table.token("w").update({ name: "Lurker", hidden: true }));
    await table.shoot(table.gm, 6);
    await table.act(table.gm, "w", "attack", { target: "g", dice: { check: [1], damage: [9] } });
    expect(alice.waiting()).toEqual(["Show the card: Fairy Wand → g"]);
    await alice.click(".jh-show");
    expect(alice.find(".jh-fold .jh-card")).not.toBeNull();
    expect(alice.root().outerHTML).not.toContain("Lurker");
  });

  test("drops a card whose Apply is queued, with no GM online", async () => {
    const table = await setTable(CAST, ALICE);
    const bar = await barOf(table, table.alice);
    await bar.after(table.gm.disconnect());
    await table.shoot(table.alice, 6);
    await bar.click('[data-action="apply"]');
    expect([bar.waiting(), textOf(bar.find(".jh-stock"))]).toEqual([[], "14/15"]);
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("this is queued")]);
  });

  test("Apply all goes in order, past a question and a card that no longer applies", async () => {
    const table = await setTable({ ...CAST, x: { role: "winx", at: [8, 2] } }, { players: [] });
    const bar = await barOf(table, table.gm);
    const cards = [await table.shoot(table.gm, 2), await flash(table), await table.shoot(table.gm, 5, { target: "x" })];
    cards.push(await table.shoot(table.gm, 3));
    await bar.after(table.actor("x").delete());
    const order = [];
    table.gm.window.Hooks.on("updateChatMessage", ({ id }) => order.push(id));
    bar.find('[data-action="applyAll"]').click();
    await bar.click('[data-action="applyAll"]');
    expect([table.wounds("w"), order]).toEqual([5, [cards[0].id, cards[3].id]]);
    expect(bar.waiting()).toEqual(["Answer: Flash", "Show the card: Lasgun → x"]);
    expect(warningsOf(table.gm)).toEqual([
      expect.stringContaining("deleted"),
      "2 cards were not applied, and are still in the list.",
    ]);
  });

  test("a stale card is passed over by Apply all, and its own Apply offers the GM to force it", async () => {
    const table = await setTable({ ...CAST, x: { role: "winx", at: [1, 0] } }, ALICE);
    const bar = await barOf(table, table.gm);
    const stale = await table.act(table.gm, "x", "grab", { target: "g", dice: () => [1] });
    await table.shoot(table.gm, 6, { dice: { check: [1], damage: [6] }, override: true });
    await table.drag(table.gm, "x", [5, 5]);
    await bar.click('[data-action="applyAll"]');
    expect([table.wounds("w"), stale.system.status, questionTo(table, table.gm)]).toEqual([6, "pending", null]);
    await bar.click('[data-action="apply"]');
    await questionTo(table, table.gm).answer("yes");
    expect([stale.system.status, bar.root()]).toEqual(["applied", null]);
  });

  test("takes a Horizon shot through its prayer and its sixes, and lists no prayer that changes nothing", async () => {
    const e = { type: "explorer", owner: "alice", at: [0, 0], kit: ["pistol"] };
    const table = await setTable({ e, n: { entry: "soldier", at: [4, 0] } }, ALICE);
    const bar = await barOf(table, table.alice);
    await table.act(table.alice, "e", "roll", { skill: "observation" });
    expect(bar.waiting()).toEqual([]);
    table.alice.rig(6, 6, 6, 1, 1, 1, 1, 1);
    await table.act(table.alice, "e", "attack", { with: "pistol", target: "n" });
    expect([bar.waiting(), bar.find('[data-action="apply"]')]).toEqual([["Answer: Pistol → n"], null]);
    await bar.key("KeyY");
    expect(textOf(bar.find(".jh-fold .jh-card"))).toContain("Pray to");
    await bar.click('.jh-fold [data-card="apply"]');
    expect([table.lastCard().system.status, bar.waiting(), bar.find(".jh-fold").hidden]).toEqual(["applied", [], true]);
  });
});

inBothVersions("End turn", (setTable) => {
  const current = (table) => table.gm.game.combat.combatant.name;

  test("asks nothing when no card waits, and by a key ends only the subject's turn", async () => {
    const table = await setTable(CAST, ALICE);
    await table.startCombat();
    const [gm, alice] = [await barOf(table, table.gm), await barOf(table, table.alice)];
    expect(alice.find(".jh-end").dataset.tooltipText).toContain("Key: Shift+N");
    await alice.key("KeyN", { shiftKey: true });
    expect([current(table), questionTo(table, table.alice)]).toEqual(["w", null]);
    await gm.select("g");
    await gm.key("KeyN", { shiftKey: true });
    expect([current(table), warningsOf(table.gm)]).toEqual(["w", [expect.stringContaining("turn")]]);
  });

  test("names what is open and asks first, on the bar and on the sheet alike", async () => {
    const table = await setTable(CAST, ALICE);
    await table.startCombat();
    const bar = await barOf(table, table.alice);
    await table.shoot(table.alice, 6);
    const sheet = await table.openSheet(table.actor("g", table.alice));
    for (const [button, answer, next] of [
      [sheet.querySelector('[data-do="end-turn"]'), "no", "g"],
      [bar.find(".jh-end"), "yes", "w"],
    ]) {
      await table.click(button);
      const question = questionTo(table, table.alice);
      expect(question.text).toBe("Still waiting for you: Lasgun → w. End the turn anyway?");
      await question.answer(answer);
      expect(current(table)).toBe(next);
    }
  });

  test("ends no other turn if this one passed while the question was open", async () => {
    const table = await setTable(CAST, ALICE);
    await table.startCombat();
    const bar = await barOf(table, table.gm);
    await table.shoot(table.alice, 6);
    await bar.click(".jh-end");
    await table.turn(table.alice);
    await questionTo(table, table.gm).answer("yes");
    expect(current(table)).toBe("w");
  });
});
