import { describe, expect, test } from "vitest";
import { looting, RAID } from "../loot/looters.js";
import { explorer, onParty } from "../party/common.js";
import { FIREFIGHT, inBothVersions, textOf } from "../play/table.js";
import { ALICE, read, settled, warningsOf } from "./common.js";

const HIDDEN = { linked: false, token: { hidden: true } };

inBothVersions("a secret body", (setTable) => {
  test.each([
    ["hidden on another scene", { hidden: true }],
    ["on a scene out of sight", { hidden: false }],
    ["with no token", null],
  ])("%s can't be looted by a macro that knows its UUID", async (_where, token) => {
    const table = looting(await setTable({ ada: RAID.ada, body: { ...RAID.raider, at: undefined } }, ALICE));
    const { gm, alice, uuids } = table;
    if (token) {
      const vault = await gm.window.Scene.create({
        name: "Vault",
        tokens: [{ actorId: table.bases.body.id, ...token }],
      });
      uuids.body = vault.tokens.contents[0].actor.uuid;
    }
    await table.kill("body");
    const carbine = table.item("body", "carbine").uuid;
    for (const [action, options] of [
      ["take-loot", { with: carbine }],
      ["take-loot", { source: "body" }],
      ["take-loot", { target: "body" }],
      ["split-loot", { with: uuids.body }],
      ["pick-up", { with: carbine }],
    ])
      expect([action, await table.act(alice, "ada", action, options)]).toEqual([action, null]);
    expect(table.holdings("body")).toEqual([[101, "carbine", "medkit 2"]]);
    expect(warningsOf(alice).join()).not.toMatch(/body|carbine/i);
    await table.act(gm, "ada", "take-loot", { with: carbine });
    expect(table.goods("ada")).toContain("carbine");
  });
});

inBothVersions("a hidden victim's dice stay out of the message's rolls", (setTable) => {
  const formulasOf = ({ rolls }) => rolls.map(({ formula }) => formula);

  /** Throws at an empty square and then at the victim, and has the GM apply the second throw. */
  async function throwTwice(table, grenade, full, dice) {
    const lob = async (to) => {
      await table.item("a", grenade).update({ system: full });
      return table.act(table.alice, "a", "attack", { with: grenade, to, dice });
    };
    const [empty, lucky] = [await lob([6, 0]), await lob([0, 6])];
    expect(formulasOf(lucky)).toEqual(formulasOf(empty));
    await table.press(table.gm, lucky, "apply");
    expect([lucky.system.status, formulasOf(lucky), warningsOf(table.gm)]).toEqual(["applied", formulasOf(empty), []]);
    expect(lucky.system.tape.length).toBeGreaterThan(empty.system.tape.length);
  }

  test("in Junk", async () => {
    const cast = { a: { ...FIREFIGHT.g, kit: ["frag-grenade"] }, b: { role: "witch", at: [0, 6], ...HIDDEN } };
    const table = await setTable(cast, ALICE);
    await throwTwice(table, "frag-grenade", { loaded: 1 }, { check: [1], damage: [9, 9] });
    expect(table.wounds("b")).toBeGreaterThan(0);
  });

  describe("from a Junk talent", () => {
    const lurker = { role: "witch", at: [0, 6], ...HIDDEN };
    const gunner = { ...FIREFIGHT.g, kit: ["lasgun", "suppressive-fire"] };
    const lookOf = async ({ alice }, card) => [
      formulasOf(card),
      textOf((await alice.renderMessage(card.id)).querySelector(".jh-card")),
      card.content,
    ];
    const suppress = async (table, to, dice) => {
      await table.item("a", "lasgun").update({ system: { loaded: 6 } });
      return table.act(table.alice, "a", "suppressive-fire", { with: "lasgun", to, dice });
    };
    async function applyWithNoNewDice(table, card) {
      const before = formulasOf(card);
      await table.press(table.gm, card, "apply");
      expect([card.system.status, formulasOf(card), warningsOf(table.gm)]).toEqual(["applied", before, []]);
    }

    test("a cone that holds only the hidden looks empty", async () => {
      const table = await setTable({ a: gunner, b: lurker }, ALICE);
      const empty = await lookOf(table, await suppress(table, [6, 0]));
      table.alice.rig(10, 1, 9, 9);
      const lucky = await suppress(table, [0, 6]);
      expect(await lookOf(table, lucky)).toEqual(empty);
      await applyWithNoNewDice(table, lucky);
      expect([table.wounds("b") > 0, await lookOf(table, lucky)]).toEqual([true, empty]);
    });

    test("the die that picks from a cone doesn't count the hidden", async () => {
      const [v, w] = [-1, 1].map((x) => ({ role: "winx", at: [x, 7] }));
      const table = await setTable({ a: gunner, v, w, b: lurker }, ALICE);
      const victims = [];
      for (const pick of [[1, 2], [2, 1], [3]]) {
        const card = await suppress(table, [0, 6], { pick, check: [1], damage: [9, 9] });
        const wounded = card.system.changes.find(({ field }) => field === "wounds").ref;
        victims.push(["v", "w", "b"].find((name) => table.uuids[name] === wounded));
        expect(formulasOf(card)[0]).toBe(victims.at(-1) === "b" ? undefined : "1d2");
        expect(await read(table.alice, card)).not.toContain("Someone");
        await table.press(table.gm, card, "undo");
      }
      expect(victims).toEqual(["w", "v", "b"]);
    });

    test("an area that holds only the hidden looks empty, and their resistance adds no dice", async () => {
      const a = { role: "winx", owner: "alice", at: [0, 0], kit: ["flash"] };
      const table = await setTable({ a, b: lurker }, ALICE);
      const flash = (to) => table.act(table.alice, "a", "flash", { to, dice: { cast: [5] } });
      const empty = await lookOf(table, await flash([7, 0]));
      const lucky = await flash([0, 6]);
      expect(await lookOf(table, lucky)).toEqual(empty);
      table.gm.rig(10, 10);
      await applyWithNoNewDice(table, lucky);
      expect([table.actor("b").statuses.has("stunned"), await lookOf(table, lucky)]).toEqual([true, empty]);
    });
  });

  test("in Horizon, with its injury", async () => {
    const a = { ...explorer("alice", [0, 0]), kit: ["shard-grenade"] };
    const table = await setTable({ a, b: { type: "npc", at: [0, 6], ...HIDDEN } }, ALICE);
    const dice = (purpose, count) => Array(count).fill(["pool", "damage"].includes(purpose) ? 6 : 1);
    await throwTwice(table, "shard-grenade", { quantity: 2 }, dice);
    expect(table.actor("b").system.injuries).toHaveLength(1);
  });
});

inBothVersions("a party's rest", (setTable) => {
  test("tells only the GM of an NPC who comes round, and Undo takes that back too", async () => {
    const cast = { Asha: explorer("alice", [0, 0], { damage: 2 }), Raider: { type: "npc", at: [3, 0] } };
    const table = await setTable(cast, ALICE);
    const { gm, alice } = table;
    await table.act(gm, null, "damage", { target: "Raider", amount: 99 });
    const broken = table.actor("Raider").system.damage;
    const card = await onParty(table, "rest-party", ["Asha"], { amount: 8 });
    expect(await read(gm, card)).toMatch(/Raider.*comes round/);
    for (const text of [await read(alice, card), card.content]) {
      expect(text).toContain("Asha");
      expect(text).not.toMatch(/Raider|Someone/);
    }
    await table.press(gm, card, "undo");
    expect(table.actor("Raider").system.damage).toBe(broken);

    await settled(table, table.actor("Asha").update({ system: { damage: 0 } }));
    const quiet = await read(alice, await onParty(table, "rest-party", ["Asha"], { amount: 8 }));
    expect([/8 hours/.test(quiet), /Raider|Someone/.test(quiet)]).toEqual([true, false]);
  });
});
