import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf } from "../play/table.js";
import { comeBack, leave, windowOf } from "./common.js";

const CAST = { ...FIREFIGHT, w: { ...FIREFIGHT.w, kit: ["fairy-wand", "flash"] } };
const ALICE = { players: ["alice"] };

const newsOf = (client) => windowOf(client, "news");
const rowsOf = (client) => [...newsOf(client).querySelectorAll(".jh-news-row")].map(textOf);
const waitingOf = (client) => [...newsOf(client).querySelectorAll("[data-holds^=waiting] h4")].map(textOf);
const flash = (table) => table.act(table.gm, "w", "flash", { to: [0, 0], dice: { cast: [5] }, override: true });
const zap = (table, by = "w", options = {}) =>
  table.act(table.gm, by, "attack", { with: "fairy-wand", target: "g", dice: { check: [1], damage: [4] }, ...options });

inBothVersions("since you were here", (setTable) => {
  test("opens for whoever has missed something, until they close it, and never for what they watched", async () => {
    const table = await setTable(CAST);
    await table.press(table.gm, await table.shoot(table.gm, 1), "apply");
    await leave(table, "alice");
    expect(newsOf(await comeBack(table, "alice"))).toBeNull();
    await leave(table, "alice");
    await table.press(table.gm, await zap(table), "apply");
    const alice = await comeBack(table, "alice");
    expect([rowsOf(alice), newsOf(table.bob)]).toEqual([[expect.stringMatching(/fairy wand/i)], null]);
    expect(textOf(newsOf(alice))).toContain("Nothing waits for you.");
    await leave(table, "alice");
    await table.click(newsOf(await comeBack(table, "alice")).querySelector('[data-action="done"]'));
    await leave(table, "alice");
    expect(newsOf(await comeBack(table, "alice"))).toBeNull();
  });

  test("has the cards that wait, with working buttons, and drops each when it is dealt with", async () => {
    const table = await setTable(CAST, ALICE);
    await leave(table, "alice");
    await flash(table);
    const alice = await comeBack(table, "alice");
    expect(waitingOf(alice)).toEqual(["Flash"]);
    table.gm.rig(10, 1);
    await table.click(newsOf(alice).querySelector('[data-card="answer"]'));
    await expect.poll(() => waitingOf(alice)).toEqual([]);
  });

  test("tells a GM of the queued presses as made, and the player that theirs was applied", async () => {
    const table = await setTable(CAST, ALICE);
    await leave(table, "gm");
    await table.press(table.alice, await table.shoot(table.alice, 6), "apply");
    await table.alice.game.system.api.news();
    expect(textOf(newsOf(table.alice))).toContain("You have 1 press in the queue");
    await leave(table, "alice");
    const gm = await comeBack(table, "gm");
    expect([rowsOf(gm).length, waitingOf(gm)]).toEqual([1, []]);
    const alice = await comeBack(table, "alice");
    await table.click(newsOf(alice).querySelector(".jh-news-row"));
    expect(textOf(newsOf(alice).querySelector("[data-holds^=shown] footer"))).toBe("Applied Undo");
  });

  test("says whose turn it is, also on a first visit to a game by post", async () => {
    const table = await setTable(CAST, { players: [] });
    await table.gm.game.settings.set("junk-horizon", "turnOrder", "sides");
    await table.startCombat(["w", "g"]);
    await table.press(table.gm, await zap(table), "apply");
    await table.act(table.gm, "w", "end-turn");
    const alice = await comeBack(table, "alice");
    expect(textOf(newsOf(alice))).toContain("Round 1. It is your turn: g.");
    expect(rowsOf(alice)).toEqual([expect.stringMatching(/^w .*Fairy Wand.* g and hits: \d wounds?\.$/)]);
    await table.gm.game.system.api.news();
    expect(textOf(newsOf(table.gm))).toContain("Round 1. Still to post: g.");
  });

  test("opens for a turn that has come with no card, but not on each reload", async () => {
    const table = await setTable(CAST, ALICE);
    await table.startCombat(["w", "g"]);
    await leave(table, "alice");
    await table.turn(table.gm);
    expect(textOf(newsOf(await comeBack(table, "alice")))).toContain("It is your turn: g.");
    await table.click(newsOf(table.alice).querySelector('[data-action="done"]'));
    await leave(table, "alice");
    expect(newsOf(await comeBack(table, "alice"))).toBeNull();
  });

  test("tells the next player whom the queued cards will bring down together", async () => {
    const table = await setTable(CAST);
    await leave(table, "gm", "bob");
    const said = async () => textOf(newsOf(await comeBack(table, "bob")));
    await table.press(table.alice, await table.shoot(table.alice, 10), "apply");
    expect(await said()).not.toContain("out of the fight");
    await leave(table, "bob");
    for (const damage of [10, 10]) await table.press(table.alice, await table.shoot(table.alice, damage), "apply");
    expect(await said()).toContain("Once the queue is made, out of the fight: w.");
  });

  test("holds nothing that is hidden, whispered or blind", async () => {
    const table = await setTable({ ...CAST, Lurker: { ...CAST.w, at: [6, 0], token: { hidden: true } } }, ALICE);
    await leave(table, "alice");
    await table.act(table.gm, "Lurker", "aim");
    for (const mode of ["gm", "blind"]) await zap(table, "w", { mode });
    expect(newsOf(await comeBack(table, "alice"))).toBeNull();
    await leave(table, "alice");
    await table.press(table.gm, await zap(table, "Lurker"), "apply");
    const alice = await comeBack(table, "alice");
    expect([rowsOf(alice).length, newsOf(alice).outerHTML.includes("Lurker")]).toEqual([1, false]);
  });

  test("stays shut if its setting is off, and the Actors tab's button still opens it", async () => {
    const table = await setTable(CAST, ALICE);
    await table.alice.game.settings.set("junk-horizon", "showNews", false);
    await leave(table, "alice");
    await zap(table);
    const alice = await comeBack(table, "alice");
    expect(newsOf(alice)).toBeNull();
    await alice.window.ui.actors.render({ force: true });
    await table.click(alice.window.ui.actors.element.querySelector('[data-jh-open="news"]'));
    expect([rowsOf(alice).length, waitingOf(alice).length]).toEqual([1, 1]);
  });
});
