import { expect, test } from "vitest";
import { ALICE, GM_ALONE, settled, step, SYSTEM_ID } from "../messy/common.js";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { battlesOf, endBattle, hideNumbers, lostBy, momentsOf, nextRound } from "./common.js";

const stored = (client) => JSON.stringify(client.game.settings.get(SYSTEM_ID, "chronicle"));
const hit = async (table, damage) => {
  const card = await table.shoot(table.gm, damage);
  await step(table, table.gm, "apply", card);
  return card;
};

inBothVersions("the chronicle", (setTable) => {
  test("it has the start and each round's end, with changes by hand, and outlives the combat", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const { gm, alice } = table;
    await table.startCombat();
    await hit(table, 4);
    await nextRound(table);
    await settled(table, gm.typeInBar(table.token("w"), "-3"));
    await settled(table, table.token("w").update({ x: 500, y: 200 }));
    await table.act(gm, null, "afflict", { target: "g", condition: { id: "dazed", until: "battle" } });
    await endBattle(table);
    const [start, first, last] = momentsOf(alice);
    expect(lostBy(alice, "w")).toEqual([0, 4, 7]);
    expect([start.w.area.x, first.w.area.x, last.w.area]).toEqual([8, 8, { x: 5, y: 2, w: 1, h: 1 }]);
    expect([first.g.statuses, last.g.statuses, table.actor("g").statuses.size]).toEqual([[], ["dazed"], 0]);
    expect([start.g.side, start.w.side, battlesOf(alice)[0].isOver]).toEqual(["imperium", "equestria", true]);
  });

  test("it stores nothing of hidden tokens, nor of cover and walls that no player can see", async () => {
    const table = await setTable(
      {
        ...FIREFIGHT,
        Lurker: { role: "winx", at: [4, 1], token: { hidden: true } },
        Ambusher: { role: "winx", at: [5, 1] },
        Bystander: { role: "winx", at: [3, 1] },
        seen: { entry: "house-wall", at: [2, 0], linked: false },
        trap: { entry: "house-wall", at: [3, 0], linked: false, token: { hidden: true } },
        behind: { entry: "house-wall", at: [7, 0], linked: false },
      },
      GM_ALONE,
    );
    await table.scene.createEmbeddedDocuments("Wall", [{ c: [600, -500, 600, 500] }, { c: [900, 0, 900, 100] }]);
    await table.scene.update({ tokenVision: false });
    const combat = await table.gm.window.Combat.create({ scene: table.scene.id, active: true });
    const entry = (name) => ({ tokenId: table.token(name).id, sceneId: table.scene.id, actorId: table.bases[name].id });
    const combatants = [entry("g"), entry("w"), entry("Lurker"), { ...entry("Ambusher"), hidden: true }];
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await settled(table, combat.startCombat());
    const [{ terrain, figures }] = battlesOf(table.gm)[0].moments;
    expect(figures.map(({ name }) => name)).toEqual(["g", "w"]);
    expect([terrain.cover.map(({ x }) => x), terrain.walls.map(([{ x }]) => x)]).toEqual([[2], [6]]);
    expect(stored(table.gm)).not.toMatch(new RegExp(`Lurker|${table.bases.Lurker.id}`));

    await settled(table, table.token("Lurker").update({ hidden: false }));
    await nextRound(table);
    expect(momentsOf(table.gm).map((each) => "Lurker" in each)).toEqual([false, true]);
  });

  test("an enemy behind a wall has no place on the map, unless the scene has no token vision", async () => {
    const table = await setTable({ ...FIREFIGHT, near: { role: "winx", at: [3, 0] } }, GM_ALONE);
    await table.scene.createEmbeddedDocuments("Wall", [{ c: [600, -500, 600, 500] }]);
    await table.startCombat();
    await settled(table, table.scene.update({ tokenVision: false }));
    await nextRound(table);
    expect(momentsOf(table.gm).map(({ w, near }) => [w.area?.x, near.area.x])).toEqual([
      [undefined, 3],
      [8, 3],
    ]);
  });

  test("a past round leaves out whoever has been hidden since", async () => {
    const table = await setTable({ ...FIREFIGHT, Lurker: { role: "winx", at: [3, 0] } }, GM_ALONE);
    await table.startCombat();
    await nextRound(table);
    const post = () => table.gm.game.system.api.transcript({ round: 1 });
    expect(await post()).toContain("Lurker");
    await settled(table, table.token("Lurker").update({ hidden: true }));
    expect(await post()).not.toContain("Lurker");
  });

  test("with enemies' numbers hidden it stores only whether they are hurt, even after a late Undo", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    await hideNumbers(table);
    await table.startCombat();
    const card = await hit(table, 6);
    await nextRound(table);
    const { g, w } = momentsOf(table.gm)[1];
    expect([g.gauges.health.max, w.gauges]).toEqual([13, { health: { lost: 1, max: 0 } }]);
    await step(table, table.gm, "undo", card);
    expect(momentsOf(table.gm)[1].w.gauges).toEqual({ health: { lost: 0, max: 0 } });
  });

  test("a card that is applied or undone late counts in its own round, and later changes by hand stay in theirs", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const { gm, alice } = table;
    await table.startCombat();
    const card = await table.shoot(alice, 6);
    await nextRound(table);
    await settled(table, gm.typeInBar(table.token("w"), "-2"));
    await nextRound(table);
    expect(lostBy(alice, "w")).toEqual([0, 0, 2]);
    await Promise.all([step(table, alice, "apply", card), step(table, gm, "apply", card)]);
    expect(lostBy(alice, "w")).toEqual([0, 6, 8]);
    await endBattle(table);
    await step(table, gm, "undo", card);
    expect(lostBy(alice, "w")).toEqual([0, 0, 2, 2]);
  });

  test("a late Undo also takes back a death, a condition that has run out since, and a move", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const { gm } = table;
    await table.startCombat();
    const cards = [
      await table.act(gm, null, "afflict", { target: "g", condition: { id: "dazed", until: "rounds", rounds: 2 } }),
      await table.act(gm, null, "damage", { target: "w", amount: 40 }),
      await table.act(gm, "g", "move", { to: [2, 1], override: true }),
    ];
    for (let round = 1; round < 5; round++) await nextRound(table);
    const glance = () => {
      const { g, w } = momentsOf(gm)[1];
      return [g.statuses, g.area.x, w.out, w.statuses.includes("dead")];
    };
    expect([table.actor("g").statuses.has("dazed"), glance()]).toEqual([false, [["dazed"], 2, true, true]]);
    for (const card of cards) await step(table, gm, "undo", card);
    expect([glance(), momentsOf(gm)[3].w.statuses, momentsOf(gm)[3].g.area.x]).toEqual([[[], 0, false, false], [], 0]);
  });

  test("rounds that pass with no GM online are recorded when one comes, each with its own cards", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { ...FIREFIGHT.w, owner: "alice" } }, ALICE);
    const { alice } = table;
    await table.startCombat();
    await table.gm.disconnect();
    for (const damage of [2, 3, 4]) {
      await step(table, alice, "apply", await table.shoot(alice, damage));
      if (damage < 4) await nextRound(table, alice);
    }
    expect(lostBy(alice, "w")).toEqual([0]);
    table.gm = await table.join("gm");
    expect([table.wounds("w"), lostBy(alice, "w")]).toEqual([9, [0, 2, 5]]);
  });

  test("a round that is gone back to is recorded anew, and a restart is another battle", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const { gm } = table;
    const combat = await table.startCombat();
    await nextRound(table);
    await table.turn(gm, "previousRound");
    await settled(table, gm.typeInBar(table.token("w"), "-2"));
    for (let round = 1; round < 4; round++) await nextRound(table);
    expect(lostBy(gm, "w")).toEqual([0, 2, 2, 2]);
    await settled(table, combat.update({ round: 1, turn: 0 }));
    expect(battlesOf(gm).map(({ id, isOver, moments }) => [id, isOver, moments.length])).toEqual([
      [combat.id, true, 5],
      [`${combat.id}~1`, false, 1],
    ]);
    await settled(table, combat.update({ round: 1000 }));
    expect(battlesOf(gm)[1].moments.length).toBeLessThan(15);
  });

  test("namesakes stay apart, a deleted token leaves, and each combat has its own record", async () => {
    const twin = { role: "winx", at: [8, 0], linked: false, token: { name: "Fairy" } };
    const table = await setTable({ g: FIREFIGHT.g, a: twin, b: { ...twin, twinOf: "a", at: [8, 2] } }, GM_ALONE);
    const { gm } = table;
    const first = await table.startCombat();
    const other = await gm.window.Scene.create({ name: "Other" });
    const second = await gm.window.Combat.create({ scene: other.id });
    await settled(table, second.startCombat());
    await settled(table, table.token("a").delete());
    await settled(table, first.nextRound());
    const [empty, fought] = battlesOf(gm);
    expect([empty.id, empty.moments]).toEqual([second.id, [{ round: 0, figures: [], terrain: null }]]);
    expect(fought.moments.map(({ figures }) => figures.map(({ name }) => name))).toEqual([
      ["g", "Fairy #1", "Fairy #2"],
      ["g", "Fairy"],
    ]);
  });

  test("a GM's second tab records nothing twice", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const twin = await table.join("gm");
    let writes = 0;
    twin.game.settings.settings.get(`${SYSTEM_ID}.chronicle`).onChange = () => writes++;
    await table.startCombat();
    await table.turn(table.gm);
    await nextRound(table);
    expect([writes, lostBy(twin, "w")]).toEqual([2, [0, 0]]);
  });
});
