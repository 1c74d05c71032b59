import { expect, test } from "vitest";
import { ARCHETYPES } from "../../../../src/apps/horizon/builder/archetypes.ts";
import { classItemOf } from "../../play/class-item.js";
import { inBothVersions, warningsOf } from "../../play/table.js";
import { kitOf, windowOf } from "../windows.js";

function builderOf(table, client) {
  const builder = windowOf(table, client, ".jh-builder");
  const tile = (identifier) => `.jh-offer[data-identifier="${identifier}"]`;
  return {
    ...builder,
    card: (identifier) => builder.click(`.jh-role-card[data-identifier="${identifier}"]`),
    step: (id) => builder.click(`.jh-build-steps [data-step="${id}"]`),
    async pick(...identifiers) {
      for (const identifier of identifiers) await builder.click(`${tile(identifier)} > button`);
    },
    more: (identifier) => builder.click(`${tile(identifier)} [data-by="1"]`),
    rate: (id, by) => builder.click(`[data-id="${id}"][data-by="${by}"]`),
    reason: (identifier) => builder.text(`${tile(identifier)} .jh-trouble`),
    limit: (id) => builder.text(`[data-limit="${id}"] b`),
    notice: () => builder.text('[role="alert"]'),
    problems: () => builder.texts(".jh-problem"),
    finish: () => builder.click('[data-action="finish"]'),
  };
}

async function fromSheet(table, client, name) {
  const sheet = await table.openSheet(table.actor(name, client));
  await table.click(sheet.querySelector('[data-action="build"]'));
  return builderOf(table, client);
}

async function fromNothing(table, options) {
  await table.gm.game.system.api.build(null, options);
  await table.world.settle();
  return builderOf(table, table.gm);
}

const GUARDSMAN = { g: { role: "guardsman", owner: "alice", at: [0, 0], kit: ["lasgun", "knife", "ammunition"] } };

inBothVersions("the builder", (setTable) => {
  test("a blank sheet offers it; a player is told why each illegal pick is refused", async () => {
    const table = await setTable({ a: { owner: "alice" } });
    const builder = await fromSheet(table, table.alice, "a");
    await builder.finish();
    expect([builder.notice(), builder.find('[name="override"]')]).toEqual(["Choose a class to begin.", null]);

    await builder.card("witch");
    await builder.step("powers");
    await builder.pick("wither");
    expect(builder.notice()).toBe("Wither. Only for one side: Imperium.");
    await builder.pick("bloom", "luck", "jam");
    expect(builder.notice()).toBe("Jam. The class knows 2 powers. Give one up first.");

    await builder.step("kit");
    expect(["autopistol", "plasma-gun", "hellgun"].map(builder.reason)).toEqual([
      "No fairy can handle the recoil.",
      "Imperial: Equestria gets it only as a trophy.",
      "Only a Battle Sister can use it.",
    ]);
    await builder.pick("plasma-gun", "lasgun");
    expect(builder.text('[data-identifier="lasgun"]')).toContain("1 slot · 1 hand · 15 shots");
    expect(builder.text(".jh-build-summary")).toContain("No spare ammunition");
    await builder.pick("ammunition");
    expect(builder.text(".jh-build-summary")).not.toContain("No spare ammunition");
    await builder.more("ammunition");
    await builder.pick("cupcake", "sword");
    expect(builder.notice()).toBe("Sword. No room, with 3 of 3 slots filled. Give something up first.");

    await builder.type("name", " Morra ");
    await builder.finish();
    const actor = table.actor("a");
    expect(kitOf(actor)).toEqual(["ammunition ×2", "bloom", "cupcake", "lasgun held", "luck"]);
    expect([actor.name, actor.prototypeToken.name, classItemOf(actor).name]).toEqual(["Morra", "Morra", "Witch"]);
    expect([actor.system.slots, builder.root(), warningsOf(table.alice)]).toEqual([{ used: 3, max: 3 }, null, []]);
  });

  test("a class's choice must be made, a change of class is checked anew, and the GM may override", async () => {
    const table = await setTable({});
    const builder = await fromNothing(table);
    await builder.card("pegasus");
    expect([builder.limit("slots"), builder.text(".jh-figures + p")]).toEqual(["0 / 10", "20 hits"]);
    await builder.step("kit");
    await builder.pick("autopistol");
    await builder.step("class");
    await builder.card("specialist");
    await builder.finish();
    expect([table.gm.game.actors.size, ...builder.problems()]).toEqual([
      0,
      expect.stringContaining("choice of ability"),
      "Autopistol. No fairy can handle the recoil.",
    ]);

    await builder.step("abilities");
    await builder.click('[data-value="sniper"]');
    await builder.click('[name="override"]');
    await builder.step("kit");
    await builder.pick("sword", "axe");
    await builder.choose("owner", table.world.userId("bob"));
    void builder.finish();
    await builder.finish();
    const [actor, ...twins] = table.bob.game.actors;
    expect([actor.name, actor.isOwner, twins]).toEqual(["Specialist", true, []]);
    expect(kitOf(actor)).toEqual(["autopistol held", "axe", "sword held"]);
    expect(actor.items.some(({ system }) => system.identifier === "sniper")).toBe(true);
  });

  test("names the stats on the classes' cards, and has no Abilities step for a class with none", async () => {
    const builder = await fromNothing(await setTable({}, { players: [] }));
    const steps = () => builder.all(".jh-build-steps [data-step]").map(({ dataset }) => dataset.step);
    expect(builder.texts(".jh-group h2 small")).toEqual([
      ...Array(2).fill("Equestria · Combat, Endurance, Cuteness"),
      ...Array(2).fill("Imperium · Combat, Endurance, Pathos"),
    ]);
    await builder.card("winx");
    expect(steps()).toEqual(["class", "powers", "kit"]);
    await builder.card("witch");
    expect(steps()).toEqual(["class", "abilities", "powers", "kit"]);
  });

  test("closing writes nothing and keeps the draft; Start over and Cancel drop it", async () => {
    const table = await setTable(GUARDSMAN);
    const writes = table.world.writes.length;
    const builder = await fromSheet(table, table.alice, "g");
    await builder.pick("lasgun", "plasma-gun");
    await builder.click('[data-action="close"]');
    expect([builder.root(), table.world.writes.length]).toEqual([null, writes]);

    await fromSheet(table, table.alice, "g");
    expect([builder.notice(), builder.text(".jh-given-up")]).toEqual([
      expect.stringContaining("as you left"),
      "Lasgun",
    ]);
    await builder.click('[data-action="startOver"]');
    expect(builder.texts(".jh-picks li")).toEqual(["Ammunition", "Knife", "Lasgun"]);

    await builder.pick("lasgun");
    await builder.click('[data-action="cancel"]');
    await fromSheet(table, table.alice, "g");
    expect([builder.notice(), builder.texts(".jh-picks li")]).toEqual(["", ["Ammunition", "Knife", "Lasgun"]]);
    expect(table.world.writes.length).toBe(writes);
  });

  test("a refit swaps and reloads, keeps the rest as it is now, and waits for the end of a fight", async () => {
    const table = await setTable(GUARDSMAN);
    const [actor, gun] = [table.actor("g"), table.item("g", "lasgun")];
    await table.item("g", "ammunition").update({ system: { carry: "stowed" } });
    await gun.update({ name: "Old Faithful", system: { loaded: 2, jammed: true } });
    await actor.update({ system: { wounds: 4, stats: { endurance: 4 } } });
    const combat = await table.startCombat();
    await table.act(table.alice, "g", "aim");
    const builder = await fromSheet(table, table.alice, "g");
    await builder.pick("knife", "chainsword", "frag-grenade");
    await builder.finish();
    expect([builder.limit("slots"), builder.notice()]).toEqual(["4 / 4", expect.stringContaining("already acted")]);

    await combat.delete();
    await table.gm.game.system.api.give(actor, "canteen");
    await table.world.settle();
    await builder.finish();
    expect(kitOf(actor)).toEqual(["ammunition", "canteen", "chainsword held", "frag-grenade", "lasgun held"]);
    expect(actor.items.get(gun.id)).toMatchObject({ name: "Old Faithful", system: { loaded: 15, jammed: false } });
    expect([actor.system.wounds, actor.system.stats.endurance]).toEqual([4, 4]);
  });

  test("a trophy may be kept but not copied, and a failed write loses and doubles nothing", async () => {
    const table = await setTable({ w: { role: "winx", owner: "alice", kit: ["plasma-gun", "sword"] } });
    const builder = await fromSheet(table, table.alice, "w");
    expect(builder.text("[aria-current]")).toBe("2 Powers");
    await builder.step("kit");
    await builder.more("plasma-gun");
    expect([builder.notice(), builder.problems()]).toEqual([expect.stringContaining("only as a trophy"), []]);

    await builder.pick("sword", "fairy-wand");
    table.world.rejectWrite(({ action }) => action === "delete");
    await builder.finish();
    expect(builder.notice()).toContain("nothing was changed");
    expect(kitOf(table.actor("w"))).toEqual(["plasma-gun held", "sword held"]);
    await builder.finish();
    expect(kitOf(table.actor("w"))).toEqual(["fairy-wand held", "plasma-gun held"]);
  });

  test("becoming a pony puts away what hooves can't hold", async () => {
    const table = await setTable(GUARDSMAN);
    const builder = await fromSheet(table, table.alice, "g");
    await builder.step("class");
    await builder.card("earth-pony");
    await builder.finish();
    expect([table.actor("g").system.hits, ...kitOf(table.actor("g"))]).toEqual([
      16,
      "ammunition",
      "knife held",
      "lasgun",
    ]);
  });

  test("every archetype is legal and whole, and replaces the one before", async () => {
    const table = await setTable({});
    const builder = await fromNothing(table, { ruleset: "horizon" });
    for (const [id, { kit }] of Object.entries(ARCHETYPES)) {
      await builder.card(id);
      const shown = [".jh-picks li", '[aria-pressed="true"] .jh-card-kit img'].map((each) => builder.all(each).length);
      expect([id, builder.problems(), shown]).toEqual([id, [], [kit.length, kit.length]]);
    }
    await builder.card("soldier");
    await builder.finish();
    const [actor] = table.gm.game.actors;
    expect(kitOf(actor)).toEqual(["bandage-roll", "blade", "carbine held", "light-armor held"]);
    expect([actor.type, actor.system.health.max, actor.system.skills["ranged-combat"]]).toEqual(["explorer", 9, 3]);
    expect(actor.prototypeToken.texture.src).toMatch(/soldier\.svg$/);
  });

  test("points spread by hand stay within the budget, but a veteran keeps what was earned", async () => {
    const veteran = { type: "explorer", owner: "bob", system: { skills: { pilot: 5, force: 5, science: 2 } } };
    const table = await setTable({ e: { type: "explorer", owner: "alice" }, v: veteran });
    const builder = await fromSheet(table, table.alice, "e");
    await builder.card("");
    for (const id of ["wits", "wits", "agility"]) await builder.rate(id, 1);
    expect(builder.notice()).toMatch(/^All 14 attribute points are spent/);
    await builder.step("archetype");
    await builder.card("");
    await builder.step("gifts");
    expect(builder.reason("far-sight")).toMatch(/Mystic powers skill/);
    await builder.step("points");
    for (let n = 0; n < 4; n++) await builder.rate("mystic-powers", 1);
    expect(builder.notice()).toBe("Mystic powers: a skill starts at 3 at most.");
    await builder.step("gifts");
    await builder.pick("far-sight");
    await builder.finish();
    const { attributes, skills } = table.actor("e").system;
    expect([attributes.wits, attributes.agility, skills["mystic-powers"]]).toEqual([5, 3, 3]);
    expect(kitOf(table.actor("e"))).toEqual(["far-sight"]);

    const refit = await fromSheet(table, table.bob, "v");
    await refit.pick("pistol");
    await refit.finish();
    expect([kitOf(table.actor("v")), table.actor("v").system.skills.pilot]).toEqual([["pistol held"], 5]);
  });

  test("refuses what it can't build, and closes when its actor is deleted", async () => {
    const table = await setTable({ ...GUARDSMAN, c: { entry: "tree" } });
    const { build } = table.bob.game.system.api;
    await expect(build(table.actor("g", table.bob))).rejects.toThrow("You don't own g.");
    await expect(build(table.actor("c", table.bob))).rejects.toThrow("not a character");
    await expect(build()).rejects.toThrow("may not create");

    const builder = await fromSheet(table, table.alice, "g");
    await table.actor("g").delete();
    await table.world.settle();
    expect(builder.root()).toBeNull();
  });
});
