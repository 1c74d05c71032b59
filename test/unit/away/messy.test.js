import { expect, test } from "vitest";
import { ALICE, settled, step, SYSTEM_ID } from "../messy/common.js";
import { FIREFIGHT, inBothVersions, textOf, warningsOf } from "../play/table.js";
import { postOf } from "../posts/battles.js";
import { lostBy } from "../recap/common.js";
import { bySides, POST } from "../sides/common.js";
import { comeBack, leave, read, statusOf, windowOf } from "./common.js";

const GUARDED = { ...FIREFIGHT, s: { role: "specialist", owner: "bob", at: [10, 0] } };

inBothVersions("play by post at a messy table", (setTable) => {
  test("an Apply can be queued once the player whom it waits for has queued an answer", async () => {
    const table = await setTable(GUARDED);
    await leave(table, "gm");
    const card = await table.shoot(table.alice, 6);
    await table.press(table.bob, card, "answer");
    await step(table, table.alice, "apply", card);
    const gm = await comeBack(table, "gm");
    expect([warningsOf(table.alice), statusOf(gm, card)]).toEqual([[expect.stringContaining("queued")], "applied"]);
  });

  test.each([1, 3])("a GM's two tabs that open at once make a press as one would (seed %i)", async (seed) => {
    const table = await setTable(FIREFIGHT, ALICE);
    await leave(table, "gm");
    const card = await table.shoot(table.alice, 2);
    await table.press(table.alice, card, "apply");
    table.world.delayMessages({ seed });
    [, table.gm] = await Promise.all([table.join("gm"), table.join("gm")]);
    expect(await read(table.gm, card)).not.toMatch(/Not checked|was not made/);
    expect(table.wounds("w")).toBe(2);
  });

  test("the queue doesn't give away a blast's hidden victim", async () => {
    const g = { ...FIREFIGHT.g, kit: ["frag-grenade"] };
    const table = await setTable({ g, Lurker: { role: "winx", at: [6, 0], token: { hidden: true } } }, ALICE);
    await table.gm.game.settings.set(SYSTEM_ID, "autoApply", true);
    await leave(table, "gm");
    const card = await table.act(table.alice, "g", "attack", {
      with: "frag-grenade",
      to: [6, 0],
      dice: { check: [3] },
    });
    const shown = await read(table.alice, card);
    expect(shown).toContain("The blast catches nobody");
    expect([shown, ...warningsOf(table.alice)].join()).not.toContain("queued");
  });

  test("a post tells nothing of a fight on a scene that is only being prepared", async () => {
    const table = await setTable({ ...FIREFIGHT, Boss: { role: "winx" } }, ALICE);
    const { Combat, Scene } = table.gm.window;
    const lair = await Scene.create({ name: "Lair", grid: { type: 1, size: 100 } });
    const tokenOf = async (name, x) => (await table.bases[name].getTokenDocument({ x, y: 0 })).toObject();
    const [boss] = await lair.createEmbeddedDocuments("Token", [await tokenOf("Boss", 400), await tokenOf("g", 0)]);
    const combatants = [{ tokenId: boss.id, sceneId: lair.id, actorId: boss.actorId }];
    await settled(table, (await Combat.create({ scene: lair.id, combatants })).startCombat());
    expect(await postOf(table.alice)).not.toContain("Boss");
  });

  test("the news opens for a player whose queued press was refused", async () => {
    const cast = { a: { type: "explorer", owner: "alice" }, crew: { type: "crew", system: { money: 500 } } };
    const table = await setTable(cast, ALICE);
    await table.actor("crew").update({ "ownership.default": 3 });
    await leave(table, "gm");
    const card = await table.act(table.alice, "crew", "transfer", { target: "a", money: 400 });
    if ((await table.buttons(table.alice, card)).includes("apply")) await table.press(table.alice, card, "apply");
    await table.actor("crew", table.alice).update({ "system.money": 10 });
    await leave(table, "alice");
    await comeBack(table, "gm");
    const alice = await comeBack(table, "alice");
    expect(await read(alice, card)).toContain("was not made");
    expect(windowOf(alice, "news")).not.toBeNull();
  });

  test("turns that are caught up on are told in their place", async () => {
    const table = await setTable({ ...FIREFIGHT, b: POST.b });
    await table.startCombat(["g", "b"]);
    await table.act(table.gm, null, "afflict", { target: "g", condition: "burning" });
    await leave(table, "gm");
    for (const damage of [1, 2, 3]) {
      await table.press(table.alice, await table.shoot(table.alice, damage), "apply");
      await table.act(table.alice, "g", "end-turn");
      await table.act(table.bob, "b", "end-turn");
    }
    const gm = await comeBack(table, "gm");
    const rounds = textOf(windowOf(gm, "news"))
      .split("What happened")[1]
      .match(/Round \d/g);
    expect(rounds).toEqual([...rounds].sort());
    expect(await postOf(gm, { round: 2 })).toMatch(/g burns[^]*g fires/);
  });

  test("a round's end is recorded by the next GM, if the last dropped out as it ended", async () => {
    const table = await bySides(setTable, { v: POST.v, a: POST.a }, ALICE);
    const { gm } = table;
    await table.done(gm, "v");
    await table.afflict("v", "burning");
    gm.window.Hooks.on("updateCombat", (_combat, { round }) => round && gm.dropAfterWrites(4));
    await table.done(table.alice, "a");
    await comeBack(table, "gm");
    await settled(table, table.gm.typeInBar(table.token("v"), "-3"));
    await table.done(table.gm, "v");
    expect([table.now(), lostBy(table.gm, "v")]).toEqual(["2 a", [0, 0]]);
  });
});
