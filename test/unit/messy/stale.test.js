import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf } from "../play/table.js";
import { ALICE, apiOf, GM_ALONE, mine, ones, read, settled, sixes, step, warningsOf } from "./common.js";

const PURSES = {
  a: { type: "explorer", owner: "alice", at: [0, 0], system: { money: 1000 } },
  b: { type: "explorer", at: [1, 0] },
  c: { type: "explorer", at: [2, 0] },
};
const FLASH = { w: { role: "winx", at: [0, 0], kit: ["flash"] }, g: { ...FIREFIGHT.g, at: [10, 0] } };
const CREW = {
  a: { type: "explorer", owner: "alice", at: [0, 0], kit: ["pistol"], system: { skills: { medicurgy: 2 } } },
  n: { entry: "soldier", at: [1, 0] },
};

const purses = (table) => ["a", "b", "c"].map((name) => table.actor(name).system.money);
const give = (table, client, from, target) => table.act(client, from, "transfer", { target, money: 1000 });
const flash = (table) => table.act(table.gm, "w", "cast", { power: "flash", to: [10, 0], dice: { cast: [1] } });
const failToResist = { dice: { resist: [10] } };
const isStunned = (table) => table.actor("g").statuses.has("stunned");
const burst = (table) => table.shoot(table.gm, 1, { maneuver: "burst", dice: { check: [10] } });

async function answerDialog(table, answer) {
  const dialog = table.gm.window.document.querySelector("dialog");
  const text = textOf(dialog);
  await table.click(dialog.querySelector(`[data-action="${answer}"]`));
  return text;
}

inBothVersions("money, rounds and things", (setTable) => {
  test("of two gifts of one sum made with no GM online, only the first is made", async () => {
    const table = await setTable(PURSES, ALICE);
    await table.gm.disconnect();
    const cards = [await give(table, table.alice, "a", "b"), await give(table, table.alice, "a", "c")];
    table.gm = await table.join("gm");
    for (const card of cards) await step(table, table.alice, "apply", card);
    expect(warningsOf(table.alice).at(-1)).toContain("a has too little left (money): 0 of the 1000 needed");
    expect(await step(table, table.gm, "apply", cards[1], { force: true })).toBe(false);
    expect(purses(table)).toEqual([0, 1000, 0]);
  });

  test("Undo and Apply again make no money, whether it has gone on by a card or by hand", async () => {
    const table = await setTable(PURSES, GM_ALONE);
    const { gm } = table;
    const first = await give(table, gm, "a", "b");
    const second = await give(table, gm, "b", "c");
    expect([await step(table, gm, "undo", first), warningsOf(gm).at(-1)]).toEqual([
      false,
      expect.stringContaining("Undo that card first"),
    ]);
    for (const card of [second, first]) await step(table, gm, "undo", card);
    const third = await give(table, gm, "a", "c");
    expect([await step(table, gm, "apply", first), purses(table)]).toEqual([false, [0, 0, 1000]]);
    await table.actor("c").update({ system: { money: 400 } });
    expect([await step(table, gm, "undo", third), purses(table)]).toEqual([false, [0, 0, 400]]);
  });

  test("a payment that can't be made in full says why, and only a GM may force it", async () => {
    const table = await setTable(PURSES, ALICE);
    const { gm, alice } = table;
    const card = await table.act(alice, "a", "lifestyle");
    await step(table, alice, "undo", card);
    await table.actor("a").update({ system: { money: 1 } });
    for (const how of [{}, { force: true }]) expect(await step(table, alice, "apply", card, how)).toBe(false);
    for (const [answer, money] of [
      ["no", 1],
      ["yes", 0],
    ]) {
      await table.press(gm, card, "apply");
      expect([await answerDialog(table, answer), purses(table)[0]]).toEqual([
        expect.stringContaining("too little left"),
        money,
      ]);
    }
    expect(await read(alice, card)).toContain("Forced by the GM. a has too little left (money): 1 of");
  });

  test("rounds and actions that went on another burst are not spent twice", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const { gm } = table;
    await table.item("g", "lasgun").update({ system: { loaded: 3 } });
    const redo = async () => {
      const first = await burst(table);
      await step(table, gm, "undo", first);
      await burst(table);
      return [await step(table, gm, "apply", first), warningsOf(gm).at(-1)];
    };
    expect(await redo()).toEqual([false, expect.stringContaining("(Lasgun): 0 of the 3 needed")]);
    await table.item("g", "lasgun").update({ system: { loaded: 10 } });
    await table.startCombat(["g", "w"]);
    expect(await redo()).toEqual([false, expect.stringContaining("spent those actions on something else")]);
  });

  test("in Horizon, an emptied magazine is not given back by Undo", async () => {
    const table = await setTable(CREW, GM_ALONE);
    const { gm } = table;
    await gm.game.settings.set("junk-horizon", "countMagazines", true);
    await table.item("a", "pistol").update({ system: { loaded: false, magazines: 1 } });
    const reload = await table.act(gm, "a", "reload");
    for (let shot = 0; shot < 3; shot++)
      await table.act(gm, "a", "attack", { target: "n", maneuver: "quick", dice: ones });
    expect([await step(table, gm, "undo", reload), table.item("a", "pistol").system.magazines]).toEqual([false, 0]);
  });

  test("a gun filled by hand is not overfilled by Undo, and a reload applied again fills it", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const { gm } = table;
    const gun = table.item("g", "lasgun");
    const shots = await burst(table);
    const reload = await table.act(gm, "g", "reload");
    await step(table, gm, "undo", reload);
    await gun.update({ system: { loaded: 15 } });
    await step(table, gm, "undo", shots);
    expect([gun.system.loaded, await step(table, gm, "apply", reload)]).toEqual([15, false]);
    await gun.update({ system: { loaded: 0 } });
    expect([await step(table, gm, "apply", reload), gun.system.loaded]).toEqual([true, 15]);
  });

  test("a reload can't be undone once its rounds have been fired", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    await table.item("g", "lasgun").update({ system: { loaded: 0 } });
    const reload = await table.act(table.gm, "g", "reload");
    const supply = table.item("g", "ammunition").system.quantity;
    await burst(table);
    expect([await step(table, table.gm, "undo", reload), table.item("g", "ammunition").system.quantity]).toEqual([
      false,
      supply,
    ]);
  });
});

inBothVersions("a card that is applied late", (setTable) => {
  test("two waiting shots don't spend the same points of cover", async () => {
    const table = await setTable({ ...FIREFIGHT, wall: { entry: "house-wall", at: [7, 0] } }, GM_ALONE);
    const { gm, actor } = table;
    const { health, rating } = actor("wall").system;
    await actor("wall").update({ system: { wear: health.max - 2, share: 100 } });
    expect(rating).toBeGreaterThan(2);
    const cards = [await table.shoot(gm, 6), await table.shoot(gm, 6)];
    await step(table, gm, "apply", cards[0]);
    expect([table.wounds("w"), await read(gm, cards[0])]).toEqual([4, expect.not.stringContaining("worked out again")]);
    await step(table, gm, "apply", cards[1]);
    expect([table.wounds("w"), await read(gm, cards[1])]).toEqual([
      10,
      expect.stringMatching(/6 wounds.*worked out again/),
    ]);
    for (const card of cards) await step(table, gm, "undo", card);
    expect([table.wounds("w"), actor("wall").system.health.value]).toEqual([0, 2]);
  });

  test("a hit meets the Endurance that its victim has by then", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const card = await table.shoot(table.alice, 6);
    await table.actor("w").update({ system: { stats: { endurance: 5 } } });
    await table.press(table.alice, card, "apply");
    expect(table.wounds("w")).toBe(4);
  });

  test("healing does not bring back someone who has died since", async () => {
    const table = await setTable(
      { w: { role: "winx", at: [0, 0], kit: ["healer"] }, x: { role: "witch", at: [1, 0], system: { wounds: 9 } } },
      GM_ALONE,
    );
    const { gm } = table;
    const card = await table.act(gm, "w", "cast", { power: "healer", target: "x", dice: { cast: [4] } });
    await table.act(gm, null, "damage", { target: "x", amount: 12 });
    expect([await step(table, gm, "apply", card), table.actor("x").statuses.has("dead")]).toEqual([false, true]);
  });

  test("Apply again is refused where the action would be, like boarding a seat that is taken", async () => {
    const pilot = { role: "pilot", kit: ["vehicle-operator"] };
    const table = await setTable(
      { p: { ...pilot, at: [0, 0] }, q: { ...pilot, at: [0, 1] }, v: { entry: "chimera", at: [1, 0] } },
      GM_ALONE,
    );
    const first = await table.act(table.gm, "p", "board", { target: "v" });
    await step(table, table.gm, "undo", first);
    await table.act(table.gm, "q", "board", { target: "v" });
    expect([await step(table, table.gm, "apply", first), table.actor("p").system.aboard]).toEqual([false, ""]);
    expect(table.actor("q").system.aboard).toBe(table.uuids.v);
  });

  test("a grab needs its two side by side, and a holder with free hands", async () => {
    const table = await setTable(
      { g: FIREFIGHT.g, w: { role: "winx", at: [1, 0] }, x: { role: "winx", at: [0, 1] } },
      GM_ALONE,
    );
    const { gm } = table;
    const grab = (target) => table.act(gm, "g", "grab", { target, dice: ones });
    const [first, second] = [await grab("w"), await grab("x")];
    await table.drag(gm, "w", [5, 0]);
    expect([await step(table, gm, "apply", first), warningsOf(gm).at(-1)]).toEqual([
      false,
      expect.stringContaining("not next to"),
    ]);
    await table.drag(gm, "w", [1, 0]);
    expect([await step(table, gm, "apply", first), await step(table, gm, "apply", second)]).toEqual([true, false]);
    const release = await table.act(gm, "g", "release");
    await step(table, gm, "apply", release);
    await table.drag(gm, "w", [5, 0]);
    await step(table, gm, "undo", release);
    expect(table.actor("w").statuses.has("grabbed")).toBe(false);
  });

  test("a fan takes only the first of two waiting shots", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const fan = { key: "fan", label: "Fan", rules: [{ kind: "grant", value: 0, scope: "decoy", when: "" }] };
    await settled(
      table,
      table.actor("w").createEmbeddedDocuments("ActiveEffect", [{ name: "Fan", flags: { "junk-horizon": fan } }]),
    );
    const cards = [await table.shoot(table.gm, 6), await table.shoot(table.gm, 5)];
    for (const card of cards) await step(table, table.gm, "apply", card);
    expect([table.wounds("w"), table.actor("w").effects.size]).toEqual([5, 0]);
  });

  test.each(["first-aid", "stabilize"])("%s is refused for someone who has died since", async (action) => {
    const table = await setTable(CREW, GM_ALONE);
    const { gm } = table;
    await table.act(gm, null, "damage", { target: "n", amount: 99 });
    await table.act(gm, null, "injure", { target: "n", option: "injury-55" });
    const card = await table.act(gm, "a", action, { target: "n", dice: sixes });
    await settled(table, table.actor("n").toggleStatusEffect("dead"));
    expect([await step(table, gm, "apply", card), table.actor("n").system.health.value]).toEqual([false, 0]);
  });

  test("Undo of healing that later harm has built on starts the recovery, and Undo of all leaves no trace", async () => {
    const table = await setTable(CREW, GM_ALONE);
    const { gm, actor } = table;
    const cards = [];
    for (const action of ["damage", "heal", "damage"])
      cards.push(await table.act(gm, null, action, { target: "a", amount: 5 }));
    await step(table, gm, "undo", cards[1]);
    expect([actor("a").system.damage, actor("a").effects.size]).toEqual([6, 2]);
    await step(table, gm, "undo", cards[2]);
    expect([actor("a").system.damage, actor("a").effects.size]).toEqual([5, 0]);
    await step(table, gm, "undo", cards[0]);
    expect(actor("a").system.damage).toBe(0);
  });

  test("a push does not fetch back someone who has moved since", async () => {
    const table = await setTable({ g: FIREFIGHT.g, w: { role: "winx", at: [0, 3] } }, GM_ALONE);
    const card = await table.act(table.gm, "w", "move", { to: [0, 4] });
    await step(table, table.gm, "undo", card);
    await table.drag(table.gm, "w", [2, 3]);
    expect([await step(table, table.gm, "apply", card), warningsOf(table.gm)]).toEqual([
      false,
      ["w has moved since the roll."],
    ]);
  });

  test("the victim of a Flash waits for it, and then loses this turn and not the next", async () => {
    const table = await setTable(FLASH, ALICE);
    const { gm, alice } = table;
    await table.startCombat(["w", "g"]);
    const card = await flash(table);
    await table.turn(gm);
    for (const action of ["aim", "end-turn"]) expect(await table.act(alice, "g", action)).toBeNull();
    expect(warningsOf(alice)).toEqual(Array(2).fill(expect.stringContaining("“Flash” is still open")));
    await step(table, gm, "apply", card, failToResist);
    expect(await table.act(alice, "g", "aim")).toBeNull();
    for (let turn = 0; turn < 2; turn++) await table.turn(gm);
    expect([isStunned(table), !!(await table.act(alice, "g", "aim"))]).toEqual([false, true]);
  });

  test.each([
    ["its turn has gone by", true, async (table) => table.turn(table.gm, "nextRound")],
    ["its combat has ended", true, (table) => table.act(table.gm, null, "end-battle")],
    ["a minute has passed outside a combat", false, (table) => table.act(table.gm, null, "wait", { amount: 1 })],
    ["a battle with no combat has ended", false, (table) => table.act(table.gm, null, "end-battle")],
  ])("leaves no effect once %s", async (_when, inCombat, later) => {
    const table = await setTable(FLASH, GM_ALONE);
    if (inCombat) await table.startCombat(["w", "g"]);
    const card = await flash(table);
    await later(table);
    await step(table, table.gm, "apply", card, failToResist);
    expect([isStunned(table), await read(table.gm, card)]).toEqual([
      false,
      expect.stringContaining("would be over by now"),
    ]);
  });

  test("Undo after End battle brings back no aim and no spent action", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    await table.startCombat(["g", "w"]);
    await table.act(table.gm, "g", "aim");
    const shot = await table.shoot(table.gm, 6);
    await table.act(table.gm, null, "end-battle");
    await step(table, table.gm, "undo", shot);
    expect([table.actor("g").effects.size, table.actor("g").system.marks.length]).toEqual([0, 0]);
  });

  test("a jam bought while the attack waits for Apply makes it come to nothing", async () => {
    const table = await setTable(CREW, ALICE);
    const { gm, alice } = table;
    await table.act(gm, null, "darkness", { amount: 3 });
    const dice = (purpose, count) => (purpose === "pool" ? sixes : ones)(purpose, count);
    const card = await table.act(alice, "a", "attack", { target: "n", spend: {}, dice });
    await table.act(gm, null, "darkness", { option: "jam", target: "a" });
    await table.press(alice, card, "apply");
    expect([table.actor("n").system.damage, mine(gm, card).system.status, apiOf(gm).darkness()]).toEqual([
      0,
      "applied",
      0,
    ]);
    expect(await read(alice, card)).toMatch(/jam/i);
  });

  test("a second First aid heals no more, and says why", async () => {
    const table = await setTable(CREW, GM_ALONE);
    const { gm } = table;
    await table.act(gm, null, "damage", { target: "n", amount: 99 });
    const aid = () => table.act(gm, "a", "first-aid", { target: "n", dice: (_, n) => [6, ...Array(n - 1).fill(1)] });
    const cards = [await aid(), await aid()];
    await step(table, gm, "respond", cards[1], mine(gm, cards[1]).system.prompts[0].id);
    for (const card of cards) await step(table, gm, "apply", card);
    expect(table.actor("n").system.health.value).toBe(1);
    expect(await read(gm, cards[1])).toContain("worked out again");
  });

  test("a ship's next phase waits for a roll that may still be prayed on", async () => {
    const hand = { type: "explorer", system: { skills: { pilot: 1, "data-djinn": 1 } } };
    const table = await setTable(
      { p: hand, o: hand, s: { entry: "ship-class-3", at: [0, 0] }, t: { entry: "ship-class-2", at: [2, 0] } },
      GM_ALONE,
    );
    const { gm, uuids } = table;
    await settled(table, table.actor("s").update({ system: { crew: { pilot: uuids.p, sensors: uuids.o } } }));
    await table.startCombat(["s", "t"]);
    const waits = async () =>
      (await apiOf(gm).preview(uuids.s, "lock", { target: uuids.t })).refusals.some(
        ({ key }) => key === "Refusal.cardOpen",
      );
    const card = await table.act(gm, "s", "evade", { dice: ones });
    expect(await waits()).toBe(true);
    await table.press(gm, card, "decline");
    expect(await waits()).toBe(false);
  });
});
