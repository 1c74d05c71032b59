import { describe, expect, test } from "vitest";
import { ALL } from "../../tiers.js";
import { inBothVersions, textOf, warningsOf } from "../play/table.js";
import { apiOf, mine, stateOf, SYSTEM_ID } from "./state.js";
import { CAST, clear, STEPS } from "./steps.js";

const LONG = { timeout: 240_000 };

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Matches the write of that user that comes after `count` others. */
const after = (count, by) => (write) => write.user === by && count-- === 0;

inBothVersions("interrupted steps", (setTable, version) => {
  async function open() {
    const table = await setTable(CAST);
    await table.gm.game.settings.set(SYSTEM_ID, "playersOverride", true);
    table.rejoin = async (user) => {
      await table[user].disconnect();
      return table.join(user);
    };
    // They have no part in any step, and must still see the same.
    table.onlookers = ALL ? [await table.join("carol"), await table.join("dave")] : [];
    table.combat = await table.startCombat(["w", "g"]);
    return table;
  }

  const online = (table) =>
    [table.gm, table.assistant, table.alice, table.bob, ...table.onlookers].filter((each) => each?.isOnline());

  function agreedState(table) {
    const [first, ...others] = online(table).map(stateOf);
    for (const other of others) expect(other).toEqual(first);
    return first;
  }

  /**
   * Takes the step once undisturbed, then once for each write of `writer`, with `cut` spoiling that write. Each time
   * the documents must be as before it or as after it, and as after it once it has been tried again.
   */
  async function cutEverywhere(table, step, cut, writer = "gm", chosen = () => true) {
    const load = () => {
      for (const client of online(table)) {
        client.unrig();
        if (step.faces) client.rig(...step.faces);
      }
    };
    const documents = () => ({ ...agreedState(table), cards: null });
    const arrange = async () => {
      const card = await step.arrange(table);
      await table.world.settle();
      load();
      return card;
    };
    const card = await arrange();
    const [before, start] = [documents(), table.world.writes.length];
    await step.take(table, card);
    await table.world.settle();
    const whole = agreedState(table);
    const count = table.world.writes.slice(start).filter(({ user }) => user === writer).length;
    expect(documents()).not.toEqual(before);
    expect(count).toBeGreaterThan(2);

    const endings = new Set();
    for (const at of Array.from({ length: count }, (_, index) => index).filter(chosen)) {
      await (step.clear ?? clear)(table);
      const card = await arrange();
      await cut(at, () => step.take(table, card), step.faces);
      await table.world.settle();
      await step.resume?.(table);
      await table.world.settle();
      const begun = !isSame(documents(), before);
      endings.add(begun ? "whole" : "not begun");
      load();
      if (!begun) await (step.retry ?? step.take)(table, card);
      await table.world.settle();
      expect(agreedState(table), `cut at write ${at}`).toEqual(whole);
    }
    await (step.clear ?? clear)(table);
    return [...endings];
  }

  const rejecting = (table) => async (at, take) => {
    const fired = table.world.rejectWrite(after(at, "gm"));
    await take();
    await table.world.settle();
    expect(fired()).toBe(true);
  };

  /** With `relief`, an assistant is there to take over; without, nobody is until the GM is back. */
  const dropping = (table, relief) => async (at, take, faces) => {
    table.gm.dropAfterWrites(at);
    await take();
    await table.world.settle();
    expect(table.gm.isOnline()).toBe(false);
    const relieved = relief && agreedState(table);
    // The press may have been queued, and is then made as the GM comes.
    table.gm = await table.join("gm", faces);
    if (relief) expect(agreedState(table)).toEqual(relieved);
  };

  /** Bob's creature bleeds as its turn starts. No dice decide it, since a GM who comes back catches up at once. */
  const TURN = {
    async arrange(table) {
      await table.act(table.gm, null, "afflict", { target: "w", condition: { id: "slowed", until: "end-of-turn" } });
      await table.gm.game.settings.set(SYSTEM_ID, "junkBleeding", "1");
      await table.act(table.gm, null, "afflict", { target: "g", condition: "bleeding" });
    },
    take: (table) => table.alice.game.combat.nextTurn(),
    retry: () => undefined,
    async clear(table) {
      await clear(table);
      await table.gm.game.combat.update({ turn: 0, flags: { [SYSTEM_ID]: { progress: table.progress } } });
      await table.world.settle();
    },
  };

  test("a rejected write leaves every step not begun, and trying again makes it once", LONG, async () => {
    const table = await open();
    for (const [name, step] of Object.entries(STEPS)) {
      const chosen = (at) => !step.retry || (at + version) % 2;
      expect(await cutEverywhere(table, step, rejecting(table), "gm", chosen), name).toEqual(["not begun"]);
    }
    expect(warningsOf(table.alice)).toContain(
      "This could not be saved (The server could not update Actor), so nothing was changed. You can try again.",
    );
    expect(warningsOf(table.alice).some((text) => text.startsWith("The card is posted, but its costs"))).toBe(true);
    table.progress = table.combat.toObject().flags[SYSTEM_ID].progress;
    expect(await cutEverywhere(table, TURN, rejecting(table))).toEqual(["whole"]);
  });

  // Each drop costs the boot of a client, so at each write one version has an assistant online and the other has not.
  describe.each([true, false])("the GM drops out at any write, with an assistant online: %s", (relief) => {
    test("every step ends whole or not begun", LONG, async () => {
      const table = await open();
      if (relief) table.assistant = await table.join("assistant");
      table.progress = table.combat.toObject().flags[SYSTEM_ID].progress;
      const chosen = (at) => (at + version) % 2 === Number(relief);
      // The quick tier takes each step once: with an assistant, or without.
      const isDue = (_, index) => ALL || index % 2 === Number(relief);
      for (const [name, step] of Object.entries({ ...STEPS, turn: TURN }).filter(isDue)) {
        const endings = await cutEverywhere(table, step, dropping(table, relief), "gm", chosen);
        expect(endings, name).toContain("whole");
        if (relief) expect(endings, name).not.toContain("not begun");
      }
      if (relief) expect([warningsOf(table.alice), warningsOf(table.assistant)]).toEqual([[], []]);
    });
  });

  test("a player who drops out of a step with no GM online finishes it later, or a GM does", async () => {
    const table = await open();
    const loaded = (client) => table.actor("w", client).items.find(({ type }) => type === "weapon").system.loaded;
    for (const [comesBack, left] of [
      ["alice", 14],
      ["gm", 13],
    ]) {
      await table.gm.disconnect();
      // The card, the write log and the action's cost; not yet the round.
      table.alice.dropAfterWrites(3);
      void apiOf(table.alice).act(table.uuids.w, "attack", {
        with: "laspistol",
        target: table.uuids.g,
        override: true,
      });
      await table.world.settle();
      expect(loaded(table.bob)).toBe(left + 1);
      table[comesBack] = await table.join(comesBack);
      expect([loaded(table.bob), table.bob.game.messages.contents.at(-1).system.unpaid]).toEqual([left, false]);
    }
    for (const card of table.gm.game.messages) expect(await apiOf(table.gm).undo(card)).toBe(true);
    expect([loaded(table.bob), warningsOf(table.gm)]).toEqual([15, []]);
  });

  test("half of the GM's step is not built on while the GM is away, and what was set by hand meanwhile stays", async () => {
    const table = await open();
    const card = await STEPS.Apply.arrange(table);
    table.gm.dropAfterWrites(2);
    expect(await apiOf(table.alice).apply(card)).toBe(false);
    await table.act(table.bob, "g", "aim", { override: true });
    expect(warningsOf(table.bob)).toEqual([expect.stringContaining("It will be finished when a GM is online")]);
    await table.actor("g", table.bob).update({ system: { wounds: 16 } });
    table.gm = await table.join("gm");
    expect([table.wounds("g"), mine(table.gm, card).system.status]).toEqual([16, "applied"]);
    expect(table.actor("g").effects.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Aim", "Trip", "Critical"]),
    );
  });

  test("when taking a step back fails too, it is finished before the next", async () => {
    const table = await open();
    const card = await STEPS.Apply.arrange(table);
    table.world.rejectWrite(({ documentName }) => documentName === "ActiveEffect");
    table.world.rejectWrite(({ documentName, data }) => documentName === "Actor" && data[0].system.wounds === 12);
    await apiOf(table.alice).apply(card);
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("Saving stopped half-way")]);
    await apiOf(table.alice).apply(card);
    expect([table.wounds("g"), card.system.status, table.actor("g").statuses.has("critical")]).toEqual([
      18,
      "applied",
      true,
    ]);
  });

  test("a write that a module vetoes takes the step back", async () => {
    const table = await open();
    const card = await STEPS.Apply.arrange(table);
    const before = stateOf(table.gm);
    table.gm.window.Hooks.on("preCreateActiveEffect", () => false);
    await table.press(table.alice, card, "apply");
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("a module or a data check stopped a write")]);
    expect(agreedState(table)).toEqual(before);
  });

  test("a GM who joins waits for the step that the assistant is in the middle of", async () => {
    const table = await open();
    table.assistant = await table.join("assistant");
    await table.gm.disconnect();
    const card = await STEPS.Apply.arrange(table);
    let release;
    table.assistant.window.Hooks.once("updateActor", () => (release = table.assistant.holdOutgoing()));
    const applying = apiOf(table.alice).apply(card);
    await table.world.settle();
    table.alice.game.socket.on(`system.${SYSTEM_ID}`, ({ listening }) => listening && release());
    table.gm = await table.join("gm");
    expect(await applying).toBe(true);
    expect([table.wounds("g"), table.actor("g").effects.size, warningsOf(table.gm)]).toEqual([18, 3, []]);
  });

  test("an assistant who has not yet heard that the GM is back leaves the step to the GM", async () => {
    const table = await open();
    table.assistant = await table.join("assistant");
    await table.gm.disconnect();
    const card = await STEPS.Apply.arrange(table);
    await table.world.settle();
    const release = table.assistant.holdIncoming();
    table.gm = await table.join("gm");
    await table.press(table.alice, card, "apply");
    await table.press(table.alice, card, "undo");
    const late = apiOf(table.assistant).apply(mine(table.assistant, card));
    await table.world.settle();
    release();
    expect(await late).toBe(false);
    await table.world.settle();
    expect([table.wounds("g"), agreedState(table).cards[0][1]]).toEqual([12, "undone"]);
    await table.press(table.alice, card, "apply");
    expect([table.wounds("g"), warningsOf(table.alice)]).toEqual([18, []]);
  });

  test("a card, a target or an item that is deleted in the middle of a step leaves it not begun", async () => {
    const table = await open();
    const midway = (hook, deleting) => table.gm.window.Hooks.once(hook, () => void deleting());
    const documents = () => ({ ...agreedState(table), cards: null });

    let card = await STEPS.Apply.arrange(table);
    await table.world.settle();
    const before = documents();
    midway("updateActor", () => mine(table.gm, card).delete());
    await table.press(table.alice, card, "apply");
    expect(documents()).toEqual(before);

    card = await table.act(table.alice, "w", "attack", {
      with: "laspistol",
      target: "g",
      override: true,
      bonus: 5,
      dice: { check: [2], damage: [8] },
    });
    await table.press(table.alice, card, "apply");
    midway("updateActor", () => table.item("w", "laspistol").delete());
    await table.press(table.alice, card, "undo");
    expect([table.wounds("g"), card.system.status]).toEqual([18, "applied"]);
    await table.press(table.alice, card, "undo");
    expect([table.wounds("g"), card.system.status]).toEqual([12, "undone"]);

    await apiOf(table.gm).give(table.actor("w"), "laspistol", { ready: true });
    card = await table.act(table.alice, "w", "attack", {
      with: "laspistol",
      target: "g",
      override: true,
      bonus: 5,
      dice: { check: [2], damage: [8] },
    });
    await table.press(table.alice, card, "undo");
    const marks = table.actor("w").system.toObject().marks;
    midway("updateActor", () => table.token("g").delete());
    await table.press(table.alice, card, "apply");
    expect([table.actor("w").system.toObject().marks, card.system.status]).toEqual([marks, "undone"]);
    await table.press(table.alice, card, "apply");
    expect(warningsOf(table.alice)).toEqual([
      ...Array(3).fill(expect.stringMatching(/could not be saved.*nothing was changed/)),
      expect.stringContaining("The target of this card has been deleted"),
    ]);
  });

  test("an item on its way to a token that is deleted meanwhile stays with its giver", async () => {
    const table = await open();
    await STEPS["a catch"].arrange(table);
    table.gm.window.Hooks.once("updateUser", () => void table.token("g").delete());
    await STEPS["a catch"].take(table);
    await table.world.settle();
    expect(table.item("w", "laspistol").system).toMatchObject({ carry: "stowed", offeredTo: "" });
  });

  test("a step that was made is not made again because its card has been deleted", async () => {
    const table = await open();
    const card = await STEPS.Undo.arrange(table);
    await table.gm.disconnect();
    await table.actor("g", table.bob).update({ system: { wounds: 12 } });
    await card.delete();
    table.gm = await table.join("gm");
    expect(table.wounds("g")).toBe(12);
  });

  test("a card that waits for a choice still takes it after every page has reloaded", async () => {
    const table = await open();
    const card = await table.act(table.alice, "a", "attack", { target: "n", dice: (_, count) => Array(count).fill(1) });
    for (const user of ["gm", "alice"]) table[user] = await table.rejoin(user);
    table.gm.rig(6, 6, 6, 6);
    await table.press(table.alice, card, "accept");
    expect(textOf(await table.alice.renderMessage(card.id))).toMatch(/Pray/i);
    table.gm = await table.rejoin("gm");
    expect(await apiOf(table.gm).apply(mine(table.gm, card))).toBe(true);
    expect([apiOf(table.bob).darkness(), mine(table.gm, card).system.status]).toEqual([1, "applied"]);
  });
});
