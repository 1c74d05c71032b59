import { expect, test, vi } from "vitest";
import { barOf } from "../apps/action-bar/bar.js";
import { windowOf } from "../apps/windows.js";
import { inBothVersions, textOf, warningsOf } from "../play/table.js";
import { bySides, POST } from "./common.js";

inBothVersions("a side's turn on the screen", (setTable) => {
  const begin = (cast, options) => bySides(setTable, cast, options);
  const soon = (table, check) => vi.waitFor(() => table.world.settle().then(check), { timeout: 10_000 });

  test("the tracker shows who is still to post, and its buttons say done, take it back and close the turn", async () => {
    const table = await begin();
    const { gm, alice, tracker, click } = table;
    expect((await tracker(alice)).headings).toEqual(["Imperium 0 of 2 done Still to post: a, b", "Equestria"]);
    expect((await tracker(alice)).status("b").matches("button")).toBe(false);
    await click((await tracker(alice)).status("a"));
    expect((await tracker(gm)).headings[0]).toBe("Imperium 1 of 2 done Still to post: b Close the side's turn");
    await click((await tracker(alice)).status("a"));
    expect((await tracker(gm)).statuses).toEqual(["To post", "To post"]);
    await click((await tracker(gm)).element.querySelector("[data-side-close]"));
    expect(table.now()).toBe("1 v");
  });

  test("a player learns nothing of hidden members, or of a hidden side", async () => {
    const table = await begin({ ...POST, n: { at: [4, 4] } });
    const { gm, alice, done, tracker } = table;
    for (const name of ["w", "n"]) await table.settled(table.placeOf(name).update({ hidden: true }));
    await table.afflict("n", "burning");
    await done(gm, null);
    await done(gm, "v");
    expect((await tracker(alice)).headings).toEqual(["Imperium", "Equestria 1 of 1 done Waiting for the GM."]);
    await done(gm, "w");
    expect([table.now(), (await tracker(alice)).headings]).toEqual(["1 n", ["Imperium", "Equestria"]]);
    expect(table.lastCard().system.heading.title.key).toBe("Turn.round");
  });

  test("End turn on the sheet and on the bar says done, and then takes it back", async () => {
    const table = await begin();
    const { alice, click } = table;
    const sheet = await table.openSheet(table.actor("a", alice));
    await barOf(table, alice);
    const buttons = () => [sheet.querySelector('[data-do="end-turn"]'), alice.window.document.querySelector(".jh-end")];
    for (const [index, label] of ["Resume turn", "End turn"].entries()) {
      await click(buttons()[index]);
      await soon(table, () => expect(buttons().map(textOf)).toEqual([label, label]));
    }
  });

  test("a player who owes a roll may be done with no GM online, and the turn then waits for that roll", async () => {
    const cast = { v: POST.v, a: POST.a };
    const table = await begin(cast);
    await table.settled(table.gm.game.system.api.give(table.actor("v"), "flash"));
    const dice = (purpose, count) => Array(count).fill(purpose === "resist" ? 1 : 9);
    const flash = await table.act(table.gm, "v", "cast", { power: "flash", target: "a", dice, override: true });
    await table.done(table.gm, "v");
    await table.done(table.alice, "a");
    expect([warningsOf(table.alice).length, (await table.tracker(table.alice)).statuses]).toEqual([1, ["To post"]]);
    await table.gm.disconnect();
    await table.done(table.alice, "a");
    table.gm = await table.join("gm");
    expect((await table.tracker(table.gm)).statuses).toEqual(["Card open"]);
    await table.settled(table.gm.game.system.api.undo(table.gm.game.messages.get(flash.id)));
    expect(table.now()).toBe("2 v");
  });

  const MIXED = { ...POST, n: { ...POST.a, owner: undefined, at: [0, 4] } };
  const actorsOf = (cards) =>
    new Set(cards.flatMap(({ system }) => system.options.orders?.map(({ by }) => by) ?? system.actor));

  test("autoplay plays a side's NPCs and leaves its players, or plays those that are named", async () => {
    const table = await begin(MIXED);
    const { gm, uuids, now } = table;
    const play = async (options) => {
      const cards = await gm.game.system.api.autoplay(options);
      await table.world.settle();
      return [...actorsOf(cards)];
    };
    expect([await play(), now()]).toEqual([[uuids.n], "1 a"]);
    expect([await play(), await play({ actors: uuids.v }), await play({ actors: [uuids.n] })]).toEqual([[], [], []]);
    expect(warningsOf(gm)).toEqual([/is online/, /turn/, /has ended/].map((each) => expect.stringMatching(each)));
    await table.done(gm, null);
    expect([await play({ actors: [table.token("w")] }), now()]).toEqual([[uuids.w], "1 v"]);
    expect([await play(), now()]).toEqual([[uuids.v], "2 a"]);
  });

  async function planOf(table) {
    const panel = windowOf(table, table.gm, ".jh-plan");
    await table.click((await table.gm.renderTracker()).querySelector('[data-jh-open="plan"]'));
    const shows = (...names) => soon(table, () => expect(panel.root() ? panel.texts("li b") : []).toEqual(names));
    return { panel, shows };
  }

  test("the plan takes the whole side or one at a time, and stops at the players' side", async () => {
    const table = await begin(POST, { order: ["v", "a", "w", "b"], players: [] });
    const { panel, shows } = await planOf(table);
    await shows("v", "w");
    const tick = panel.root().querySelector("[name=oneByOne]");
    tick.checked = true;
    await table.type(tick, "on");
    await shows("v");
    await panel.click("[type=submit]");
    await shows("w");
    await panel.click("[type=submit]");
    await shows();
    expect(table.now()).toBe("1 a");
  });

  test("by initiative, the plan passes the turns of fallen NPCs with no Accept", async () => {
    const cast = { ...POST, x: { ...POST.v, at: [8, 4] }, y: { ...POST.v, at: [8, 6] } };
    const table = await begin(cast, { setting: "initiative", order: ["x", "v", "y", "w", "a"], players: [] });
    for (const name of ["x", "y"]) await table.settled(table.actor(name).toggleStatusEffect("dead"));
    const { panel, shows } = await planOf(table);
    await shows("v");
    await panel.click("[type=submit]");
    await shows("w");
  });

  test("the forecast plays by sides, from the tokens and from a turn under way", async () => {
    const table = await begin(POST, { players: [] });
    const forecast = () => table.gm.game.system.api.forecast({ runs: 3, seed: 1, tactics: "plain" });
    const whole = await forecast();
    await table.done(table.gm, "a");
    expect(await forecast()).not.toEqual(whole);
    await table.settled(table.gm.game.combat.delete());
    const fromTokens = await forecast();
    await table.settled(table.gm.game.settings.set("junk-horizon", "turnOrder", "initiative"));
    expect([whole.draws, fromTokens.draws]).toEqual([0, 0]);
    expect(await forecast()).not.toEqual(fromTokens);
  });
});
