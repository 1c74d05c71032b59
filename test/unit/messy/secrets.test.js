import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf } from "../play/table.js";
import { ALICE, apiOf, chatOf, mine, read, settled, step, SYSTEM_ID, warningsOf } from "./common.js";

const SHOOTER = { ...FIREFIGHT.g, kit: ["lasgun", "frag-grenade", "suppressive-fire"] };
const LURKER = { role: "witch", linked: false, kit: ["laspistol"] };

async function withHidden(setTable, cast) {
  const table = await setTable({ g: SHOOTER, w: FIREFIGHT.w, ...cast }, ALICE);
  for (const name of Object.keys(cast).filter((each) => each.startsWith("Secret") && cast[each].at))
    await table.token(name).update({ hidden: true });
  await table.world.settle();
  return table;
}

async function expectNothingShown({ alice }) {
  const stored = alice.game.messages.map(({ content, speaker }) => [content, speaker.alias]);
  expect([await chatOf(alice), stored, warningsOf(alice), alice.window.document.body.innerHTML].join()).not.toContain(
    "Secret",
  );
}

inBothVersions("what is hidden", (setTable) => {
  test("may name itself and each other in its effects, and a player's client still loads it", async () => {
    const table = await withHidden(setTable, {
      Secret: { ...LURKER, at: [20, 0] },
      SecretToo: { ...LURKER, at: [21, 0] },
    });
    for (const [target, source] of [
      ["Secret", "SecretToo"],
      ["SecretToo", "Secret"],
      ["g", "Secret"],
    ])
      await table.act(table.gm, null, "afflict", { target, source, condition: "taunted" });
    await table.alice.disconnect();
    const alice = await table.join("alice");
    expect(table.actor("Secret", alice).system.hits).toBeGreaterThan(0);
    expect(alice.errors).toEqual([]);
    expect(textOf(await table.openSheet(table.actor("g", alice)))).not.toContain("Secret");
  });

  test("is named by no ruling, turn, change by hand, End battle or clock, and gets players no card", async () => {
    const table = await withHidden(setTable, { Secret: { ...LURKER, at: [20, 0] }, SecretTraitor: { type: "npc" } });
    const { gm, alice } = table;
    const combat = await table.startCombat(["g", "Secret"]);
    await settled(table, table.actor("Secret").toggleStatusEffect("burning"));
    await table.act(gm, null, "afflict", { target: "Secret", condition: { id: "dazed", until: "battle" } });
    await settled(table, gm.typeInBar(table.token("Secret"), "-14"));
    await table.turn(gm);
    expect(await table.act(alice, "g", "end-turn")).toBeNull();
    await table.turn(gm);
    await table.act(gm, null, "injure", { target: "SecretTraitor", option: "injury-55" });
    await table.act(gm, null, "wait", { amount: 1440 });
    expect(alice.game.messages.filter(({ visible }) => visible)).toEqual([]);
    await settled(table, combat.delete());
    await expectNothingShown(table);
    expect(await chatOf(gm)).toContain("SecretTraitor dies");
    expect(await read(gm, table.lastCard())).toContain("Secret: “Dazed” ends");
  });

  test("is Someone when it attacks, until it is revealed", async () => {
    const table = await withHidden(setTable, { Secret: { ...LURKER, at: [5, 0] } });
    const { gm, alice } = table;
    const card = await table.act(gm, "Secret", "attack", {
      with: "laspistol",
      target: "g",
      dice: { check: [1], damage: [7] },
    });
    await table.press(alice, card, "apply");
    await table.act(gm, null, "afflict", { target: "g", source: "Secret", condition: "frightened" });
    await table.openSheet(table.actor("g", alice));
    const shot = await table.shoot(alice, 6, { target: "Secret" });
    expect([table.wounds("g") > 0, await read(alice, shot)]).toEqual([true, expect.stringContaining("Someone")]);
    await expectNothingShown(table);
    await settled(table, table.token("Secret").update({ hidden: false }));
    expect(await read(alice, shot)).toContain("Secret");
  });

  test("counts for nothing in a player's plan, and does in the GM's", async () => {
    const table = await withHidden(setTable, {
      Secret: { ...LURKER, at: [0, 1] },
      SecretWall: { entry: "house-wall", at: [7, 0] },
      SecretGuard: { role: "specialist", kit: ["fairy-protector"], at: [9, 0] },
    });
    const { gm, alice, uuids } = table;
    const options = { with: "lasgun", target: uuids.w };
    const modifiers = async (client) =>
      (await apiOf(client).preview(uuids.g, "attack", options)).tests[0].modifiers.length;
    expect([await modifiers(alice), await modifiers(gm)]).toEqual([0, 1]);
    await settled(table, apiOf(alice).shortcut({ actor: uuids.g, action: "attack", options }));
    await table.press(alice, await table.shoot(alice, 6), "apply");
    await table.openSheet(table.actor("g", alice));
    expect(table.wounds("w")).toBe(6);
    await expectNothingShown(table);
  });

  test("is harmed by a grenade whose card reads like that of an empty blast", async () => {
    const table = await withHidden(setTable, { Secret: { ...LURKER, at: [0, 6] } });
    const { gm, alice } = table;
    const lob = async (to) => {
      await table.item("g", "frag-grenade").update({ system: { loaded: 1 } });
      return table.act(alice, "g", "attack", { with: "frag-grenade", to, dice: { check: [1], damage: [9, 9] } });
    };
    const look = async (card) => [
      textOf((await alice.renderMessage(card.id)).querySelector(".jh-card")),
      await table.buttons(alice, card),
      card.content,
    ];
    const [empty, lucky] = [await lob([4, 0 + 9]), await lob([0, 6])];
    expect(await look(lucky)).toEqual(await look(empty));
    await table.press(gm, lucky, "apply");
    expect([table.wounds("Secret") > 0, await read(gm, lucky)]).toEqual([true, expect.stringContaining("Secret")]);
    expect(await look(lucky)).toEqual(await look(empty));
    await expectNothingShown(table);
  });

  test("is caught by Suppressive Fire, and its tests are the GM's alone to see", async () => {
    const table = await withHidden(setTable, { Secret: { ...LURKER, at: [6, 1] } });
    const dice = (_purpose, count) => Array(count).fill(1);
    const card = await table.act(table.alice, "g", "suppressive-fire", { with: "lasgun", to: [8, 0], dice });
    await expectNothingShown(table);
    await step(table, table.gm, "apply", card);
    expect(await read(table.gm, card)).toContain("Secret");
    await expectNothingShown(table);
  });

  test("is whatever stands on a scene that the GM is preparing, even beside a player's token", async () => {
    const table = await setTable({ g: SHOOTER, Secret: LURKER }, ALICE);
    const { gm, alice } = table;
    const next = await gm.window.Scene.create({ name: "Next" });
    const data = await Promise.all(["g", "Secret", "Secret"].map((name) => table.bases[name].getTokenDocument()));
    const [, ...foes] = await next.createEmbeddedDocuments(
      "Token",
      data.map((token) => token.toObject()),
    );
    const card = await table.act(gm, null, "afflict", { target: foes[1], condition: "burning" });
    expect((await alice.renderMessage(card.id)).style.display).toBe("none");
    await expectNothingShown(table);
  });

  test("keeps its number on a card when a namesake is deleted", async () => {
    const guard = { role: "witch", linked: false, at: [20, 0] };
    const table = await setTable(
      { g: SHOOTER, Guard: guard, b: { twinOf: "Guard", at: [0, 6] }, c: { twinOf: "Guard", at: [1, 6] } },
      ALICE,
    );
    await table.token("b").update({ name: "Guard" });
    await settled(table, table.token("c").update({ name: "Guard", hidden: true }));
    const card = await table.act(table.alice, "g", "attack", {
      with: "frag-grenade",
      to: [0, 6],
      dice: { check: [1], damage: [10, 10] },
    });
    await settled(table, table.token("Guard").delete());
    await table.press(table.gm, card, "apply");
    expect([...new Set((await read(table.alice, card)).match(/Guard #\d/g))]).toEqual(["Guard #2"]);
    expect([...new Set((await read(table.gm, card)).match(/Guard #\d/g))]).toEqual(["Guard #2", "Guard #3"]);
  });

  test("is not given away by the card of a drag that would have had none", async () => {
    const table = await withHidden(setTable, {
      a: { type: "explorer", owner: "alice", at: [0, 9], disposition: 1 },
      Secret: { entry: "soldier", at: [5, 9], linked: false, disposition: -1, kit: ["carbine"] },
    });
    const { gm, alice } = table;
    await table.act(gm, null, "darkness", { amount: 5 });
    await table.act(gm, "Secret", "overwatch", { to: [0, 9] });
    await table.drag(alice, "a", [1, 9]);
    expect(await table.buttons(gm, table.lastCard())).toContain("offer");
    expect((await alice.renderMessage(table.lastCard().id)).style.display).toBe("none");
  });

  test("is not a combatant that the tracker shows, nor a player's own hidden token", async () => {
    const table = await setTable(
      { g: { ...SHOOTER, at: undefined }, w: { role: "winx" }, own: { ...FIREFIGHT.g, at: [1, 1] } },
      ALICE,
    );
    const { gm, alice, bases, uuids } = table;
    await table.token("own").update({ hidden: true });
    const combat = await gm.window.Combat.create({ active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      ["g", "w"].map((name, n) => ({ actorId: bases[name].id, initiative: 9 - n })),
    );
    await settled(table, combat.startCombat());
    await settled(table, apiOf(alice).shortcut({ actor: uuids.g, action: "attack", options: { with: "lasgun" } }));
    const offered = [...table.dialog(alice).querySelectorAll("[name=target] option")].map(({ value }) => value);
    expect(offered).toEqual(expect.arrayContaining([uuids.w, uuids.own]));
    await table.press(alice, await table.shoot(alice, 6), "apply");
    expect(table.wounds("w")).toBe(6);
  });

  test("a blind hit looks like a blind miss", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const stub = async (check) => {
      const card = await table.shoot(table.alice, 6, { mode: "blind", dice: { check: [check], damage: [3] } });
      return [(await table.alice.renderMessage(card.id)).querySelector(".message-content").innerHTML, card.content];
    };
    expect(await stub(2)).toEqual(await stub(9));
  });

  test("a setting keeps enemies' stats, expected damage and bars from players", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { ...FIREFIGHT.w, kit: ["laspistol"] } }, ALICE);
    const { gm, alice, uuids } = table;
    await settled(table, gm.game.settings.set(SYSTEM_ID, "hideNumbers", true));
    const hers = await table.shoot(alice, 6);
    const theirs = await table.act(gm, "w", "attack", { with: "laspistol", target: "g", dice: { check: [10] } });
    const sees = async (client) => [
      /Endurance/.test(await read(client, hers)),
      /Combat/.test(await read(client, theirs)),
      (await apiOf(client).preview(uuids.g, "attack", { with: "lasgun", target: uuids.w })).expectedDamage !== null,
      !!table.token("w", client).getBarAttribute("bar1"),
    ];
    expect([await sees(alice), await sees(gm)]).toEqual([Array(4).fill(false), Array(4).fill(true)]);
    expect([await read(alice, hers), hers.content]).toEqual([
      expect.stringMatching(/Combat.*6 wounds/),
      expect.not.stringContaining("Endurance"),
    ]);
    expect(table.token("g", alice).getBarAttribute("bar1").value).toBe(13);
  });
});

inBothVersions("a card in Foundry's chat", (setTable) => {
  test("stores its text for a saved log, with names kept plain", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    await table.token("w").update({ name: "<b>[[1d6]] @UUID[Actor.x]" });
    const card = await table.shoot(table.alice, 6);
    await table.press(table.alice, card, "undo");
    const log = (await table.gm.exportChat()).replaceAll("\u2060", "");
    expect(log).toMatch(/Lasgun.*→ <b>\[\[1d6]] @UUID\[Actor.x][^]*6 wounds[^]*Undone/);
    expect(mine(table.gm, card).content).not.toMatch(/<b>|\[\[|@UUID/);
  });

  test("alerts the player to whom a question is added", async () => {
    const table = await setTable({
      a: { type: "explorer", owner: "alice", at: [0, 0], kit: ["saber"] },
      b: { type: "explorer", owner: "bob", at: [1, 0], kit: ["saber"] },
    });
    const { gm, alice, bob } = table;
    const card = await table.act(alice, "a", "attack", { with: "saber", target: "b" });
    gm.rig(6, 1, 1, 1, 1, 1, 1, 1, 1);
    await table.press(bob, card, "decline");
    expect(
      [alice, bob, gm].map(({ chatNotifications }) => chatNotifications.filter(({ newMessage }) => !newMessage).length),
    ).toEqual([1, 0, 0]);
  });
});
