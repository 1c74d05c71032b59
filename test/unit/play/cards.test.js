import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf, warningsOf } from "./table.js";

const linesOf = async (client, card) =>
  [...(await client.renderMessage(card.id)).querySelectorAll(".jh-line, .jh-scripted")].map(textOf);

inBothVersions("cards", (setTable) => {
  test("a card shows the dice and every step of the sum", async () => {
    const table = await setTable({
      g: { ...FIREFIGHT.g, kit: ["bolt-pistol"] },
      w: FIREFIGHT.w,
      tree: { entry: "tree", at: [7, 0], linked: false },
    });
    const dice = { check: [2], cover: [7], damage: [3, 9] };
    const card = await table.shoot(table.alice, 0, { with: "bolt-pistol", bonus: -1, dice });
    expect(await linesOf(table.alice, card)).toEqual([
      "Bolt Pistol Success, margin 2 2 −5 Combat +1 Bonus = −2",
      "w: tree, 70% Struck 7 strikes it on 7 or less",
      "Hit on w 3 wounds 39 Tearing +1 weapon −4 tree −3 Endurance = 3",
      "A macro set some of these dice.",
    ]);
    await table.press(table.alice, card, "apply");
    expect(table.actor("tree").system.coverPoints).toBe(16);
    await table.press(table.alice, card, "undo");
    expect(table.actor("tree").system.coverPoints).toBe(20);
  });

  test("with no GM online a player still undoes what touched only their own actor", async () => {
    const table = await setTable();
    await table.gm.disconnect();
    await table.world.settle();
    const card = await table.act(table.alice, "g", "aim");
    await table.press(table.alice, card, "undo");
    expect([table.actor("g", table.alice).effects.size, warningsOf(table.alice)]).toEqual([0, []]);
  });

  test("the GM's client goes by the real sender, not by a name in the request", async () => {
    const table = await setTable();
    const card = await table.shoot(table.alice, 6);
    const step = { do: "apply", message: card.id, revision: 0, user: table.world.userId("gm") };
    table.bob.game.socket.emit("system.junk-horizon", { request: "r", step, userId: table.world.userId("gm") });
    table.bob.game.socket.emit("system.junk-horizon", { request: "r", step: { do: "apply" } });
    await table.world.settle();
    expect(table.wounds("w")).toBe(0);
  });

  test("Undo takes back only its own card, and Apply again brings it back", async () => {
    const table = await setTable();
    const [first, second] = [await table.shoot(table.alice, 9), await table.shoot(table.alice, 7)];
    for (const card of [first, second]) await table.press(table.alice, card, "apply");
    expect([table.wounds("w"), table.actor("w").statuses.has("critical")]).toEqual([16, true]);
    await table.press(table.alice, first, "undo");
    expect([table.wounds("w"), table.actor("w").statuses.has("critical")]).toEqual([7, false]);
    await table.press(table.alice, first, "apply");
    expect([table.wounds("w"), table.item("g", "lasgun").system.loaded]).toEqual([16, 13]);
  });

  test("the GM names a critical wound, or draws it from the table", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { ...FIREFIGHT.w, system: { wounds: 13 } } });
    const wounds = () =>
      table
        .actor("w")
        .effects.map(({ flags }) => flags["junk-horizon"])
        .filter(({ group }) => group === "critical");
    const first = await table.shoot(table.alice, 1);
    await table.press(table.alice, first, "apply");
    expect(await table.buttons(table.alice, first)).not.toContain("nameWound");
    await table.press(table.gm, first, "nameWound");
    const dialog = table.dialog(table.gm);
    await table.type(dialog.querySelector("[name=text]"), "Lost a <b>wing</b>", "input");
    await table.click(dialog.querySelector("[name=permanent]"));
    await table.click(dialog.querySelector("[type=submit]"));
    expect(textOf((await table.openSheet(table.actor("w"))).querySelector(".jh-effect"))).toBe(
      "Lost a <b>wing</b> permanent",
    );

    const second = await table.shoot(table.alice, 1);
    await table.press(table.alice, second, "apply");
    await table.press(table.gm, second, "drawWound");
    expect(wounds().map(({ label }) => Object.keys(label.texts ?? {}))).toEqual([[], ["en", "ru"]]);
  });

  test("under the world setting a card applies at once", async () => {
    const table = await setTable();
    await table.gm.game.settings.set("junk-horizon", "autoApply", true);
    await table.world.settle();
    const card = await table.shoot(table.alice, 6);
    expect([table.wounds("w"), await table.buttons(table.alice, card)]).toEqual([6, ["undo"]]);
  });

  test("rolls come back after a reload as their own classes, and the card still works", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { ...FIREFIGHT.w, kit: ["chameleon"] } });
    const shot = await table.shoot(table.alice, 6, { bonus: 1 });
    const cast = await table.act(table.gm, "w", "chameleon", { dice: { cast: [4] } });
    const alice = await table.alice.reload();
    const { CheckRoll, CastRoll } = alice.game.system.api.dice;
    const [[check], [psy]] = [shot, cast].map(({ id }) => alice.game.messages.get(id).rolls);
    expect([check instanceof CheckRoll, psy instanceof CastRoll]).toEqual([true, true]);
    expect([check.formula, check.total, check.odds, check.verdict.margin]).toEqual(["1d10 - 5 - 1", -3, 0.6, 3]);
    expect([psy.total, psy.verdict.margin]).toEqual([9, 2]);
    await table.press(alice, shot, "apply");
    expect(table.wounds("w")).toBe(6);
  });

  test("a protector's player chooses hit by hit, and the attacker can't apply before that", async () => {
    const table = await setTable({ ...FIREFIGHT, s: { role: "specialist", owner: "bob", at: [10, 0] } });
    const card = await table.shoot(table.alice, 0, { maneuver: "burst", dice: { check: [5], damage: [2, 9] } });
    expect(await table.buttons(table.alice, card)).not.toContain("answer");
    await table.press(table.alice, card, "apply");
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("still waits for: s")]);
    const prompt = (await table.bob.renderMessage(card.id)).querySelector(".jh-prompt");
    expect([...prompt.querySelectorAll("label")].map(textOf)).toEqual(["w would take 2, s 1", "w would take 9, s 8"]);
    await table.click(prompt.querySelector("input"));
    await table.click(prompt.querySelector('[data-card="answer"]'));
    await table.press(table.alice, card, "apply");
    expect([table.wounds("w"), table.wounds("s")]).toEqual([2, 8]);
  });

  test("a player rolls their own resistance, and the GM all the others at once", async () => {
    const table = await setTable({
      w: { role: "winx", owner: "alice", at: [0, 0], kit: ["flash"] },
      g: { role: "guardsman", owner: "bob", at: [9, 0] },
      c: { role: "cleric", at: [9, 2] },
      p: { role: "pilot", at: [9, 4] },
    });
    const card = await table.act(table.alice, "w", "flash", { to: [9, 2], dice: { cast: [5] } });
    const mine = (await table.bob.renderMessage(card.id)).querySelectorAll('[data-card="answer"]');
    expect([...mine].map(textOf)).toEqual(["Roll · 40%"]);
    table.gm.rig(10, 10, 1, 10);
    await table.press(table.gm, card, "rollAll");
    expect(table.lastCard().system.prompts.map(({ open }) => open)).toEqual([true, false, false]);
    await table.press(table.bob, card, "answer");
    await table.press(table.alice, card, "apply");
    expect(["g", "c", "p"].map((name) => table.actor(name).statuses.has("stunned"))).toEqual([true, true, false]);
    expect(table.lastCard().rolls).toHaveLength(4);
  });

  test("Luck rerolls one roll of an applied card, and its round is spent once", async () => {
    const table = await setTable({
      w: { role: "winx", owner: "alice", at: [0, 0], kit: ["laspistol", "luck"] },
      g: { role: "guardsman", at: [8, 0] },
    });
    await table.startCombat();
    const card = await table.act(table.alice, "w", "attack", {
      with: "laspistol",
      target: "g",
      dice: { check: [2], damage: [4] },
    });
    await table.press(table.alice, card, "apply");
    await table.press(table.alice, card, "reroll");
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("Cast Luck first")]);
    await table.act(table.alice, "w", "luck", { dice: { cast: [5] } });
    // A 10 would miss, if the check were rolled again too.
    table.gm.rig(10, 10, 10);
    await table.click((await table.alice.renderMessage(card.id)).querySelectorAll('[data-card="reroll"]')[1]);
    await table.press(table.alice, card, "apply");
    expect([table.wounds("g"), table.item("w", "laspistol").system.loaded, table.actor("w").effects.size]).toEqual([
      8, 14, 0,
    ]);
  });

  test("a nine whispers a phenomenon to the GM alone, from the world's copy of the table", async () => {
    const table = await setTable({ w: { role: "winx", owner: "alice", at: [0, 0], kit: ["chameleon"] } });
    const stock = await table.gm.game.packs.get("junk-horizon.tables-en").getDocuments();
    const data = stock.find(({ flags }) => flags["junk-horizon"].identifier === "phenomena").toObject();
    await table.gm.window.RollTable.create({
      ...data,
      results: [{ ...data.results[0], name: "Frogs", range: [1, 100] }],
    });
    await table.world.settle();
    const card = await table.act(table.alice, "w", "chameleon", { dice: { cast: [9] } });
    const whisper = table.lastCard();
    expect(textOf(await table.gm.renderMessage(whisper.id))).toContain("Frogs");
    for (const client of [table.alice, table.bob])
      expect(textOf(await client.renderMessage(whisper.id))).not.toContain("Frogs");
    expect(card.rolls).toHaveLength(1);
  });

  test("an item that is handed over is caught from its card", async () => {
    const table = await setTable({ g: FIREFIGHT.g, c: { role: "cleric", owner: "bob", at: [2, 0] } });
    const card = await table.act(table.alice, "g", "hand-over", { with: "lasgun", target: "c" });
    expect(await table.buttons(table.alice, card)).not.toContain("offer");
    await table.press(table.bob, card, "offer");
    expect([table.item("g", "lasgun"), table.item("c", "lasgun").system.carry]).toEqual([undefined, "held"]);
  });

  test("a player's rampart is placed by the GM's client, and Undo removes it", async () => {
    const table = await setTable();
    const card = await table.act(table.alice, "g", "trench-warfare");
    expect(table.scene.tokens.map(({ actor, x, width }) => [actor.type, x, width]).at(-1)).toEqual(["cover", 75, 0.5]);
    await table.press(table.alice, card, "undo");
    expect(table.scene.tokens.size).toBe(2);
  });
});
