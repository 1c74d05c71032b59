import { expect, test } from "vitest";
import { inBothVersions, textOf } from "../play/table.js";
import { field, lastWarning, WITH_ALICE } from "./sheets.js";

const pageOf = (client) => client.window.document.body.innerHTML;

inBothVersions("secrets on sheets", (setTable) => {
  const hide = async (table, name, hidden = true) => {
    await table.token(name).update({ hidden });
    await table.world.settle();
  };

  test("a ship names no secret member of its crew, lists no stowaway, and loses neither to an edit", async () => {
    const cast = { s: { type: "ship", owner: "alice" }, e: { type: "explorer", owner: "alice" } };
    const table = await setTable({ ...cast, Mole: { type: "npc" }, Stowaway: { type: "npc", at: [1, 1] } }, WITH_ALICE);
    const { e, Mole, Stowaway } = table.uuids;
    const berths = [Stowaway, e].map((ref) => ({ ref, place: "" }));
    await table.actor("s").update({ system: { crew: { gunner: Mole }, berths } });
    await hide(table, "Stowaway");
    const sheet = await table.openSheet(table.actor("s", table.alice));
    expect(pageOf(table.alice)).not.toMatch(/Mole|Stowaway/);
    expect([...sheet.querySelectorAll(".jh-berth b")].map(textOf)).toEqual(["Someone", "e"]);
    await table.type(field(sheet, "system.berths.1.place"), "ashore");
    expect(table.actor("s").system.berths).toEqual([{ ref: Mole, place: "" }, berths[0], { ref: e, place: "ashore" }]);
    expect(textOf(await table.openSheet(table.actor("s")))).toMatch(/Mole.*Stowaway/);
  });

  test.each([
    ["npc", "transport"],
    ["character", "vehicle"],
  ])("a hidden %s shows on the sheet of a %s only once revealed", async (type, vehicle) => {
    const table = await setTable(
      { v: { type: vehicle, owner: "alice", at: [0, 0] }, Thief: { type, at: [0, 0] } },
      WITH_ALICE,
    );
    await table.actor("Thief").update({ system: { aboard: table.uuids.v } });
    await hide(table, "Thief");
    await table.openSheet(table.actor("v", table.alice));
    expect(pageOf(table.alice)).not.toMatch(/Thief|Someone/);
    await hide(table, "Thief", false);
    expect(pageOf(table.alice)).toContain("Thief");
  });

  test.each([
    ["explorer", "transport"],
    ["character", "vehicle"],
  ])("a %s's sheet neither names nor opens a hidden %s", async (type, vehicle) => {
    const table = await setTable(
      { d: { type, owner: "alice", at: [0, 0] }, Ghost: { type: vehicle, at: [0, 0] } },
      WITH_ALICE,
    );
    await table.actor("d").update({ system: { aboard: table.uuids.Ghost } });
    await hide(table, "Ghost");
    const sheet = await table.openSheet(table.actor("d", table.alice));
    expect(pageOf(table.alice)).not.toContain("Ghost");
    expect([
      sheet.querySelector('[data-action="openRide"]'),
      table.actor("Ghost", table.alice).sheet.isVisible,
    ]).toEqual([null, false]);
  });

  test("an effect's row names no hidden creature whose turns it counts, who sees past it, or whose aura it is", async () => {
    const cast = { g: { role: "guardsman", owner: "alice", at: [0, 0] }, Lurker: { role: "cleric", at: [2, 0] } };
    const table = await setTable(cast, WITH_ALICE);
    await table.act(table.gm, "Lurker", "shield-of-faith", { dice: { check: [2] } });
    const { Lurker } = table.uuids;
    const cover = { rating: 4, share: 50, rampart: false, except: [Lurker], follows: false };
    const flags = { "junk-horizon": { key: "wall", until: "turn-end", turns: 1, clock: Lurker, cover } };
    await table.actor("g").createEmbeddedDocuments("ActiveEffect", [{ name: "Wall", flags }]);
    const sheet = await table.openSheet(table.actor("g", table.alice));
    expect(textOf(sheet).match(/Lurker/g)).toHaveLength(3);
    await hide(table, "Lurker");
    expect([sheet.outerHTML.includes("Lurker"), sheet.querySelectorAll(".jh-effect").length]).toEqual([false, 1]);
  });

  test("nor do the browser, the builder, the Darkness panel or a shortcut name an actor that is the GM's", async () => {
    const table = await setTable(
      { e: { type: "explorer", owner: "alice" }, Nemesis: { type: "npc", kit: ["pistol"] } },
      WITH_ALICE,
    );
    await table.gm.game.settings.set("junk-horizon", "playersSeeDarkness", true);
    await table.act(table.gm, "", "darkness", { option: "adjust", amount: 3, target: "Nemesis" });
    const { api } = table.alice.game.system;
    await api.browse({ actor: table.actor("e", table.alice), kind: "npc" });
    await api.build(table.actor("e", table.alice));
    await api.shortcut({
      actor: table.uuids.Nemesis,
      action: "attack",
      options: { with: ["x"] },
      items: { x: { name: "Gun" } },
    });
    await table.world.settle();
    expect(table.alice.window.document.querySelectorAll(".jh-browser, .jh-builder, .jh-darkness")).toHaveLength(3);
    expect(pageOf(table.alice) + lastWarning(table.alice)).not.toContain("Nemesis");
  });
});
