import { expect, test } from "vitest";
import { startWorld } from "../../host/index.js";
import { kitOf, windowOf } from "../apps/windows.js";
import { classItemOf } from "../play/class-item.js";
import { inBothVersions, textOf } from "../play/table.js";
import { answer, importItem, lastWarning, makeItem, namesOf, SOLO, storeUnchecked, WITH_ALICE } from "./sheets.js";

async function build(table, client, name, options) {
  await client.game.system.api.build(name && table.actor(name, client), options);
  await table.world.settle();
  const builder = windowOf(table, client, ".jh-builder");
  return {
    ...builder,
    step: (id) => builder.click(`.jh-build-steps [data-step="${id}"]`),
    pick: (identifier) => builder.click(`.jh-offer[data-identifier="${identifier}"] > button`),
    finish: () => builder.click('[data-action="finish"]'),
    problems: () => builder.texts(".jh-problem"),
  };
}

const stateOf = (actor) => [actor.name, { ...actor.system.stats }, namesOf(actor), kitOf(actor)];
const GUARDSMAN = { role: "guardsman", owner: "alice", at: [0, 0], kit: ["lasgun", "knife"] };

inBothVersions("a job of several writes", (setTable, version) => {
  async function aboutToFinish() {
    const table = await setTable({ g: GUARDSMAN }, WITH_ALICE);
    const role = (await table.alice.game.system.api.find("earth-pony")).uuid;
    const builder = await build(table, table.alice, "g", { role });
    await builder.step("kit");
    await builder.pick("knife");
    await builder.pick("cupcake");
    await builder.type("name", "Apple");
    return { table, builder };
  }
  const APPLE = [
    "Apple",
    { combat: 4, endurance: 3, presence: 2 },
    expect.arrayContaining(["Hooves"]),
    ["cupcake", "lasgun"],
  ];

  test.each([
    [1, "the GM"],
    [3, "the GM"],
    [2, "the player"],
    [4, "the player"],
  ])("Finish is cut short after %i writes, and %s's client finishes it", async (writes, who) => {
    const { table, builder } = await aboutToFinish();
    if (who === "the player") await table.gm.disconnect();
    table.alice.dropAfterWrites(writes);
    await builder.finish();
    const witness = who === "the player" ? await table.join("alice") : table.gm;
    const actor = table.actor("g", witness);
    expect([table.alice.isOnline(), ...stateOf(actor)]).toEqual([false, ...APPLE]);
    expect([namesOf(actor, "class"), witness.game.users.some(({ flags }) => flags["junk-horizon"]?.job)]).toEqual([
      ["Earth Pony"],
      false,
    ]);
  });

  test("whichever write is refused, nothing has changed, and trying again works", async () => {
    const { table, builder } = await aboutToFinish();
    const before = stateOf(table.actor("g"));
    for (const refused of ["update User", "create Item", "update Item", "update Actor", "delete Item"]) {
      table.world.rejectWrite(({ action, documentName }) => `${action} ${documentName}` === refused);
      await builder.finish();
      expect(builder.text('[role="alert"]'), refused).toContain("nothing was changed");
      expect(stateOf(table.actor("g")), refused).toEqual(before);
    }
    await builder.finish();
    expect(stateOf(table.actor("g"))).toEqual(APPLE);
  });

  test("a new character is one write", async () => {
    const table = await setTable({}, SOLO);
    const builder = await build(table, table.gm, null, { role: (await table.gm.game.system.api.find("unicorn")).uuid });
    const before = table.world.writes.length;
    await builder.finish();
    const [actor] = table.gm.game.actors;
    expect([table.world.writes.length - before, actor.system.hits, actor.prototypeToken.actorLink]).toEqual([
      1,
      16,
      true,
    ]);
    expect([actor.img, actor.prototypeToken.texture.src]).toEqual([classItemOf(actor).img, classItemOf(actor).img]);
  });

  test("is made on an unlinked token alone, and on an actor in an unlocked pack", async () => {
    const table = await setTable({ g: { ...GUARDSMAN, linked: false } }, SOLO);
    await table.gm.game.system.api.setClass(table.actor("g"), "winx");
    expect([table.actor("g"), table.bases.g].map((actor) => namesOf(actor, "class"))).toEqual([
      ["Winx"],
      ["Guardsman"],
    ]);

    const pack = { name: "foes", type: "Actor", documents: [{ name: "Foe", type: "character" }] };
    const world = await startWorld({ version, packs: [pack] });
    const { game, errors } = await world.connect("gm");
    const [foe] = await game.packs.get("world.foes").getDocuments();
    for (const each of ["cleric", "winx", "ammunition", "ammunition"]) await game.system.api.give(foe, each);
    await world.close();
    expect([namesOf(foe), foe.system.psy, errors]).toEqual([["Ammunition ×2", "Winx"], 1, []]);
  });

  test("the GM's client drops a player's job that reaches past the player's own actor", async () => {
    const table = await setTable({ g: GUARDSMAN, w: { role: "winx" } }, WITH_ALICE);
    const writes = [{ do: "update", uuid: table.uuids.w, fields: [{ path: "system.wounds", from: 0, to: 9 }] }];
    const job = JSON.stringify({ actor: table.uuids.g, writes });
    await table.alice.game.user.update({ flags: { "junk-horizon": { job } } });
    await table.alice.disconnect();
    await table.world.settle();
    const { flags } = table.gm.game.users.get(table.world.userId("alice"));
    expect([table.wounds("w"), flags["junk-horizon"].job]).toEqual([0, ""]);
  });
});

inBothVersions("a refit", (setTable) => {
  test("with no changes deletes nothing, and one more of a supply merges no unlike stacks", async () => {
    const table = await setTable(
      { g: { role: "guardsman", kit: ["frag-grenade", "cupcake"], system: { stats: { endurance: 9 } } } },
      SOLO,
    );
    const { give } = table.gm.game.system.api;
    const actor = table.actor("g");
    await give(actor, await makeItem(table, "weapon", "Bomb", { kind: "grenade", capacity: 0 }));
    await table.item("g", "frag-grenade").update({ system: { loaded: 0 } });
    await table.item("g", "cupcake").update({ system: { description: "<p>Stale.</p>" } });
    await give(actor, "cupcake");
    const [before, writes] = [namesOf(actor), table.world.writes.length];
    await (await build(table, table.gm, "g")).finish();
    expect([namesOf(actor), table.world.writes.length]).toEqual([before, writes]);

    const builder = await build(table, table.gm, "g");
    await builder.pick("frag-grenade");
    await builder.click('[data-identifier="cupcake"] [data-by="1"]');
    await builder.finish();
    expect(kitOf(actor).slice(1)).toEqual(["cupcake held", "cupcake ×2", "frag-grenade"]);
    expect(table.item("g", "frag-grenade").system.loaded).toBe(2);
  });

  test("in Junk is open until the character's own first action in a room", async () => {
    const table = await setTable({ w: { role: "winx", at: [8, 0], kit: ["fairy-wand"] }, g: GUARDSMAN }, WITH_ALICE);
    const problems = async () => (await build(table, table.alice, "g")).problems();
    const ACTED = [expect.stringContaining("already acted")];
    const combat = await table.startCombat();
    await table.act(table.gm, "w", "attack", { with: "fairy-wand", target: "g", override: true });
    await table.turn(table.gm);
    expect(await problems()).toEqual([]);
    const shot = await table.shoot(table.alice, 1);
    expect(await problems()).toEqual(ACTED);
    await table.press(table.gm, shot, "undo");
    expect(await problems()).toEqual([]);
    await table.shoot(table.alice, 1);
    for (let n = 0; n < 2; n++) await table.turn(table.gm);
    expect(await problems()).toEqual(ACTED);
    await combat.delete();
    await table.world.settle();
    expect(await problems()).toEqual([]);

    await table.shoot(table.alice, 1);
    expect(await problems()).toEqual(ACTED);
    const token = (await table.bases.g.getTokenDocument({ x: 0, y: 0 })).toObject();
    await (await table.gm.window.Scene.create({ name: "Next room", tokens: [token] })).activate();
    await table.world.settle();
    expect(await problems()).toEqual([]);
  });

  test("asks the server nothing for a pick, once its window is open", async () => {
    const table = await setTable({ g: GUARDSMAN }, WITH_ALICE);
    const builder = await build(table, table.alice, "g");
    const release = table.alice.holdIncoming();
    await builder.pick("knife");
    expect(builder.text(".jh-given-up")).toBe("Knife");
    release();
  });

  test("in Horizon is refused in a combat", async () => {
    const table = await setTable({ e: { type: "explorer", owner: "alice", kit: ["pistol"], at: [0, 0] } }, WITH_ALICE);
    const combat = await table.startCombat();
    const builder = await build(table, table.alice, "e");
    await builder.step("kit");
    await builder.pick("blade");
    await builder.finish();
    expect([builder.problems(), kitOf(table.actor("e"))]).toEqual([
      [expect.stringContaining("combat is over")],
      ["pistol held"],
    ]);
    await combat.delete();
    await builder.finish();
    expect(kitOf(table.actor("e"))).toEqual(["blade", "pistol held"]);
  });
});

inBothVersions("a homebrew class", (setTable) => {
  const SHARED = { ownership: { default: 2 } };

  test("takes its gifts by a drop or from a list, and says why not", async () => {
    const table = await setTable({ a: { kit: ["sword"] } }, SOLO);
    const { find } = table.gm.game.system.api;
    const role = await makeItem(table, "class", "Ogryn", { grants: ["hatered"] });
    const sheet = await table.openSheet(role);
    const drop = async (list, { uuid }) => {
      await table.gm.dropData(sheet.querySelector(`[data-gifts="${list}"]`), { type: "Item", uuid });
      await table.world.settle();
    };
    expect(textOf(sheet.querySelector("[data-gifts] li"))).toBe("hateredNo item has this identifier.");
    await table.click(sheet.querySelector('[data-action="removeGift"]'));

    const [old, mega] = [await makeItem(table, "ability", "Bulk"), await importItem(table, "flash", { name: "Mega" })];
    await storeUnchecked(old, { identifier: "" });
    for (const item of [old, mega, table.item("a", "sword"), table.item("a", "sword")]) await drop("grants", item);
    await table.type(sheet.querySelector('[data-gifts="choice"] select'), (await find("sniper")).uuid);
    await table.item("a", "sword").update({ name: "Cleaver", system: { damage: "9" } });
    for (const [item, reason] of [
      [old, "already lists Bulk"],
      [await find("pistol"), "can't grant"],
      [table.actor("a"), "Only an item"],
      [table.actor("a").items.contents[0], "Drag it to the Items tab"],
    ]) {
      await drop("choice", item);
      expect(lastWarning(table.gm)).toContain(reason);
    }
    await table.gm.game.system.api.setClass(table.actor("a"), role, { choice: "sniper" });
    expect(namesOf(table.actor("a"))).toEqual(["Bulk", "Cleaver", "Mega", "Ogryn", "Sniper", "Sword", "Sword"]);
  });

  test("finishes without a typo, offers no granted power, and fills no more hands than there are", async () => {
    const table = await setTable({ a: { owner: "alice" } }, WITH_ALICE);
    const secret = await makeItem(table, "ability", "Old blood");
    const grants = ["flash", "hatered", "sword", "axe", "knife", secret.system.identifier];
    const role = await makeItem(table, "class", "Mage", { grants, psy: 1, powers: 1, side: "equestria" }, SHARED);
    const builder = await build(table, table.alice, "a", { role: role.uuid });
    expect(builder.text(".jh-build-summary")).toMatch(/Old blood.*Mage lists “hatered”/);
    await builder.step("powers");
    expect(builder.find('[data-identifier="flash"]')).toBeNull();
    await builder.pick("luck");
    await builder.finish();
    const { items } = table.actor("a");
    expect(items.filter(({ system }) => system.carry === "held").map(({ name }) => name)).toEqual(["Sword", "Axe"]);
    expect(namesOf(table.actor("a"), "power", "ability")).toEqual(["Flash", "Luck", "Old blood"]);
  });

  test.each(["new", "released"])("of a %s world keeps one of its alternatives", async (age) => {
    const table = await setTable({ a: {} }, SOLO);
    const { give, setClass } = table.gm.game.system.api;
    const actor = table.actor("a");
    await setClass(actor, await makeItem(table, "class", "Scout", { choice: ["sniper", "hatred", "sword"] }));
    if (age === "released") await storeUnchecked(classItemOf(actor), { identifier: "" });
    const kept = [];
    for (const identifier of ["sniper", "sword", "hatred", "hatred"]) {
      await give(actor, identifier);
      kept.push(namesOf(actor, "ability", "weapon").join());
    }
    expect(kept).toEqual(["Sniper", "Sword", "Hatred", "Hatred"]);
  });

  test("once edited, is picked up in the builder or passed on from its sheet, with the choice kept", async () => {
    const table = await setTable({ a: { owner: "alice" }, b: {}, g: { role: "guardsman" } }, WITH_ALICE);
    const role = await makeItem(table, "class", "Scout", { grants: ["flight"], choice: ["sniper", "repair"] }, SHARED);
    for (const name of ["a", "b"])
      await table.gm.game.system.api.setClass(table.actor(name), role, { choice: "repair" });
    await role.update({ system: { stats: { combat: 6 }, grants: ["hatred"] } });
    const has = (name) => [table.actor(name).system.stats.combat, ...namesOf(table.actor(name))];

    const builder = await build(table, table.alice, "a");
    expect(builder.text(".jh-build-summary")).toContain("another version");
    await builder.step("class");
    await builder.click(`[data-value="${role.uuid}"]`);
    await builder.finish();
    expect([has("a"), has("b")[0]]).toEqual([[6, "Hatred", "Repair", "Scout"], 3]);

    await table.click((await table.openSheet(role)).querySelector('[data-action="applyClass"]'));
    expect(await answer(table, table.gm, "yes")).toContain("to a, b?");
    expect(has("b")).toEqual(has("a"));

    const own = classItemOf(table.actor("g"));
    await own.update({ system: { grants: ["flight"] } });
    await table.click((await table.openSheet(own)).querySelector('[data-action="applyClass"]'));
    await answer(table, table.gm, "yes");
    expect([has("g"), own.sheet.rendered]).toEqual([[5, "Flight", "Guardsman"], true]);
  });

  test("dropped on a built sheet, asks first", async () => {
    const table = await setTable({ g: { role: "guardsman" } }, SOLO);
    const dropped = table.gm.drop(table.actor("g").sheet, await table.gm.game.system.api.find("winx"));
    expect(await answer(table, table.gm, "no")).toContain("g has the class Guardsman. Replace it with");
    await dropped;
    expect(classItemOf(table.actor("g")).name).toBe("Guardsman");
  });

  test("is the GM's alone until it is shown, and both sides are told so", async () => {
    const table = await setTable({ a: { owner: "alice" } }, WITH_ALICE);
    const [role, gun] = [await makeItem(table, "class", "Ogryn"), await makeItem(table, "weapon", "Ripper")];
    const builder = await build(table, table.alice, "a");
    expect(builder.text(".jh-build-page")).toMatch(/^(?!.*Ogryn).*once the GM shows it/);
    const sheet = await table.openSheet(role);
    await table.click(sheet.querySelector('.jh-unshared [data-action="share"]'));
    expect([sheet.querySelector(".jh-unshared"), builder.text(".jh-build-page")]).toEqual([
      null,
      expect.stringContaining("Ogryn"),
    ]);

    await table.gm.game.system.api.browse({ text: "Ripper" });
    await windowOf(table, table.gm, ".jh-browser").click('[data-action="share"]');
    expect(table.alice.game.items.get(gun.id).visible).toBe(true);
  });
});
