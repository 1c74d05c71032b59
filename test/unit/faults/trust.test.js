// What the GM's client does with requests and cards that the system's own buttons would never make.
import { expect, test } from "vitest";
import { inBothVersions, textOf } from "../play/table.js";
import { apiOf, mine, stateOf, SYSTEM_ID, warningsOf } from "./state.js";

const CHANNEL = `system.${SYSTEM_ID}`;

const CAST = {
  g: { role: "guardsman", owner: "alice", at: [0, 0], kit: ["lasgun"] },
  w: { role: "winx", at: [8, 0] },
  b: { role: "winx", owner: "bob", at: [0, 4], kit: ["laspistol", "luck"] },
  a: { type: "explorer", owner: "alice", at: [0, 9], kit: ["pistol"] },
  n: { entry: "soldier", at: [5, 9] },
};

const wounding = (ref, by) => ({ kind: "count", ref, item: "", field: "wounds", by });
const documentsOf = (table) => ({ ...stateOf(table.gm), cards: null });

/** Sends the request as it is, and gives the key of the problem that comes back. */
async function ask(table, client, step, more = {}) {
  const request = client.window.foundry.utils.randomID();
  let problem = "no reply";
  client.game.socket.on(CHANNEL, ({ reply, result }) => reply === request && (problem = result.problem.key ?? ""));
  client.game.socket.emit(CHANNEL, { request, step, ...more });
  await table.world.settle();
  return problem;
}

async function edit(table, card, change) {
  const system = card.system.toObject();
  const proof = system.proof ? JSON.parse(system.proof) : null;
  change(system, proof);
  await card.update({ system: { ...system, proof: proof ? JSON.stringify(proof) : "" } });
  await table.world.settle();
}

inBothVersions("the GM's client", (setTable) => {
  test("refuses a step that isn't the sender's, whoever the request claims to be from", async () => {
    const table = await setTable(CAST);
    const [shot, secret] = [await table.shoot(table.alice, 6), await table.shoot(table.gm, 6, { mode: "gm" })];
    const roll = await table.act(table.alice, "a", "roll", { skill: "force", dice: { pool: [1, 1, 1] } });
    await table.act(table.gm, null, "afflict", { target: "b", condition: "burning" });
    await table.startCombat(["g", "b"]);
    await table.turn(table.gm);
    const burning = table.lastCard();
    const before = stateOf(table.gm);

    const on = (card, step) => ({ message: card.id, revision: card.system.revision, anyway: true, ...step });
    const gm = table.gm.game.user.id;
    for (const [user, step] of [
      ...["apply", "undo", "pay"].map((name) => ["bob", on(shot, { do: name })]),
      ["bob", on(shot, { do: "reroll", index: 0 })],
      ["bob", on(roll, { do: "answer", prompts: [roll.system.prompts[0].id], picks: [0] })],
      ["bob", on(burning, { do: "undo" })],
      ["alice", on(secret, { do: "apply" })],
    ])
      expect(await ask(table, table[user], step, { user: gm, userId: gm }), step.do).toBe("Card.notYours");
    expect(await ask(table, table.bob, { do: "end-battle" })).toBe("Refusal.gmOnly");
    expect(stateOf(table.gm)).toEqual(before);
  });

  test("takes no amount from a request, ignores a malformed one, and makes a repeated one once", async () => {
    const table = await setTable(CAST);
    const { id: message } = await table.shoot(table.alice, 6);
    for (const step of [
      null,
      "apply",
      { do: "apply" },
      { do: "answer", message, revision: 0, prompts: [], picks: "0" },
    ])
      expect(await ask(table, table.alice, step)).toBe("no reply");
    const step = { do: "apply", message, revision: 0, changes: [wounding(table.uuids.w, 99)] };
    for (let times = 0; times < 2; times++) await ask(table, table.alice, step);
    expect(table.wounds("w")).toBe(6);
  });

  test("believes no reply but a GM's", async () => {
    const table = await setTable(CAST);
    const card = await table.shoot(table.alice, 6);
    const { socket } = table.bob.game;
    socket.on(CHANNEL, ({ request }) => request && socket.emit(CHANNEL, { reply: request, result: { done: false } }));
    const release = table.gm.holdIncoming();
    const applying = apiOf(table.alice).apply(card);
    await table.world.settle();
    release();
    expect(await applying).toBe(true);
  });

  test("refuses a card that its author has changed since it was checked", async () => {
    const table = await setTable(CAST);
    const card = await table.shoot(table.alice, 6);
    const [honest, before] = [card.system.toObject(), documentsOf(table)];
    for (const [button, change] of [
      ["apply", ({ changes }) => (changes.find(({ field }) => field === "wounds").by = 60)],
      ["apply", ({ changes }) => changes.push(wounding(table.uuids.b, 5))],
      ["undo", ({ reversals }) => reversals.push(wounding(table.uuids.w, 9))],
      ["undo", (system) => (system.handedOn = [{ heir: {}, reversal: wounding(table.uuids.w, 9) }])],
    ]) {
      await edit(table, card, change);
      expect(await apiOf(table.alice)[button](card)).toBe(false);
      expect(warningsOf(table.alice).at(-1)).toMatch(/GM's client refused.*changed since a GM's client last saw it/);
      expect(warningsOf(table.gm).at(-1)).toMatch(/“Lasgun” by Alice was refused/);
      expect(documentsOf(table)).toEqual(before);
      await card.update({ system: honest });
    }
    expect([await apiOf(table.alice).apply(card), table.wounds("w")]).toEqual([true, 6]);
  });

  test("does not apply a card again that its author has put back as it was posted", async () => {
    const table = await setTable(CAST);
    let posted;
    table.alice.window.Hooks.once("createChatMessage", ({ system }) => (posted = system.toObject()));
    const card = await table.shoot(table.alice, 6);
    const paid = card.system.toObject();
    await apiOf(table.alice).apply(card);
    for (const system of [paid, posted]) {
      await card.update({ system });
      expect([await apiOf(table.alice).apply(card), table.wounds("w")]).toEqual([false, 6]);
    }
  });

  test("refuses a card made with no GM online unless it follows from its action and rolls", async () => {
    const table = await setTable(CAST);
    await table.gm.game.settings.set(SYSTEM_ID, "playersOverride", false);
    await table.gm.disconnect();
    const rolled = (proof) => proof.takes[0];
    const forgeries = [
      [({ changes }) => (changes.find(({ field }) => field === "wounds").by = 60), "its changes don't follow"],
      [({ changes }) => changes.forEach((change) => (change.ref = table.uuids.b)), "its changes don't follow"],
      [(system) => (system.costs = []), "its costs don't follow"],
      [({ reversals }) => reversals.push(wounding(table.uuids.w, 9)), "is not what it did"],
      [({ lines }) => lines.pop(), "its text or state"],
      [(_, proof) => (rolled(proof).dice[1] = [8]), "its dice are not those"],
      [(_, proof) => (rolled(proof).dice[1] = [600]), "can't be replayed"],
      [(_, proof) => (proof.takes = "none"), "can't be replayed"],
      [(_, proof) => (rolled(proof).move.options.override = true), "not the player's to take"],
      [(_, proof) => (rolled(proof).move.by = table.uuids.w), "the rules don't allow it"],
    ];
    const cards = [];
    for (const [forge] of forgeries) {
      cards.push(await table.shoot(table.alice, 6));
      await edit(table, cards.at(-1), forge);
    }
    const honest = await table.shoot(table.alice, 6);
    const bare = await table.alice.window.ChatMessage.create({
      type: "action",
      rolls: honest.toObject().rolls,
      system: { ...honest.system.toObject(), proof: "" },
    });
    table.gm = await table.join("gm");
    const before = documentsOf(table);
    for (const [card, why] of [...forgeries.map(([, why], index) => [cards[index], why]), [bare, "can't check"]]) {
      expect(await apiOf(table.alice).apply(card), why).toBe(false);
      expect(warningsOf(table.alice).at(-1)).toContain(why);
    }
    expect(documentsOf(table)).toEqual(before);
    expect([await apiOf(table.alice).apply(honest), table.wounds("w")]).toEqual([true, 6]);
  });

  test("refuses a card that is forged as it is posted, before its costs are paid", async () => {
    const table = await setTable(CAST);
    const before = documentsOf(table);
    table.alice.window.Hooks.once("preCreateChatMessage", (message) => {
      message.updateSource({ system: { costs: [wounding(table.uuids.w, 9)] } });
    });
    await table.shoot(table.alice, 6);
    expect(warningsOf(table.gm)).toEqual([expect.stringContaining("its costs don't follow")]);
    expect(documentsOf(table)).toEqual(before);
  });

  test("refuses a drag that is said to cost someone else", async () => {
    const table = await setTable(CAST);
    await table.startCombat(["g", "w"]);
    let card;
    table.bob.game.socket.on(CHANNEL, ({ step }) => (card ??= step?.card));
    await table.drag(table.alice, "g", [1, 0]);
    await table.drag(table.alice, "g", [2, 0]);
    const before = stateOf(table.gm);
    const costs = [wounding(table.uuids.w, 9)];
    expect(await ask(table, table.alice, { do: "count", card: { ...card, costs } })).toBe("Fault.yourCardRefused");
    expect(await ask(table, table.bob, { do: "count", card })).toBe("Fault.yourCardRefused");
    expect(stateOf(table.gm)).toEqual(before);
  });

  test("tells the GM when a card was worked out on a table that differs from the GM's", async () => {
    const table = await setTable(CAST);
    await table.shoot(table.alice, 6);
    const release = table.alice.holdIncoming();
    await table.actor("w").update({ system: { stats: { endurance: 9 } } });
    const shooting = table.shoot(table.alice, 6);
    await table.world.settle();
    release();
    await shooting;
    expect(warningsOf(table.gm)).toEqual([expect.stringContaining("the same dice would give another result")]);
  });

  test("asks the GM before it uses a doubtful card, and then takes it as it stands", async () => {
    const table = await setTable(CAST);
    const card = await table.shoot(table.alice, 6);
    await edit(table, card, (system) =>
      Object.assign(system, { changes: [wounding(table.uuids.w, 7)], reckonings: [] }),
    );
    for (const [answer, wounds] of [
      ["no", 0],
      ["yes", 7],
    ]) {
      await table.press(table.gm, card, "apply");
      const dialog = table.gm.window.document.querySelector("dialog");
      expect(textOf(dialog)).toContain("did not pass the check");
      await table.click(dialog.querySelector(`[data-action="${answer}"]`));
      expect(table.wounds("w")).toBe(wounds);
    }
    expect([await apiOf(table.alice).undo(card), table.wounds("w")]).toEqual([true, 0]);
  });

  test("does not finish a player's write log that asks for more than the player may write", async () => {
    const table = await setTable(CAST);
    await table.gm.disconnect();
    const update = (uuid, path, from, to) => ({ do: "update", uuid, fields: [{ path, from, to }] });
    await table.bob.disconnect();
    const { id, uuid } = table.alice.game.user;
    for (const write of [update(table.uuids.w, "system.wounds", 0, 9), update(uuid, "role", 1, 4)]) {
      const body = JSON.stringify({ writes: [write] });
      const journal = { id: write.uuid, request: "", message: "", serial: 0, refs: [], body };
      await table.alice.game.user.update({ flags: { [SYSTEM_ID]: { journal } } });
      await table.alice.disconnect();
      table.gm = await table.join("gm");
      expect(warningsOf(table.gm)).toEqual([expect.stringContaining("asks for more than that player may write")]);
      expect([table.wounds("w"), table.gm.game.users.get(id).isGM]).toEqual([0, false]);
      await table.gm.disconnect();
      table.alice = await table.join("alice");
    }
  });

  test("makes no change that a forged card says it has handed on to an honest one", async () => {
    const table = await setTable(CAST);
    const [forged, honest] = [await table.shoot(table.alice, 6), await table.shoot(table.gm, 6)];
    const handedOn = [{ heir: { message: honest.id, takenBack: 0 }, reversal: wounding(table.uuids.w, 9) }];
    await forged.update({ system: { handedOn } });
    await table.world.settle();
    expect([await apiOf(table.gm).undo(mine(table.gm, honest)), table.wounds("w")]).toEqual([true, 0]);
  });
});
