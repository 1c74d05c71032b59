import { expect, test } from "vitest";
import { MemoryCombat } from "../../../src/engine/memory/combat";
import { followTurns } from "../../../src/engine/turns/side-turns";
import { noProgress } from "../../../src/engine/turns/tracker";
import { actingIn } from "../../../src/rules/core/state";
import { Twins } from "../engine/twins.js";
import { group, hitting } from "../groups/squad.js";
import { inBothVersions, warningsOf } from "../play/table.js";
import { bySides, POST, setOrder } from "./common.js";

const ALONE = { players: [] };

inBothVersions("turns by sides", (setTable) => {
  const begin = (cast, options) => bySides(setTable, cast, options);

  test("the first combatant's side begins, its members interleave, and the last to be done ends its turn", async () => {
    const table = await begin();
    const { gm, alice, bob, done, now } = table;
    expect(table.order(alice)).toBe("a b v w");
    const step = (client, name, to) => table.act(client, name, "move", { to });
    expect(await step(bob, "b", [1, 2])).not.toBeNull();
    expect(await step(alice, "a", [1, 0])).not.toBeNull();
    expect(await step(bob, "b", [1, 5])).not.toBeNull();
    expect([await table.acts(bob, "b"), await table.acts(gm, "v")]).toEqual([false, false]);
    await done(bob, "b");
    await done(bob, "b");
    expect(now()).toBe("1 a");
    await done(alice, "a");
    expect([now(), await table.acts(gm, "w")]).toEqual(["1 v", true]);
    await table.settled(gm.game.system.api.act([table.token("v"), table.token("w")], "end-turn"));
    expect([now(), await table.acts(bob, "b")]).toEqual(["2 a", true]);
  });

  test("whoever is done can't act until that is taken back, and nobody speaks for another", async () => {
    const { gm, alice, done, act, acts, now } = await begin();
    await done(alice, "a");
    expect(await acts(alice, "a")).toBe(false);
    await done(alice, "b");
    await done(gm, "v");
    await act(alice, "a", "resume-turn");
    await act(alice, "a", "resume-turn");
    await done(gm, "b");
    expect([now(), await acts(alice, "a")]).toEqual(["1 a", true]);
    expect(warningsOf(alice)).toEqual(
      [/Resume turn/, /\bb\b/, /no End turn/].map((each) => expect.stringMatching(each)),
    );
    expect(warningsOf(gm)).toEqual([expect.stringMatching(/turn/)]);
  });

  test("in two combats at once, a creature is done in each apart", async () => {
    const table = await begin();
    const { gm, alice, settled } = table;
    const first = gm.game.combat;
    const data = await Promise.all(["a", "b", "v"].map((name) => table.bases[name].getTokenDocument({ name })));
    const cellar = await gm.window.Scene.create({ name: "Cellar", tokens: data.map((token) => token.toObject()) });
    const combatants = cellar.tokens.map(({ id, actorId }, index) => ({
      tokenId: id,
      sceneId: cellar.id,
      actorId,
      initiative: 9 - index,
    }));
    const second = await gm.window.Combat.create({ scene: cellar.id, combatants });
    await settled(second.startCombat());
    const done = (scene, name) => settled(gm.game.system.api.act(scene.tokens.getName(name), "end-turn"));
    const acting = () => [first, second].map(({ combatant }) => combatant.name);

    await done(table.scene, "a");
    await done(cellar, "b");
    expect(acting()).toEqual(["a", "a"]);
    await done(cellar, "a");
    expect([acting(), await table.acts(alice, "a")]).toEqual([["a", "v"], false]);
    await done(table.scene, "b");
    expect([acting(), warningsOf(gm)]).toEqual([["v", "v"], []]);
  });

  test("with no GM online, two players are done at once, and the turn ends when a GM comes", async () => {
    const table = await begin();
    const { alice, bob, now, uuids } = table;
    await table.afflict("v", "burning");
    await table.gm.disconnect();
    await table.settled(
      Promise.all([alice.game.system.api.act(uuids.a, "end-turn"), bob.game.system.api.act(uuids.b, "end-turn")]),
    );
    expect([now(alice), (await table.tracker(bob)).headings[0]]).toEqual([
      "1 a",
      "Imperium 2 of 2 done Waiting for the GM.",
    ]);
    table.gm = await table.join("gm");
    expect([now(), table.wounds("v")]).toEqual(["1 v", 1]);
    expect(table.lastCard().system.heading.title.args.name.otherwise).toBe("Side.equestria");
  });

  test("a shot from a turn that has ended since is applied with no complaint", async () => {
    const table = await begin();
    const { alice, bob } = table;
    await table.gm.disconnect();
    await table.done(bob, "b");
    const { id } = await table.act(alice, "a", "attack", { with: "lasgun", target: "v", dice: hitting(2) });
    await table.done(alice, "a");
    table.gm = await table.join("gm");
    await table.press(table.gm, { id }, "apply");
    expect([table.now(), table.wounds("v") > 0, warningsOf(table.gm)]).toEqual(["1 v", true, []]);
  });

  test("an Apply that was queued is made before the side's turn ends", async () => {
    const table = await begin({ a: POST.a, v: POST.v });
    const { alice } = table;
    await table.gm.disconnect();
    const shot = await table.act(alice, "a", "attack", { with: "lasgun", target: "v", dice: hitting(2) });
    await table.press(alice, shot, "apply");
    await table.done(alice, "a");
    const seen = [];
    alice.window.Hooks.on("updateCombat", () => seen.push(shot.system.status));
    table.gm = await table.join("gm");
    expect(seen[0]).toBe("applied");
  });

  test("ships keep their phases across both sides' turns, and one with no crew holds nobody up", async () => {
    const ship = (disposition, ...at) => ({ entry: "ship-class-2", disposition, at });
    const captain = { type: "explorer", system: { skills: { command: 1 } } };
    const cast = { s: ship(1, 0, 0), t: ship(-1, 2, 0), hulk: ship(-1, 4, 0), ann: captain, ben: captain };
    const table = await setTable(cast, ALONE);
    const { gm, act, actor, uuids } = table;
    for (const [name, who] of [
      ["s", "ann"],
      ["t", "ben"],
    ])
      await actor(name).update({
        "system.crew.captain": uuids[who],
        "system.berths": [{ ref: uuids[who], place: "" }],
      });
    await setOrder(table, "sides");
    const combat = await table.startCombat();
    expect(
      await act(gm, "t", "orders", { option: "attack", dice: (_purpose, count) => Array(count).fill(6) }),
    ).not.toBeNull();
    await act(gm, "s", "end-turn");
    expect([combat.round, combat.combatant.name]).toEqual([1, "t"]);
    await act(gm, "t", "end-turn");
    // The sixes of the orders have raised its initiative.
    expect([combat.round, combat.combatant.name]).toEqual([2, "t"]);
  });

  test("a GM's second tab doesn't end the turn again", async () => {
    const table = await begin();
    await table.afflict("v", "burning");
    const tab = await table.join("gm");
    await table.done(table.gm, "a");
    await table.done(tab, "b");
    expect([table.now(), table.wounds("v")]).toEqual(["1 v", 1]);
  });

  test("the dead, the stunned and the removed hold nobody up, and a side of them is passed", async () => {
    const table = await begin();
    const { gm, alice, done, now, settled } = table;
    await done(alice, "a");
    await settled(table.actor("b").toggleStatusEffect("dead"));
    expect(now()).toBe("1 v");
    await done(gm, "v");
    await settled(table.placeOf("w").delete());
    expect(now()).toBe("2 a");
    await table.afflict("v", "stunned", "end-of-turn");
    await done(alice, "a");
    expect([now(), table.has("v", "stunned")]).toEqual(["3 a", false]);
    await settled(table.placeOf("v").update({ defeated: true }));
    await settled(table.actor("a").toggleStatusEffect("dead"));
    expect(now()).toBe("3 a");
  });

  test("Next turn closes a side's turn for a GM and means done for a player, and Previous turn reopens it", async () => {
    const table = await begin();
    const { gm, alice, bob, turn, now } = table;
    await turn(alice);
    expect([now(), await table.acts(alice, "a")]).toEqual(["1 a", false]);
    await turn(alice, "previousTurn");
    expect(await table.acts(alice, "a")).toBe(true);
    await turn(alice);
    await turn(bob);
    await turn(bob);
    expect([now(), warningsOf(bob)]).toEqual(["1 v", [expect.stringMatching(/another side/)]]);
    await turn(gm, "previousTurn");
    expect([now(), await table.acts(alice, "a"), await table.acts(bob, "b")]).toEqual(["1 a", false, true]);
    await turn(gm);
    await table.done(gm, "v");
    await table.done(gm, "w");
    await turn(gm, "previousRound");
    expect([now(), (await table.tracker(gm)).statuses]).toEqual(["1 v", ["To post", "To post"]]);
  });

  test("every member's turn starts and ends with the side's, and one who is done has had it", async () => {
    const table = await begin();
    const { gm, alice, done, afflict, has } = table;
    await done(alice, "a");
    for (const name of ["a", "b", "w"]) await afflict(name, "dazed", "end-of-turn");
    const dazed = () => ["a", "b", "w"].filter((name) => has(name, "dazed")).join(" ");
    const seen = [];
    for (let turns = 0; turns < 3; turns++) seen.push(await done(gm, null).then(dazed));
    expect(seen).toEqual(["a w", "a", ""]);
  });

  test("neutrals and a third side have turns of their own, and a boss's further turns come last", async () => {
    const boss = { entry: "junk-dragon", at: [12, 12], linked: false };
    const table = await begin({ ...POST, n: { at: [4, 4] }, boss }, { ...ALONE, order: ["boss", "n", "a", "v", "b"] });
    const { gm, done } = table;
    await done(gm, null);
    const places = gm.game.combat.turns.filter(({ name }) => name === "boss").length;
    expect(table.order()).toBe(["boss n a b v", ...Array(places - 1).fill("boss")].join(" "));
    expect((await table.tracker(gm)).headings.slice(1, 5)).toEqual([
      expect.stringMatching(/^Neutrals/),
      "Imperium",
      "Equestria",
      expect.stringMatching(/: turn 2$/),
    ]);
    for (let turns = 0; turns < 3; turns++) await done(gm, null);
    expect([table.now(), await table.acts(gm, "boss"), await table.acts(gm, "boss")]).toEqual(["1 boss", true, false]);
    await done(gm, "boss");
    expect(await table.acts(gm, "boss")).toBe(true);
  });

  test("a latecomer joins its side's turn, and a change of side or initiative gives nobody a second", async () => {
    const table = await begin({ ...POST, c: { ...POST.a, at: [0, 4] } }, { order: ["a", "v", "b", "w"] });
    const { gm, alice, done, settled } = table;
    await table.afflict("c", "burning");
    await table.enlist("c", null);
    expect([table.order(alice), table.wounds("c"), await table.acts(alice, "c")]).toEqual(["a b c v w", 1, true]);
    await settled(table.actor("w").update({ "system.side": "imperium" }));
    await settled(table.actor("c").update({ "system.side": "equestria" }));
    await settled(table.placeOf("v").update({ initiative: 50 }));
    await settled(table.placeOf("a").update({ initiative: -1 }));
    expect([table.order(alice), table.now(), await table.acts(gm, "w")]).toEqual(["b w a c v", "1 b", true]);
    await done(gm, null);
    expect([table.now(), await table.acts(gm, "c")]).toEqual(["1 v", false]);
    await done(gm, null);
    expect([table.order(alice), table.now(alice)]).toEqual(["v c b w a", "2 v"]);
  });

  test("the setting takes hold at once in a round's first turn, and otherwise with the next round", async () => {
    const table = await begin(POST, { setting: "initiative" });
    const { gm, alice, bob, done, acts } = table;
    await acts(alice, "a");
    await setOrder(table, "sides");
    expect([table.order(), await acts(alice, "a"), await acts(bob, "b")]).toEqual(["a b v w", false, true]);
    await done(gm, null);
    await table.afflict("w", "dazed", "end-of-turn");
    await setOrder(table, "initiative");
    expect([table.order(), warningsOf(gm)]).toEqual(["a b v w", [expect.stringMatching(/next round/)]]);
    await done(gm, null);
    expect([table.order(bob), table.now(), table.has("w", "dazed")]).toEqual(["a v b w", "2 a", false]);
    await done(alice, "a");
    await setOrder(table, "sides");
    expect([table.order(), table.now()]).toEqual(["a v b w", "2 v"]);
    await table.turn(gm, "nextRound");
    expect([table.order(), table.now()]).toEqual(["a b v w", "3 a"]);
  });

  test("a restarted combat forgets who was done, and a copy of an actor that is done is not", async () => {
    const table = await begin();
    const { gm, alice, settled } = table;
    const { combat } = gm.game;
    await table.done(alice, "a");
    const copy = await gm.window.Actor.create({ ...table.actor("a").toObject(), name: "copy" });
    await settled(combat.createEmbeddedDocuments("Combatant", [{ actorId: copy.id }]));
    expect((await table.tracker(gm)).statuses).toEqual(["Done", "To post", "To post"]);
    await settled(combat.update({ round: 0, turn: null }));
    expect(table.order()).toBe("a v b w copy");
    await settled(combat.startCombat());
    expect((await table.tracker(gm)).statuses).toEqual(["To post", "To post", "To post"]);
  });

  test("the turn passes when the last token that it waits for is deleted", async () => {
    const table = await begin({ ...POST, v: { ...POST.v, linked: false } }, { order: ["v", "w", "a", "b"] });
    await table.done(table.gm, "w");
    await table.settled(table.token("v").delete());
    expect(table.now()).toBe("1 a");
  });

  test("in Horizon, sides go by disposition, and whoever is done still defends with the round's points", async () => {
    const explorer = (owner, ...at) => ({ type: "explorer", owner, at, kit: ["pistol"] });
    const soldier = { entry: "soldier", at: [1, 0], kit: [], linked: false };
    const cast = { a: explorer("alice", 0, 0), s: soldier, b: explorer("bob", 0, 3) };
    const table = await begin({ ...cast, x: { ...soldier, at: [7, 7], disposition: 0 } });
    const { gm, alice, bob, done, act } = table;
    expect(table.order()).toBe("a b s x");
    await done(alice, "a");
    expect(await act(alice, "a", "move", { to: [0, 1] })).toBeNull();
    await done(bob, "b");
    const sixes = (_purpose, count) => Array(count).fill(6);
    const blow = await act(gm, "s", "attack", { target: "a", dice: sixes });
    const { id } = blow.system.prompts.find(({ who }) => who === table.uuids.a);
    await table.settled(
      alice.game.system.api.respond(alice.game.messages.get(blow.id), id, { hits: [0], dice: sixes }),
    );
    expect(table.actor("a").system.marks.find(({ name }) => name === "points").count).toBe(1);
  });

  test("a battle in memory takes the same turns as the host", async () => {
    const table = await setTable({ ...POST, x: { entry: "krieg-guardsman", at: [3, 3], linked: false } }, ALONE);
    await setOrder(table, "sides");
    const combat = await table.gm.window.Combat.create({ scene: table.scene.id, active: true });
    const places = table.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: table.scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", places);
    const twins = await Twins.start(table, combat, 3);
    await twins.startCombat();
    const afflict = (name, condition, until) =>
      twins.act({
        by: "",
        action: "afflict",
        options: { target: table.uuids[name], condition, ...(until && { until }) },
      });
    const acting = () => actingIn(twins.battle.turn).map((ref) => table.gm.window.fromUuidSync(ref).name);
    const first = acting();
    // The first side's turn ends as its last member is stunned.
    for (const name of Object.keys(table.uuids).filter((each) =>
      actingIn(twins.battle.turn).includes(table.uuids[each]),
    ))
      await afflict(name, "stunned", "end-of-turn");
    expect(acting()).toHaveLength(5 - first.length);
    for (const name of ["v", "a"]) await afflict(name, "burning");
    for (let turns = 0; turns < 3; turns++) {
      await twins.nextTurn();
      await twins.expectAlike();
    }
    expect([twins.battle.turn.round, acting()]).toEqual([3, first]);
  });
});

test("rounds don't pass for ever when each side loses its turn as that starts", async () => {
  const turns = ["a", "b"].map((id) => ({ id, ref: id, name: id, side: id, initiative: 1, tieBreak: 0 }));
  const combat = new MemoryCombat({ id: "c", round: 1, turn: 0, turns, progress: noProgress() });
  const { tracker } = combat;
  const keeper = {
    bySides: true,
    read: () => ({ ...tracker }),
    reorder: (...order) => combat.reorder(...order),
    runUpkeep: (_upkeep, progress) => void (tracker.progress = progress),
    passTurn: () => combat.nextTurn(),
    statuses: () => new Map(tracker.turns.map(({ id }, place) => [id, place === tracker.turn ? "unable" : "due"])),
  };
  await followTurns(keeper);
  await followTurns(keeper);
  expect([tracker.round, tracker.turn]).toEqual([2, 1]);
});

inBothVersions("a group that is dissolved in its own turn", (setTable) => {
  test("gives nobody fresh actions, and its members go alone from the next round", async () => {
    const table = await bySides(setTable, POST, { setting: "initiative", order: ["a", "v", "w"] });
    const { gm, done, acts, now } = table;
    await group(table, ["v", "w"]);
    await done(gm, "a");
    await acts(gm, "w");
    await group(table, ["v", "w"], "ungroup");
    expect([await acts(gm, "w"), await acts(gm, "v")]).toEqual([false, true]);
    const seen = [];
    for (let turns = 0; turns < 3; turns++) seen.push(await done(gm, null).then(() => now()));
    expect(seen.sort()).toEqual(["2 a", "2 v", "2 w"]);
  });
});
