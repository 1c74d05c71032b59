import { beforeAll, describe, expect, it } from "vitest";
import { playCampaign } from "../../releases/campaign.js";
import { VERSIONS } from "../../tiers.js";
import { closingWorlds, SYSTEM } from "./worlds.js";

const open = closingWorlds();
const named = (list, name) => list.find((each) => each.name === name);

let campaign;
beforeAll(async () => (campaign = await playCampaign()));

async function noticeOn(world, { sheet }) {
  await sheet.render({ force: true });
  await world.settle();
  return [...sheet.element.querySelectorAll(".jh-bad-fields li")].map(({ textContent }) => textContent);
}

const contentOf = (actor) => {
  const { name, type, img, system, items, effects, flags, prototypeToken } = actor.toObject();
  return { name, type, img, system, items, effects, flags, prototypeToken, health: actor.system.health };
};

describe.each(VERSIONS)("Export, import and bad fields, as v%i", (version) => {
  it("every actor, exported as JSON, imports whole into another world", async () => {
    const source = await (await open({ version, saved: campaign })).join("gm");
    const { window } = await (await open({ version })).join("gm", { lang: "ru" });
    const actors = [...source.game.actors, source.game.scenes.active.tokens.getName("Winx").actor];
    expect(actors.at(-1).effects.size).toBeGreaterThan(0);
    for (const actor of actors) {
      const blank = await window.Actor.create({ name: "Blank", type: actor.type });
      await blank.importFromJSON(source.exportJSON(actor));
      expect(contentOf(blank), actor.name).toEqual(contentOf(actor));
    }
  });

  it("an export with a bad field imports, and its sheet names the field", async () => {
    const world = await open({ version, saved: campaign });
    const gm = await world.join("gm", { lang: "ru" });
    const data = JSON.parse(gm.exportJSON(gm.game.actors.getName("Guardsman")));
    data.system.wounds = "<b>много</b>";
    const blank = await gm.window.Actor.create({ name: "Blank", type: "character" });
    await blank.importFromJSON(JSON.stringify(data));
    expect([blank.system.wounds, blank.items.size]).toEqual([0, data.items.length]);
    expect(await noticeOn(world, blank)).toEqual(['Раны (system.wounds): было "<b>много</b>"']);
  });

  it("a stored actor opens with all its good values, names each bad one, and is saved only when they are accepted", async () => {
    const saved = structuredClone(campaign);
    const stored = named(saved.actors, "Guardsman");
    Object.assign(stored.system, { faction: "orks", psy: 500, marks: "none", level: "2" });
    stored.system.stats.combat = null;
    named(stored.items, "Lasgun").system.kind = 7;
    stored.effects[0].flags[SYSTEM].rules = "all";
    const world = await open({ version, saved });
    const alice = await world.join("alice");
    const actor = alice.game.actors.getName("Guardsman");
    expect(actor.system).toMatchObject({
      faction: "",
      psy: 20,
      level: 2,
      stats: { ...stored.system.stats, combat: 3 },
    });
    expect(await noticeOn(world, actor)).toEqual([
      'system.marks held "none"',
      "Combat (system.stats.combat) held null",
      'Faction (system.faction) held "orks"',
      expect.stringContaining("(system.psy) held 500"),
      `effects.${stored.effects[0].name}.rules held "all"`,
      "Lasgun: system.kind held 7",
    ]);
    expect(world.writes).toEqual([]);

    actor.sheet.element.querySelector(".jh-bad-fields button").click();
    await world.settle();
    expect(actor.sheet.element.querySelector(".jh-bad-fields")).toBeNull();
    const later = await open({ version, saved: world.save() });
    expect(await noticeOn(later, (await later.join("alice")).game.actors.getName("Guardsman"))).toEqual([]);
  });

  it("a stored formula that makes no sense is named, and no stock entry has a bad field", async () => {
    const saved = structuredClone(campaign);
    saved.items.find(({ name }) => name === "Homebrew weapon").system.damage = "a lot";
    const world = await open({ version, saved });
    const { game } = await world.join("gm");
    expect(await noticeOn(world, game.items.getName("Homebrew weapon"))).toEqual([
      'Damage (system.damage) held "a lot"',
    ]);
    const packs = game.packs.filter(
      ({ documentName, collection }) => documentName === "Item" && /-en$/.test(collection),
    );
    const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    expect(stock.flatMap(({ flags }) => flags["junk-horizon"]?.badFields ?? [])).toEqual([]);
  });

  it("no field of any subtype can hide its document", async () => {
    const saved = structuredClone(campaign);
    const homebrew = [...saved.actors, ...saved.items].filter(({ name }) => name.startsWith("Homebrew"));
    for (const { system } of homebrew)
      for (const key in system) system[key] = typeof system[key] === "object" && system[key] ? "bad" : { bad: true };
    const world = await open({ version, saved });
    const { game } = await world.join("gm");
    for (const { _id, system } of homebrew) {
      const document = game.actors.get(_id) ?? game.items.get(_id);
      expect((await noticeOn(world, document)).length, document.name).toBe(Object.keys(system).length);
      await document.sheet.close();
    }
  });

  it("a bad value in an update is refused, and the good one stays", async () => {
    const gm = await (await open({ version, saved: campaign })).join("gm");
    const actor = gm.game.actors.getName("Guardsman");
    const before = actor.toObject();
    await actor.update({ system: { faction: "orks" } });
    expect([actor.toObject(), gm.errors.splice(0).map(String)]).toEqual([before, [expect.stringContaining("faction")]]);
  });
});
