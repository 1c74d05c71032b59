import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { effectsOf, GM_ALONE, mine, ones, read, settled, step, SYSTEM_ID } from "./common.js";

const HOUR = 3600;
const CAST = { a: { type: "explorer", at: [0, 0], kit: ["pistol"] }, n: { entry: "soldier", at: [2, 0] } };

const times = (...time) => ({ time });
const isDead = (table) => table.actor("a").statuses.has("dead");
const advance = (table, seconds) => settled(table, table.gm.game.time.advance(seconds));
const timer = (table, key) => table.actor("a").effects.find(({ flags }) => flags[SYSTEM_ID].key.startsWith(key));

/** Broken for `broken` hours, and dying in `dying`. */
async function felled(setTable, { broken, dying }) {
  const table = await setTable(CAST, GM_ALONE);
  await table.act(table.gm, null, "injure", { target: "a", option: "injury-55" });
  await table.act(table.gm, null, "damage", { target: "a", amount: 99, dice: times(broken) });
  await timer(table, "dying").update({ flags: { [SYSTEM_ID]: { at: dying * HOUR, data: { bleeds: "" } } } });
  return table;
}

inBothVersions("the clock", (setTable) => {
  test("timers fire in the order of their times, and the dead don't come round", async () => {
    const table = await felled(setTable, { broken: 5, dying: 1 });
    const text = await read(table.gm, await table.act(table.gm, null, "wait", { amount: 1440 }));
    expect([isDead(table), table.actor("a").system.health.value]).toEqual([true, 0]);
    expect(text).not.toContain("comes round");
  });

  test("what one timer starts runs out in the same wait", async () => {
    const table = await felled(setTable, { broken: 1, dying: 30 });
    await timer(table, "dying").update({ flags: { [SYSTEM_ID]: { data: { bleeds: "hour", bledAt: HOUR / 2 } } } });
    const card = await table.act(table.gm, null, "wait", { amount: 190, dice: ones });
    // Round at 1:00, bled out again at 1:30, round at 2:30 and at once down again.
    expect((await read(table.gm, card)).match(/comes round/g)).toHaveLength(2);
  });

  test("Undo sets the clock back, and Apply again passes the time anew", async () => {
    const table = await felled(setTable, { broken: 5, dying: 1 });
    const { gm } = table;
    const before = effectsOf(table.actor("a")).sort();
    const card = await table.act(gm, null, "wait", { amount: 120 });
    await table.press(gm, card, "undo");
    expect([gm.game.time.worldTime, effectsOf(table.actor("a")).sort()]).toEqual([0, before]);
    await advance(table, 60);
    expect(isDead(table)).toBe(false);

    await table.press(gm, card, "apply");
    expect([gm.game.time.worldTime, isDead(table), table.lastCard().id]).toEqual([2 * HOUR, true, card.id]);
    await step(table, gm, "undo", card);
    await settled(table, timer(table, "dying").delete());
    await step(table, gm, "apply", card);
    expect([isDead(table), mine(gm, card).system.status]).toEqual([false, "applied"]);
  });

  test("setting it back takes back what came after, and keeps what came before", async () => {
    const table = await felled(setTable, { broken: 1, dying: 3 });
    await advance(table, 4 * HOUR);
    expect(isDead(table)).toBe(true);
    await advance(table, -2 * HOUR);
    expect([isDead(table), table.actor("a").system.health.value]).toEqual([false, 1]);
    await advance(table, -2 * HOUR);
    expect(table.actor("a").system.health.value).toBe(0);
  });

  test("setting it back past no timer changes nothing, and rolls nothing anew", async () => {
    const table = await felled(setTable, { broken: 5, dying: 1 });
    await advance(table, 24 * HOUR);
    await settled(table, table.actor("a").toggleStatusEffect("dead"));
    const cards = table.gm.game.messages.map(({ system }) => system.toObject());
    await advance(table, -60);
    expect([isDead(table), table.gm.game.messages.map(({ system }) => system.toObject())]).toEqual([false, cards]);
  });

  test("an injury that has killed can't be undone before the time that it took", async () => {
    const table = await setTable(CAST, GM_ALONE);
    const { gm } = table;
    const injury = await table.act(gm, null, "injure", { target: "a", option: "injury-55" });
    const wait = await table.act(gm, null, "wait", { amount: 600 });
    expect(await step(table, gm, "undo", injury)).toBe(false);
    for (const card of [wait, injury]) expect(await step(table, gm, "undo", card)).toBe(true);
    await advance(table, 240 * HOUR);
    await step(table, gm, "apply", injury);
    await advance(table, 1);
    expect(isDead(table)).toBe(false);
  });

  test("coming out of a breakdown risks one scar", async () => {
    const table = await setTable(CAST, GM_ALONE);
    await table.act(table.gm, null, "stress", { target: "a", amount: 99 });
    await table.act(table.gm, null, "wait", { amount: 600, dice: ones });
    expect([table.actor("a").system.scars, table.actor("a").system.mind.value]).toEqual([1, 1]);
  });

  test("in stasis a timer keeps its time left, whichever way the clock goes", async () => {
    const table = await felled(setTable, { broken: 5, dying: 1 });
    await settled(table, table.actor("a").toggleStatusEffect("stasis"));
    for (const hours of [48, -20]) await advance(table, hours * HOUR);
    expect([isDead(table), timer(table, "dying").flags[SYSTEM_ID].at]).toEqual([false, 29 * HOUR]);
  });

  test("outside a combat, a minute ends a stun and forgets quick shots", async () => {
    const table = await setTable(CAST, GM_ALONE);
    const { gm } = table;
    for (let day = 0; day < 3; day++) {
      await table.act(gm, "a", "attack", { target: "n", maneuver: "quick", dice: ones });
      await advance(table, 24 * HOUR);
    }
    expect(table.item("a", "pistol").system.loaded).toBe(true);
    await table.act(gm, null, "injure", { target: "a", option: "injury-11" });
    expect(table.actor("a").statuses.has("stunned")).toBe(true);
    await advance(table, 60);
    expect(table.actor("a").statuses.has("stunned")).toBe(false);
  });

  test("in Junk too, but not for someone whose turns are being counted", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    await table.startCombat(["g"]);
    for (const target of ["g", "w"])
      await table.act(table.gm, null, "afflict", { target, condition: { id: "dazed", until: "rounds", rounds: 2 } });
    await advance(table, 60);
    expect(["g", "w"].map((name) => table.actor(name).statuses.has("dazed"))).toEqual([true, false]);
  });
});
