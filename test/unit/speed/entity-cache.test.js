// Snapshots copy each actor's entity from a cache. The API's preview and the sheets show what a snapshot holds.
import { expect, it } from "vitest";
import { inBothVersions, rowOf, textOf } from "../play/table.js";

const CAST = {
  g: { role: "guardsman", owner: "alice", at: [0, 0], kit: ["lasgun", "ammunition"], linked: false },
  twin: { twinOf: "g", at: [0, 3] },
  w: { role: "winx", at: [8, 0], kit: ["fairy-wand"], linked: false },
};
const ALONE = { players: [] };

function preview(table, client = table.gm, name = "g") {
  return client.game.system.api.preview(table.uuids[name], "attack", { with: "lasgun", target: table.uuids.w });
}

const plain = (value) => JSON.parse(JSON.stringify(value));

/** Makes each change, and expects the preview to differ and to match that of a client that has cached nothing. */
async function expectSeen(table, changes) {
  for (const [what, change] of Object.entries(changes)) {
    const before = plain(await preview(table));
    await change();
    await table.world.settle();
    const after = plain(await preview(table));
    expect(after, what).not.toEqual(before);
    const newcomer = await table.join("gm");
    expect(after, what).toEqual(plain(await preview(table, newcomer)));
    await newcomer.disconnect();
  }
}

const bonus = (value) => ({
  name: "Boon",
  flags: { "junk-horizon": { key: "boon", rules: [{ kind: "bonus", value, scope: "attack", when: "" }] } },
});

inBothVersions("The cache of entities", (setTable) => {
  it("follows an unlinked token's base actor, its own changes, its items and its effects", async () => {
    const table = await setTable(CAST, ALONE);
    const [base, actor] = [table.bases.g, table.actor("g")];
    const baseLasgun = base.items.find(({ system }) => system.identifier === "lasgun");
    const boon = () => actor.effects.getName("Boon");
    await expectSeen(table, {
      "the base actor": () => base.update({ "system.stats.combat": 2 }),
      "the base actor's item": () => baseLasgun.update({ "system.damage": "2d10" }),
      "the token's actor": () => actor.update({ "system.stats.combat": 6 }),
      "its item": () => table.item("g", "lasgun").update({ "system.damage": "3d10" }),
      "a new effect": () => actor.createEmbeddedDocuments("ActiveEffect", [bonus(1)]),
      "an edited effect": () => boon().update(bonus(2)),
      "a deleted effect": () => boon().delete(),
      "the target": () => table.actor("w").update({ "system.stats.endurance": 9 }),
      "a deleted item": () => table.item("g", "lasgun").delete(),
    });
  });

  it("follows an item that a module changes on this client only", async () => {
    const table = await setTable(CAST, ALONE);
    const before = await preview(table);
    table.item("g", "lasgun").updateSource({ "system.damage": "3d10" });
    expect((await preview(table)).expectedDamage).toBeGreaterThan(before.expectedDamage);
  });

  it("is not changed by a roll that is not applied, nor by one of a token's twin", async () => {
    const table = await setTable(CAST, ALONE);
    const before = plain(await preview(table, table.gm, "twin"));
    await table.shoot(table.gm, 4);
    const card = await table.shoot(table.gm, 5);
    expect(plain(await preview(table, table.gm, "twin"))).toEqual(before);
    expect(textOf(rowOf(await table.openSheet(table.actor("twin")), "Lasgun"))).toContain("15/15");
    await table.gm.game.system.api.apply(card);
    await table.world.settle();
    expect(table.wounds("w")).toBe(5);
  });

  it("keeps neither a secret nor its absence, as a token is hidden, shown and renamed", async () => {
    const table = await setTable(CAST, { players: ["alice"] });
    const hex = { key: "hex", source: table.uuids.w, sourceName: "Witch" };
    await table.actor("g").createEmbeddedDocuments("ActiveEffect", [{ name: "Hex", flags: { "junk-horizon": hex } }]);
    const seenAfter = async (changes) => {
      await table.token("w").update(changes);
      await table.world.settle();
      const sheet = await table.openSheet(table.actor("g", table.alice));
      await table.click(rowOf(sheet, "Lasgun").querySelector(".jh-use"));
      const targets = textOf(table.dialog(table.alice).querySelector("[name=target]"));
      return [textOf(sheet).includes("Witch"), /Stella|Flora/.exec(targets)?.[0]];
    };
    expect(await seenAfter({ name: "Stella" })).toEqual([true, "Stella"]);
    expect(await seenAfter({ hidden: true })).toEqual([false, undefined]);
    expect(await seenAfter({ hidden: false, name: "Flora" })).toEqual([true, "Flora"]);
  });
});
