import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf } from "../play/table.js";
import { bySides } from "../sides/common.js";
import { comeBack, leave, leaveAnswers, read, statusOf, windowOf } from "./common.js";

const GUARDED = { ...FIREFIGHT, s: { role: "specialist", owner: "bob", at: [10, 0] }, v: { role: "winx", at: [9, 1] } };
const DAZZLED = { g: FIREFIGHT.g, w: { role: "winx", at: [8, 0], kit: ["flash"] } };
const DUEL = {
  a: { type: "explorer", owner: "alice", at: [0, 0], kit: ["saber"] },
  n: { entry: "soldier", at: [1, 0], kit: ["saber"], linked: false },
};
const ALICE = { players: ["alice"] };
const RESIST = "Always resist: roll for me";
const PROTECT = "Protect, whatever it costs";

const flash = (table) => table.act(table.gm, "w", "flash", { to: [0, 0], dice: { cast: [5] }, override: true });
const burst = (table, damage, target = "w") =>
  table.shoot(table.alice, 0, { target, maneuver: "burst", dice: { check: [5], damage } });
const askedOn = (table, { id }) =>
  table.gm.game.messages
    .get(id)
    .system.prompts.filter(({ open }) => open)
    .map(({ kind }) => kind);

inBothVersions("standing answers", (setTable) => {
  test("resist at once, say so on the card, and leave it to be applied and undone", async () => {
    const table = await setTable(DAZZLED, ALICE);
    await leaveAnswers(table, table.alice, "g", RESIST);
    table.gm.rig(10, 10, 10);
    const card = await flash(table);
    expect([askedOn(table, card), await read(table.alice, card)]).toEqual([
      [],
      expect.stringContaining("A standing answer: g"),
    ]);
    await table.press(table.gm, card, "apply");
    expect(table.actor("g").statuses.has("stunned")).toBe(true);
    await table.press(table.alice, card, "undo");
    expect(table.actor("g").statuses.has("stunned")).toBe(false);
  });

  test("of a duplicated actor are its own from then on", async () => {
    const table = await setTable(DAZZLED, ALICE);
    await leaveAnswers(table, table.alice, "g", RESIST);
    const copy = await table.gm.duplicate(table.actor("g"));
    const token = await copy.getTokenDocument({ x: 100, y: 0 });
    await table.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    await leaveAnswers(table, table.alice, "g", "Ask me each time");
    const { prompts } = (await flash(table)).system;
    expect(Object.fromEntries(prompts.map(({ who, open }) => [who, open]))).toEqual({
      [table.uuids.g]: true,
      [copy.uuid]: false,
    });
  });

  test("may be only for while the player is offline, and can be withdrawn", async () => {
    const table = await setTable(DAZZLED, ALICE);
    await leaveAnswers(table, table.alice, "g", RESIST, "Only while I am offline");
    const card = await flash(table);
    expect(askedOn(table, card)).toEqual(["resist"]);
    await leave(table, "alice");
    expect(askedOn(table, card)).toEqual([]);
    await leaveAnswers(table, await comeBack(table, "alice"), "g", "Ask me each time");
    await leave(table, "alice");
    expect(askedOn(table, await flash(table))).toEqual(["resist"]);
  });

  test("make the fear test of a turn's card, so that the player can act with no GM", async () => {
    const cast = { c: { role: "commissar", at: [0, 0] }, w: { ...FIREFIGHT.w, owner: "alice" } };
    const table = await setTable(cast, ALICE);
    await leaveAnswers(table, table.alice, "w", RESIST);
    await table.startCombat();
    await table.act(table.gm, "c", "terrifying-presence", { dice: { check: [2] } });
    table.gm.rig(10, 1);
    await table.turn(table.gm);
    await leave(table, "gm");
    expect(await table.act(table.alice, "w", "aim")).not.toBeNull();
  });

  test("are not needed for a roll that an absent player owes in turns by sides", async () => {
    const table = await setTable(DAZZLED, ALICE);
    await table.gm.game.settings.set("junk-horizon", "turnOrder", "sides");
    await table.startCombat();
    const card = await flash(table);
    expect(askedOn(table, card)).toEqual(["resist"]);
    await leave(table, "alice");
    expect([askedOn(table, card), askedOn(table, await flash(table))]).toEqual([[], []]);
  });

  test("are not needed for an absent player's defense in turns by sides, so the enemies' card is applied", async () => {
    const table = await bySides(setTable, { n: DUEL.n, a: DUEL.a }, { players: [] });
    const cards = await table.gm.game.system.api.autoplay();
    const blow = cards.find(({ system }) => system.prompts.some(({ kind }) => kind === "defend"));
    expect([await read(table.gm, blow), statusOf(table.gm, blow)]).toEqual([
      expect.stringContaining("a defends"),
      "applied",
    ]);
  });

  test.each([
    ["Ask me each time", 1],
    ["Hold my fire", 0],
  ])("take an absent player's shot from overwatch in turns by sides: %s", async (label, shots) => {
    const cast = { a: { ...DUEL.a, kit: ["pistol"] }, n: { ...DUEL.n, at: [12, 0] } };
    const table = await bySides(setTable, cast, ALICE);
    await leaveAnswers(table, table.alice, "a", label);
    await table.act(table.alice, "a", "overwatch", { target: "n" });
    await table.done(table.alice, "a");
    await leave(table, "alice");
    const cards = await table.gm.game.system.api.autoplay();
    const own = cards.filter(({ system }) => system.actor === table.uuids.a);
    expect(own.map(({ system }) => [system.options.maneuver, system.status])).toEqual(
      Array(shots).fill(["overwatch", "applied"]),
    );
  });

  test("open from the sheet of a player's character", async () => {
    const table = await setTable(DAZZLED, ALICE);
    const buttonOn = async (name, client) =>
      (await table.openSheet(table.actor(name, client))).querySelector('[data-kind="standing"]');
    await table.click(await buttonOn("g", table.alice));
    expect([textOf(windowOf(table.alice, "standing")), await buttonOn("w", table.gm)]).toEqual([
      expect.stringContaining(RESIST),
      null,
    ]);
  });

  test("protect the ticked friend and nobody else", async () => {
    const table = await setTable(GUARDED);
    await leaveAnswers(table, table.bob, "s", PROTECT, "w");
    for (const target of ["w", "v"]) await table.press(table.alice, await burst(table, [2, 3], target), "apply");
    expect(["w", "v", "s"].map((name) => table.wounds(name))).toEqual([0, 5, 3]);
  });

  test("protect only short of a critical wound, if so chosen", async () => {
    const table = await setTable(GUARDED);
    await leaveAnswers(table, table.bob, "s", "Protect, short of a critical wound", "w");
    const { hits } = table.actor("s").system;
    await table.actor("s").update({ "system.wounds": hits - 4 });
    await table.press(table.alice, await burst(table, [9, 3]), "apply");
    expect([table.wounds("w"), table.wounds("s")]).toEqual([9, hits - 2]);
  });

  test("come before a queued Apply, which would otherwise decline", async () => {
    const table = await setTable(GUARDED);
    await leaveAnswers(table, table.bob, "s", PROTECT, "w");
    await leave(table, "gm", "bob");
    await table.press(table.alice, await burst(table, [2, 3]), "apply");
    await leave(table, "alice");
    await comeBack(table, "gm");
    expect([table.wounds("w"), table.wounds("s")]).toEqual([0, 3]);
  });

  test("offer no hidden friend, and say when the character can't protect", async () => {
    const table = await setTable({ ...GUARDED, v: { ...GUARDED.v, token: { hidden: true } } });
    await leaveAnswers(table, table.bob, "s", PROTECT);
    expect([...windowOf(table.bob, "standing").querySelectorAll(".jh-friends label")].map(textOf)).toEqual(["w"]);
    await leaveAnswers(table, table.alice, "g");
    expect(textOf(windowOf(table.alice, "standing"))).toContain("no ability or effect lets");
    await expect(table.alice.game.system.api.standingAnswers(table.actor("s", table.alice))).rejects.toThrow(
      "that you own",
    );
  });

  test("defend and block in Horizon, or take the blow", async () => {
    const table = await setTable(DUEL, ALICE);
    const strike = () => table.act(table.gm, "n", "attack", { with: "saber", target: "a" });
    await leaveAnswers(table, table.alice, "a", "Defend when able, and block with every six");
    table.gm.rig(6, 6, ...Array(40).fill(1));
    const defended = await strike();
    expect(await read(table.gm, defended)).toContain("a defends");
    await leaveAnswers(table, table.alice, "a", "Never defend: keep my action points");
    const taken = await strike();
    expect(askedOn(table, taken)).not.toContain("defend");
    expect(await read(table.gm, taken)).not.toContain("a defends");
  });

  test("let the autopilot see its card through", async () => {
    const table = await setTable({ ...GUARDED, g: { ...FIREFIGHT.g, owner: undefined } });
    await leaveAnswers(table, table.bob, "s", "Never protect");
    await table.startCombat();
    table.gm.rig(10, ...Array(12).fill(1));
    const cards = await table.gm.game.system.api.autoplay();
    expect(cards.some(({ system }) => system.prompts.length > 0)).toBe(true);
    expect(new Set(cards.map((card) => statusOf(table.gm, card)))).toEqual(new Set(["applied"]));
  });

  test("make a requested roll", async () => {
    const table = await setTable(DUEL, ALICE);
    await leaveAnswers(table, table.alice, "a", "Roll for me");
    const card = await table.act(table.gm, null, "request-roll", { skill: "observation", others: [table.uuids.a] });
    expect(await read(table.gm, card)).toMatch(/[01] of 1 passed (Passed|Failed): a/);
  });
});
