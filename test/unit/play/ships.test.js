import { expect, test } from "vitest";
import { inBothVersions, rowOf, textOf, warningsOf } from "./table.js";

const SKILLS = { command: 1, technology: 1, pilot: 1, "data-djinn": 1, "ranged-combat": 1 };
const hand = (owner) => ({ type: "explorer", owner, system: { skills: SKILLS, money: 300 } });

const CAST = {
  ann: hand("alice"),
  ben: hand("bob"),
  s: { entry: "ship-class-3", at: [0, 0], kit: ["beam-lance", "cabins"] },
  t: { entry: "ship-class-2", at: [2, 0] },
};

const postOf = (sheet, post) => sheet.querySelector(`[data-post="${post}"]`);
const button = (within, action) => within.querySelector(`[data-do="${action}"]`);

async function crew(table, posts) {
  const { gm, actor } = table;
  const sheet = await table.openSheet(actor("s"));
  for (const [post, name] of Object.entries(posts)) {
    await gm.drop(actor("s").sheet, actor(name), post === "passenger" ? undefined : postOf(sheet, post));
    await table.world.settle();
  }
  return sheet;
}

const submit = (table, client) => table.click(table.dialog(client).querySelector("[type=submit]"));

inBothVersions("ships", (setTable) => {
  test("a character dropped on a post works it, and only their own player can", async () => {
    const table = await setTable(CAST);
    const { alice, bob, actor, uuids } = table;
    await crew(table, { pilot: "ann", gunner: "ben" });
    expect(actor("s").system.crew).toMatchObject({ pilot: uuids.ann, gunner: uuids.ben, captain: "" });

    const sheet = await table.openSheet(actor("s", alice));
    expect([button(sheet, "evade").disabled, button(sheet, "fire").disabled]).toEqual([false, true]);
    expect(await table.act(bob, "s", "evade")).toBeNull();
    expect(warningsOf(bob)).toEqual([expect.stringContaining("play ann.")]);

    await table.click(button(sheet, "evade"));
    expect(textOf(table.dialog(alice))).toContain("4 dice");
    await submit(table, alice);
    expect(textOf(await alice.renderMessage(table.lastCard().id))).toContain("Pilot, ann");
  });

  test("a player who may only look at the ship can still work a post", async () => {
    const table = await setTable(CAST);
    const { alice, actor, uuids, world } = table;
    await actor("s").update({ system: { crew: { pilot: uuids.ann } }, ownership: { [world.userId("alice")]: 2 } });
    await table.startCombat(["s", "t"]);
    await table.click(button(await table.openSheet(actor("s", alice)), "evade"));
    alice.rig(6, 6, 6, 6, 6);
    await submit(table, alice);
    expect(table.lastCard().system.status).toBe("applied");
    expect(actor("s").effects.map(({ name }) => name)).toEqual(["Evade"]);
  });

  test("a deleted crew member is named as the cause, and nothing is spent", async () => {
    const table = await setTable(CAST);
    const { gm, actor } = table;
    const sheet = await crew(table, { engineer: "ann" });
    await actor("ann").delete();
    const writes = table.world.writes.length;
    await table.click(button(sheet, "maintain"));
    await table.click(button(sheet, "orders"));
    expect(warningsOf(gm)).toEqual([
      expect.stringContaining("(Engineer) has been deleted"),
      expect.stringContaining("nobody is at this post (Captain)"),
    ]);
    expect(table.world.writes).toHaveLength(writes);

    await table.click((await table.openSheet(actor("s"))).querySelector('[data-action="putOff"]'));
    expect([actor("s").system.crew.engineer, actor("s").system.berths]).toEqual(["", []]);
  });

  test("a crew member's unlinked token is offered as a target, and the actor behind it is not", async () => {
    const raider = { entry: "soldier", at: [6, 5], linked: false };
    const table = await setTable({ ...CAST, ann: { ...hand("alice"), at: [5, 5], kit: ["pistol"] }, raider });
    const { alice, actor, bases, uuids } = table;
    await actor("t").update({ system: { crew: { gunner: bases.raider.uuid } } });
    await table.click(button(await table.openSheet(actor("ann", alice)), "attack"));
    const offered = [...table.dialog(alice).querySelectorAll("[name=target] option")].map(({ value }) => value);
    expect(offered).toContain(uuids.raider);
    expect(offered).not.toContain(bases.raider.uuid);
  });

  test("only Horizon's people go aboard", async () => {
    const table = await setTable({ ...CAST, g: { role: "guardsman" } });
    await crew(table, { pilot: "g" });
    expect(warningsOf(table.gm)).toEqual([expect.stringContaining("only Horizon characters")]);
    expect(table.actor("s").system.crew.pilot).toBe("");
  });

  test("the sheet sets the class, the hull, a post and a berth, and saves no penalty into the base", async () => {
    const table = await setTable(CAST);
    const { gm, actor, uuids } = table;
    const sheet = await crew(table, { passenger: "ben" });
    const field = (name) => sheet.querySelector(`[name="${name}"]`);
    await table.act(gm, null, "ship-critical", { target: "s", option: "frame" });
    await table.type(field("left.hull"), "4");
    expect(actor("s").system).toMatchObject({ damage: 2, armor: 3, base: { armor: 5 } });

    await table.type(field("system.class"), "4");
    expect(actor("s").system).toMatchObject({ class: 4, hull: 7, energy: 6, base: { price: 2_000_000 } });

    await table.type(field("system.berths.0.place"), table.item("s", "cabins").id);
    await table.type(field("system.crew.captain"), uuids.ann);
    expect(actor("s").system.berths[0]).toEqual({ ref: uuids.ben, place: table.item("s", "cabins").id });
    expect([actor("s", table.alice).isOwner, actor("s", table.bob).isOwner]).toEqual([true, false]);
  });

  test("the sheet says whose phase it is, and a new round asks those with no air to hold on", async () => {
    const table = await setTable(CAST);
    const { gm, alice, actor } = table;
    const sheet = await crew(table, { captain: "ann", gunner: "ben" });
    await table.startCombat(["s", "t"]);
    const phase = () => textOf(sheet.querySelector(".jh-phase"));
    expect(phase()).toContain("Round 1, phase 1: Captain (s)");
    await table.click(button(postOf(sheet, "captain"), "pass"));
    expect(phase()).toContain("phase 5: Gunner (s)");

    await table.act(gm, null, "ship-critical", { target: "s", option: "bridge" });
    gm.rig(6, 1, 1, 1);
    await table.click(sheet.querySelector('[data-action="nextRound"]'));
    const card = gm.game.messages.contents.findLast(({ system }) => system.prompts?.length);
    expect(await table.buttons(alice, card)).toEqual(expect.arrayContaining(["accept", "decline"]));
    await table.press(alice, card, "decline");
    expect([actor("ann").system.health.value, actor("ben").system.health.value]).toEqual([0, 6]);
  });

  test("a failed jump offers the mishap table to the GM alone", async () => {
    const table = await setTable(CAST);
    const { gm, alice } = table;
    await crew(table, { pilot: "ann" });
    const card = await table.act(alice, "s", "jump", { option: "blind", dice: { pool: [1] } });
    await table.press(alice, card, "decline");
    const offerOf = async (client) => (await client.renderMessage(card.id)).querySelector('[data-card="offer"]');
    expect(await offerOf(alice)).toBeNull();
    await table.click(await offerOf(gm));
    if (table.dialog(gm)) await submit(table, gm);
    expect(table.lastCard().whisper).toEqual(gm.game.users.filter((user) => user.isGM).map(({ id }) => id));
  });

  test("the GM edits the lifestyle table, and a player pays its price", async () => {
    const table = await setTable(CAST);
    const { gm, alice, actor } = table;
    const app = new (gm.game.settings.menus.get("junk-horizon.lifestyleTable").type)();
    await app.render({ force: true });
    const cell = () => app.element.querySelector('[name="moderate-ordinary-week"]');
    expect([app.element.querySelectorAll("input").length, cell().value]).toEqual([27, "240"]);
    await table.type(cell(), " 70");
    await table.type(cell(), "dear");
    expect([cell().value, warningsOf(gm).length]).toEqual(["70", 1]);

    await table.click(button(await table.openSheet(actor("ann", alice)), "lifestyle"));
    await submit(table, alice);
    expect(actor("ann").system.money).toBe(230);
    await table.click(app.element.querySelector('[data-action="reset"]'));
    expect(cell().value).toBe("240");
  });

  test("a player crafts from the dialog, and Undo takes the item back", async () => {
    const table = await setTable({ ann: { ...hand("alice"), kit: ["ordinary-workshop"] } });
    const { alice, actor } = table;
    await table.click(button(await table.openSheet(actor("ann", alice)), "craft"));
    const list = table.dialog(alice).querySelector('[name="option"]');
    await table.type(list, [...list.options].find(({ text }) => text.startsWith("Shotgun")).value);
    alice.rig(6, 6, 6, 6, 6, 6);
    await submit(table, alice);
    expect([table.item("ann", "shotgun")?.type, table.item("ann", "ordinary-workshop").system.parts]).toEqual([
      "arms",
      9,
    ]);
    await table.press(alice, table.lastCard(), "undo");
    expect([table.item("ann", "shotgun"), table.item("ann", "ordinary-workshop").system.parts]).toEqual([
      undefined,
      10,
    ]);
  });

  test("a vehicle is boarded and started from its sheet, and dragging it is its driver's move", async () => {
    const table = await setTable({
      ann: { ...hand("alice"), at: [0, 0] },
      v: { entry: "crawler", owner: "alice", at: [1, 0] },
    });
    const { alice, actor } = table;
    await table.startCombat(["ann"]);
    const sheet = await table.openSheet(actor("v", alice));
    await alice.drop(actor("v", alice).sheet, actor("ann", alice));
    await table.world.settle();
    await submit(table, alice);
    await table.click(button(rowOf(sheet, "ann"), "start"));
    if (table.dialog(alice)) await submit(table, alice);
    await table.drag(alice, "v", [5, 0]);
    expect([table.token("ann").x, await table.gm.game.system.api.actionPoints(actor("ann"))]).toEqual([500, 0]);
  });

  test("a driver who doesn't own the vehicle drives it by dragging their token, while its engine runs", async () => {
    const table = await setTable({ ann: { ...hand("alice"), at: [0, 0] }, v: { entry: "crawler", at: [1, 0] } });
    const { alice, actor, token } = table;
    const places = () => [token("ann").x, token("v").x, actor("ann").system.driving];
    await table.startCombat(["ann"]);
    await table.act(alice, "ann", "board", { target: "v" });
    await table.act(alice, "ann", "start");
    await table.drag(alice, "ann", [5, 0]);
    expect([...places(), await table.gm.game.system.api.actionPoints(actor("ann"))]).toEqual([500, 500, true, 0]);
    await table.press(alice, table.lastCard(), "undo");
    expect(places()).toEqual([100, 100, true]);

    await table.act(alice, "ann", "start");
    await table.drag(alice, "ann", [4, 0]);
    expect(places()).toEqual([400, 100, false]);
  });
});
