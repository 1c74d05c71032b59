import { expect, onTestFinished, test } from "vitest";
import { startWorld } from "../../host/index.js";
import { looting, RAID } from "../loot/looters.js";
import { ALICE, GM_ALONE, settled, SYSTEM_ID, warningsOf } from "../messy/common.js";
import { explorer, openPanel } from "../party/common.js";
import { inBothVersions, textOf } from "../play/table.js";
import { BAZAAR } from "./market.js";

/** Duplicates the actor as the sidebar does, so that its items keep their ids, and calls the copy `as`. */
async function duplicate(table, name, as, at) {
  const copy = await table.gm.duplicate(table.actor(name));
  await copy.update({ name: as });
  if (at) await table.scene.createEmbeddedDocuments("Token", [{ name: as, actorId: copy.id, actorLink: true, ...at }]);
  table.uuids[as] = copy.uuid;
  return settled(table, copy);
}

const markParty = (actor) => actor.update({ flags: { [SYSTEM_ID]: { party: true } } });

inBothVersions("a duplicated actor", (setTable, version) => {
  test("trades by itself, and Undo of its original's deals leaves it alone", async () => {
    const table = looting(await setTable(BAZAAR, ALICE));
    const { alice } = table;
    await table.actor("shop").update({ ownership: { default: 1 } });
    const bought = await table.act(table.gm, "ada", "buy", { target: "shop", with: "medkit" });
    await duplicate(table, "shop", "stall");
    await duplicate(table, "ada", "eve");
    const cards = [
      await table.act(alice, "eve", "buy", { target: "stall", with: "medkit" }),
      await table.act(alice, "eve", "hand-over", { target: "ada", with: "medkit" }),
      await table.act(alice, "ada", "sell", { target: "stall", with: "medkit", amount: 2 }),
    ];
    const all = () => table.holdings("ada", "eve", "shop", "stall");
    expect(all()).toEqual([[1000, "medkit 1"], [500], [550, "medkit 2", "pistol"], [550, "medkit 3", "pistol"]]);
    for (const card of [...cards.toReversed(), bought]) await table.undo(table.gm, card);
    expect(all()).toEqual([[1000], [750, "medkit 1"], [300, "medkit 3", "pistol"], [550, "medkit 2", "pistol"]]);
    expect([alice, table.gm].flatMap(warningsOf)).toEqual([]);
  });

  test("is a body of its own, and can loot its original", async () => {
    const table = looting(await setTable({ ada: RAID.ada, raider: { ...RAID.raider, linked: true } }, GM_ALONE));
    const { gm } = table;
    await duplicate(table, "raider", "heir", { x: 300, y: 0 });
    await table.kill("raider");
    await duplicate(table, "raider", "corpse", { x: 500, y: 0 });
    const cards = [
      await table.act(gm, "heir", "take-loot", { source: "raider" }),
      await table.act(gm, "ada", "take-loot", { with: table.item("corpse", "carbine").uuid }),
    ];
    const all = () => table.holdings("raider", "heir", "corpse");
    expect(all()).toEqual([[0], [202, "carbine", "carbine", "medkit 4"], [101, "medkit 2"]]);
    for (const card of cards) await table.undo(gm, card);
    expect([all(), warningsOf(gm)]).toEqual([Array(3).fill([101, "carbine", "medkit 2"]), []]);
  });

  test("keeps its experience and its talents when its original's are undone", async () => {
    const table = looting(await setTable({ e: explorer("alice") }, GM_ALONE));
    const { gm } = table;
    const cards = [
      await table.act(gm, null, "award", { target: "e", amount: 12 }),
      await table.act(gm, "e", "learn-talent", { option: "soft-tread" }),
    ];
    await duplicate(table, "e", "f");
    await table.act(gm, "f", "raise-skill", { skill: "force" });
    for (const card of cards.toReversed()) await table.undo(gm, card);
    const stateOf = ({ system, items }) => [system.experience, system.ledger.map(({ by }) => by), items.size];
    expect(["e", "f"].map((name) => stateOf(table.actor(name)))).toEqual([
      [0, [], 0],
      [2, [12, -5, -5], 1],
    ]);
  });

  test("doesn't follow a hireling into the party", async () => {
    const table = await setTable({ Asha: explorer("alice"), Guide: { type: "npc" } }, GM_ALONE);
    await markParty(table.actor("Guide"));
    await duplicate(table, "Guide", "Stranger");
    const panel = await openPanel(table, table.gm, { ruleset: "horizon" });
    expect([...panel.querySelectorAll(".jh-who b")].map(textOf)).toEqual(["Asha", "Guide"]);
  });

  test.each([true, false])("doesn't take the crew's place on the panel (picked by the GM: %s)", async (isPicked) => {
    const table = await setTable({ Asha: explorer("alice"), crew: { type: "crew", system: { money: 111 } } }, GM_ALONE);
    if (isPicked) await markParty(table.actor("crew"));
    await (await duplicate(table, "crew", "spare")).update({ system: { money: 222 } });
    // Foundry promises no order of a collection from one load to the next.
    const saved = table.world.save();
    const world = await startWorld({ version, saved: { ...saved, actors: saved.actors.toReversed() } });
    onTestFinished(() => world.close());
    const panel = await openPanel({ world }, await world.connect("gm"), { ruleset: "horizon" });
    expect([/111/.test(panel.innerHTML), /222/.test(textOf(panel))]).toEqual([true, false]);
  });
});
