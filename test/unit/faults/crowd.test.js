import { expect, test } from "vitest";
import { ALL, inFull } from "../../tiers.js";
import { inBothVersions } from "../play/table.js";
import { CROWD, doSomething, PLAYERS, USERS } from "./crowd.js";
import { actorsOf, apiOf, chanceFrom, stateOf, SYSTEM_ID, warningsOf } from "./state.js";

const LONG = { timeout: 300_000 };
const SITTINGS = inFull(10, { quick: 3 });
const STEPS_IN_A_SITTING = 100;
const FAULTS = /refused|did not pass|could not be saved|half-way|cut short|did not answer|could not finish/i;

/** Every number that cards add to, by where it is kept. Weapons change hands, so their rounds are counted together. */
function countsOf(client) {
  const counts = { darkness: apiOf(client).darkness(), loaded: 0 };
  for (const actor of actorsOf(client)) {
    for (const field of ["wounds", "damage", "stress"]) counts[`${actor.uuid} ${field}`] = actor.system[field] ?? 0;
    for (const { system } of actor.items) if (typeof system.loaded === "number") counts.loaded += system.loaded;
  }
  return counts;
}

/** What those numbers must be, if each card has done what it says that it did, once. */
function countsByTheCards({ game }, start) {
  const counts = { ...start };
  const isWaiting = ({ message, takenBack }) => game.messages.get(message).system.takenBack === takenBack;
  for (const { system } of game.messages) {
    const handedOn = system.handedOn.filter(({ heir }) => isWaiting(heir)).map(({ reversal }) => reversal);
    for (const { kind, ref, item, field, by } of [...system.reversals, ...handedOn]) {
      const key = kind === "count" ? (item ? field : `${ref} ${field}`) : kind;
      if (key in counts) counts[key] -= by;
    }
  }
  return counts;
}

/** A GM who is asked about a doubtful card would otherwise wait for ever. */
function failOnDoubt({ window, errors }) {
  window.Hooks.on("renderDialogV2", (dialog) => {
    errors.push(dialog.element.textContent);
    void dialog.close();
  });
}

inBothVersions("a crowded table", (setTable, version) => {
  async function open() {
    const table = await setTable(CROWD);
    for (const user of USERS) table[user] ??= await table.join(user);
    for (const gm of ["gm", "assistant"]) failOnDoubt(table[gm]);
    await table.gm.game.settings.set(SYSTEM_ID, "playersOverride", true);
    await table.world.settle();
    const seed = process.env.PROPERTY_SEED ?? version;
    table.world.delayMessages({ seed });
    return { table, chance: chanceFrom(seed), before: stateOf(table.gm), start: countsOf(table.gm) };
  }

  /** Up to six steps are under way at any time, from clients that have not yet heard of each other's. */
  async function play(table, users, steps, chance) {
    const results = [];
    const hand = async () => {
      while (steps-- > 0) results.push(await doSomething(table, chance.pick(users), chance));
    };
    await Promise.all(Array.from({ length: 6 }, hand));
    await table.world.settle();
    return results;
  }

  function expectAgreement(table, users, start) {
    const [first, ...others] = users.map((user) => table[user]);
    const stored = (client) => JSON.stringify(client.game.messages.map(({ system }) => system.toObject()));
    for (const other of others) expect([stateOf(other), stored(other)]).toEqual([stateOf(first), stored(first)]);
    expect(countsOf(first)).toEqual(countsByTheCards(first, start));
    expect(users.flatMap((user) => warningsOf(table[user])).filter((text) => FAULTS.test(text))).toEqual([]);
  }

  /** Every action that was done has its card, paid for, and every Undo that was done is on it once. */
  function expectEachOnce({ game }, results) {
    const done = (...kinds) => results.filter(({ kind, done }) => done && kinds.includes(kind)).map(({ id }) => id);
    const cards = game.messages.filter(({ system }) => system.action !== "whisper");
    expect(cards.map(({ id }) => id).sort()).toEqual(done("act").sort());
    const undos = done("undo", "reroll");
    expect(cards.map(({ system }) => [system.unpaid, system.takenBack])).toEqual(
      cards.map(({ id }) => [false, undos.filter((each) => each === id).length]),
    );
  }

  /** In any order. A card whose item has changed hands since is refused until that is undone. */
  async function undoAll(table, chance) {
    const live = () =>
      table.gm.game.messages.filter(({ system }) => system.status !== "undone" && system.action !== "whisper");
    for (let left = live(); left.length; left = live()) {
      for (const card of chance.shuffled(left)) await apiOf(table.gm).undo(card);
      expect(live().length).toBeLessThan(left.length);
    }
    await table.gm.window.ChatMessage.deleteDocuments(table.gm.game.messages.map(({ id }) => id));
    await table.world.settle();
  }

  test("random steps from six clients leave all in one state, which Undo takes back exactly", LONG, async () => {
    const { table, chance, before, start } = await open();
    const done = {};
    for (let sitting = 0; sitting < SITTINGS; sitting++) {
      const results = await play(table, USERS, STEPS_IN_A_SITTING, chance);
      expectAgreement(table, USERS, start);
      expectEachOnce(table.gm, results);
      for (const { kind } of results.filter((result) => result.done)) done[kind] = (done[kind] ?? 0) + 1;
      await undoAll(table, chance);
      expect(stateOf(table.dave), `sitting ${sitting}`).toEqual(before);
    }
    // So that the test can't pass by having everything refused.
    expect(done.act).toBeGreaterThan(30 * SITTINGS);
    if (ALL) expect(done.reroll).toBeGreaterThan(2);
    for (const kind of ["apply", "answer", "undo", "redo"]) expect(done[kind], kind).toBeGreaterThan(1.5 * SITTINGS);
  });

  test("play goes on with no GM online, and a GM who comes accepts all of it", LONG, async () => {
    const { table, chance, before, start } = await open();
    const results = await play(table, USERS, 30, chance);
    for (const gm of ["gm", "assistant"]) await table[gm].disconnect();
    await table.world.settle();
    const alone = await play(table, PLAYERS, 100, chance);
    expect(alone.filter(({ done }) => done).length).toBeGreaterThan(30);
    expectAgreement(table, PLAYERS, start);

    table.gm = await table.join("gm");
    failOnDoubt(table.gm);
    results.push(...alone, ...(await play(table, ["gm", ...PLAYERS], 30, chance)));
    expectAgreement(table, ["gm", ...PLAYERS], start);
    expectEachOnce(table.gm, results);
    await undoAll(table, chance);
    expect(stateOf(table.dave)).toEqual(before);
  });

  test("the GM drops out and comes back in the middle of it, and the assistant carries on", LONG, async () => {
    const { table, chance, before, start } = await open();
    const others = USERS.filter((user) => user !== "gm");
    const results = [];
    for (let drops = 0; drops < 3; drops++) {
      table.gm.dropAfterWrites(chance.between(3, 15));
      results.push(...(await play(table, others, 20, chance)));
      expect(table.gm.isOnline()).toBe(false);
      const [more, gm] = await Promise.all([play(table, others, 20, chance), table.join("gm")]);
      results.push(...more);
      failOnDoubt((table.gm = gm));
      await table.world.settle();
      expectAgreement(table, USERS, start);
    }
    expectEachOnce(table.gm, results);
    await undoAll(table, chance);
    expect(stateOf(table.dave)).toEqual(before);
  });

  test("turns that pass in the middle of it are each dealt with once", LONG, async () => {
    const { table, chance, start } = await open();
    const combat = await table.startCombat();
    for (let turn = 0; turn < 10; turn++)
      await Promise.all([
        play(table, USERS, 8, chance),
        table[chance.pick(["gm", "assistant"])].game.combat.nextTurn(),
      ]);
    await table.world.settle();
    expectAgreement(table, USERS, start);
    const { round, started } = combat.flags[SYSTEM_ID].progress;
    expect([round, started.length]).toEqual([2, 4]);
  });
});
