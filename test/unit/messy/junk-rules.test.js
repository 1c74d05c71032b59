import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, rowOf, textOf, warningsOf } from "../play/table.js";

const ALONE = { players: [] };
const choice = (dialog, name, value) => dialog.querySelector(`[name="${name}"][value="${value}"]`);
const wounds = (actor) => actor.effects.filter(({ flags }) => flags["junk-horizon"].group === "critical");

async function openAttack(table, client) {
  const sheet = await table.openSheet(table.actor("g", client));
  await table.click(rowOf(sheet, "Lasgun").querySelector("[data-do]"));
  await table.type(table.dialog(client).querySelector('[name="target"]'), table.uuids.w);
}

inBothVersions("Junk's rules at the table", (setTable) => {
  test("ticking Called shot takes partial cover off the dialog's list, and asks for the body part", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { ...FIREFIGHT.w, system: { wounds: 12 } } }, ALONE);
    const { gm } = table;
    await table.act(gm, null, "set-cover", { target: "w", cover: "custom", amount: 4, share: 50 });
    await openAttack(table, gm);
    const listed = () =>
      [choice(table.dialog(gm), "on", "cover"), choice(table.dialog(gm), "body-part", "arm")].map(Boolean);
    expect(listed()).toEqual([true, false]);
    await table.click(choice(table.dialog(gm), "riders", "called-shot"));
    expect(listed()).toEqual([false, true]);

    await table.click(choice(table.dialog(gm), "body-part", "arm"));
    gm.rig(10, 3, 2);
    await table.click(table.dialog(gm).querySelector("[type=submit]"));
    await table.press(gm, table.lastCard(), "apply");
    expect(wounds(table.actor("w")).map(({ name }) => name)).toEqual(["Critical wound (Arm), effect not yet named"]);
  });

  test("a second press of From the table draws nothing, and says what the wound is", async () => {
    const table = await setTable(FIREFIGHT, ALONE);
    const { gm } = table;
    const card = await table.act(gm, null, "damage", { target: "w", amount: 14 });
    gm.rig(20, 5);
    await table.press(gm, card, "drawWound");
    const posted = gm.game.messages.size;
    await table.press(gm, card, "drawWound");
    expect(gm.game.messages.size).toBe(posted);
    expect(wounds(table.actor("w")).map(({ name }) => name)).toEqual(["Winded"]);
    expect(textOf(table.dialog(gm))).toContain("This wound has its effect already: Winded.");
  });

  test("an unconscious flyer falls, and lets go", async () => {
    const table = await setTable({ p: { role: "pegasus", at: [0, 0] }, g: { role: "guardsman", at: [1, 0] } }, ALONE);
    const { gm, actor } = table;
    await table.act(gm, null, "afflict", { target: "g", condition: "grabbed", source: "p" });
    await actor("p").update({ system: { altitude: 1 } });
    await actor("p").toggleStatusEffect("unconscious");
    await table.world.settle();
    await table.act(gm, null, "damage", { target: "p", amount: 1 });
    expect([actor("p").system.altitude, actor("g").statuses.has("grabbed")]).toEqual([0, false]);
  });

  test("a protector who has fallen since the hit can't take it", async () => {
    const table = await setTable({ ...FIREFIGHT, s: { role: "specialist", at: [9, 2] } }, ALONE);
    const { gm } = table;
    const card = await table.shoot(gm, 6);
    await table.actor("s").toggleStatusEffect("unconscious");
    await table.press(gm, card, "answer");
    expect(warningsOf(gm)).toEqual(["s can no longer react."]);
    await table.press(gm, card, "apply");
    expect([table.wounds("w"), table.wounds("s")]).toEqual([6, 0]);
  });

  test("a vehicle that was wrecked from its bar neither moves nor fires", async () => {
    const table = await setTable(
      { p: { role: "pilot", at: [0, 0] }, v: { entry: "chimera", at: [1, 0] }, w: FIREFIGHT.w },
      ALONE,
    );
    const { gm, actor } = table;
    await table.act(gm, "p", "board", { target: "v" });
    const gun = actor("v").items.find(({ type }) => type === "weapon");
    await actor("v").modifyTokenAttribute("health", 0);
    await table.world.settle();
    expect(await table.act(gm, "v", "move", { to: [4, 0] })).toBeNull();
    expect(await table.act(gm, "v", "attack", { with: gun.id, target: "w" })).toBeNull();
    expect(table.token("v").x).toBe(100);
  });

  test.each([
    ["Junk", { role: "guardsman" }],
    ["Horizon", { type: "explorer" }],
  ])("in %s a player can't teleport, be pushed or be dragged out of a grab", async (_, kind) => {
    const table = await setTable(
      { a: { ...kind, owner: "alice", at: [0, 0] }, h: { ...kind, at: [1, 0] } },
      { players: ["alice"] },
    );
    const { gm, alice, actor } = table;
    await table.act(gm, null, "afflict", { target: "a", condition: "grabbed", source: "h" });
    for (const option of ["teleport", "forced"]) {
      expect(await table.act(alice, "a", "move", { option, to: [0, 9], override: true })).toBeNull();
    }
    expect(warningsOf(alice)).toEqual([expect.any(String), expect.any(String)]);
    expect(warningsOf(alice)[0]).toBe("Only the GM can do that.");
    await table.drag(alice, "a", [0, 3]);
    expect(actor("a").statuses.has("grabbed")).toBe(true);
    await table.act(gm, "a", "move", { option: "teleport", to: [0, 9] });
    expect([actor("a").statuses.has("grabbed"), table.token("a").y]).toEqual([false, 900]);
  });

  test("a player can't name a wound away, or claim the surprise", async () => {
    const cast = { g: FIREFIGHT.g, e: { type: "explorer", owner: "alice" } };
    const table = await setTable(cast, { players: ["alice"] });
    const { gm, alice } = table;
    await table.act(gm, null, "damage", { target: "g", amount: 14 });
    expect(await table.act(alice, null, "name-wound", { target: "g", text: "A scratch" })).toBeNull();
    expect(await table.act(alice, null, "surprise", { target: "e" })).toBeNull();
    expect(warningsOf(alice)).toEqual(["Only the GM can do that.", "Only the GM can do that."]);
  });
});
