import { describe, expect, onTestFinished, test } from "vitest";
import { startWorld } from "../../host/index.js";
import { errorText, openWorld, packedTool, placeTokens, VERSIONS, writeSystem } from "./fixture/index.js";

const ROPE = "rope000000000001";

async function open(options) {
  const world = await startWorld({ system: await writeSystem(), ...options });
  onTestFinished(() => world.close());
  return { world, gm: await world.connect("gm") };
}

describe.each(VERSIONS)("packs on v%i", (version) => {
  const tools = { name: "tools", type: "Item", documents: [{ name: "Saw", type: "tool", system: { uses: 7 } }] };

  test("the world's and an active module's are listed, and index the fields asked for", async () => {
    const modules = [
      { id: "on", packs: [tools], script: () => Hooks.once("ready", () => (game.dice3d = "here")) },
      { id: "off", active: false, packs: [tools] },
    ];
    const { gm } = await open({ version, packs: [tools], modules });
    expect(gm.game.packs.map(({ collection, metadata, locked }) => [collection, metadata.packageType, locked])).toEqual(
      [
        ["on.tools", "module", true],
        ["world.tools", "world", false],
      ],
    );
    expect([gm.game.dice3d, gm.game.modules.get("off").active]).toEqual(["here", false]);
    const pack = gm.game.packs.get("world.tools");
    expect(pack.index.contents[0].system).toBeUndefined();
    expect((await pack.getIndex({ fields: ["system.uses"] })).contents[0].system).toEqual({ uses: 7 });
  });

  test("take writes only while unlocked and only from an owner, and every index follows", async () => {
    const { world, gm } = await openWorld(version, { packs: { tools: { entries: [packedTool(ROPE)] } } });
    const alice = await world.connect("alice");
    const pack = gm.game.packs.get("fixture.tools");
    const rope = await pack.getDocument(ROPE);
    await expect(rope.update({ name: "Cord" })).rejects.toThrow("locked");
    await pack.configure({ locked: false });
    await rope.update({ name: "Cord" });
    await rope.createEmbeddedDocuments("ActiveEffect", [{ name: "Wet" }]);
    const nail = await gm.window.Item.create({ name: "Nail", type: "tool" }, { pack: pack.collection });
    await world.settle();
    const hers = alice.game.packs.get("fixture.tools");
    expect(hers.index.map(({ name }) => name)).toEqual(["Cord", "Nail"]);
    expect([rope.effects.size, (await hers.getDocument(ROPE)).effects.size]).toEqual([1, 1]);
    await expect(hers.get(ROPE).update({ name: "Mine" })).rejects.toThrow("permission");
    await nail.delete();
    expect([pack.index.size, gm.game.items.size]).toEqual([1, 0]);
  });

  test("that a GM creates are saved with the world", async () => {
    const { world, gm, hero, system } = await openWorld(version);
    const { CompendiumCollection } = gm.window.foundry.documents.collections;
    await (await CompendiumCollection.createCompendium({ label: "Heroes", type: "Actor" })).importDocument(hero);
    const later = await open({ version, system, saved: world.save() });
    const pack = later.gm.game.packs.get("world.heroes");
    expect((await pack.getDocuments()).map(({ name }) => name)).toEqual(["Ada"]);
    await pack.deleteCompendium();
    expect(later.world.save().packs).toEqual([]);
  });
});

describe.each(VERSIONS)("stored data on v%i", (version) => {
  test("an exported actor replaces another whole, but for its id and owners; bad data is refused", async () => {
    const { gm, hero } = await openWorld(version);
    await hero.createEmbeddedDocuments("Item", [{ name: "Old", type: "tool" }]);
    const data = { name: "Bo", type: "hero", system: { might: 5 }, items: [{ name: "New", type: "tool" }] };
    const json = gm.exportJSON(await gm.window.Actor.create(data));
    await hero.importFromJSON(json);
    expect([hero.name, hero.system.might, hero.items.map(({ name }) => name)]).toEqual(["Bo", 5, ["New"]]);
    expect(hero.hasPlayerOwner).toBe(true);
    await expect(hero.importFromJSON(json.replace("calm", "odd"))).rejects.toThrow("system.mood");
  });

  test("an invalid document can be read with fallbacks, repaired, and is back after a reload", async () => {
    const { world, hero, system } = await openWorld(version);
    const saved = world.save();
    Object.assign(saved.actors[0].system, { mood: "odd", might: 4 });
    const { gm } = await open({ version, system, saved });
    const broken = gm.game.actors.getInvalid(hero.id);
    expect([broken.system.mood, broken.system.might, gm.game.data.actors[0].system.mood]).toEqual(["calm", 4, "odd"]);
    await broken.update({ "system.mood": "calm" }, { diff: false });
    expect((await gm.reload()).game.actors.get(hero.id).system.might).toBe(4);
  });

  test("a token's actor takes no inline items, and its UUID throws once the token is linked", async () => {
    const { gm, hero } = await openWorld(version);
    const [token] = await placeTokens(gm, hero, 1);
    const { uuid } = token.actor;
    await expect(token.actor.update({ items: [] })).rejects.toThrow("inline");
    const options = {};
    await token.update({ actorLink: true }, options);
    expect(options.parent).toBe(token.parent);
    expect(() => gm.window.fromUuidSync(uuid, { strict: false })).toThrow("linked Token");
  });

  test("a scene keeps the ids of its tokens, and a folder knows its contents", async () => {
    const { gm, hero } = await openWorld(version);
    const folder = await gm.window.Folder.create({ name: "Maps", type: "Scene" });
    const tokens = [{ _id: "token00000000001", actorId: hero.id }];
    const data = { _id: "scene00000000001", name: "Field", folder: folder.id, tokens };
    const scene = await gm.window.Scene.create(data, { keepId: true });
    expect(scene.tokens.contents[0].uuid).toBe("Scene.scene00000000001.Token.token00000000001");
    expect([scene.folder.name, folder.contents.length]).toEqual(["Maps", 1]);
  });
});

describe.each(VERSIONS)("the interface on v%i", (version) => {
  test("a link opens its journal page, where enrichers run and get their onRender", async () => {
    const script = () =>
      Hooks.once("init", () => {
        const enricher = ([, word]) => Object.assign(document.createElement("b"), { textContent: word });
        const onRender = (element) => element.classList.add("live");
        CONFIG.TextEditor.enrichers.push({ id: "shout", pattern: /!(\w+)/g, enricher, onRender });
      });
    const { world, gm } = await openWorld(version, { script });
    const pages = ["one", "!two and !three"].map((content) => ({ name: "Page", text: { content } }));
    const journal = await gm.window.JournalEntry.create({ name: "Book", pages });
    const { enrichHTML } = gm.window.foundry.applications.ux.TextEditor.implementation;
    const { body } = gm.window.document;
    body.insertAdjacentHTML("beforeend", await enrichHTML(`${journal.pages.contents[1].link} @UUID[Item.none]`));
    expect(body.querySelectorAll("a.broken")).toHaveLength(1);
    body.querySelector("a[data-link]").click();
    await world.settle();
    expect([...body.querySelectorAll(".journal-page-content .live b")].map((b) => b.textContent)).toEqual([
      "two",
      "three",
    ]);
    expect(errorText(gm)).toBe("");
  });

  test("a hotbarDrop hook can give a player a macro, which runs with her actor", async () => {
    const script = () =>
      Hooks.on("hotbarDrop", (_bar, { word }, slot) => {
        const made = Macro.create({ name: word, type: "script", command: `return "${word} " + actor.name` });
        made.then((macro) => game.user.assignHotbarMacro(macro, slot));
        return false;
      });
    const { world, hero } = await openWorld(version, { script });
    const alice = await world.connect("alice");
    await alice.game.user.update({ character: hero.id });
    await alice.dropOnHotbar({ word: "Hail" }, 3);
    await world.settle();
    expect(await alice.pressHotbar(3)).toBe("Hail Ada");
  });

  test("a directory is drawn before ready, and keeps its header when only its list changes", async () => {
    const script = () =>
      Hooks.on("renderActorDirectory", (_app, html) => html.querySelector(".header-actions").append(`${game.ready} `));
    const { gm } = await openWorld(version, { script });
    expect(gm.window.ui.actors.element.querySelector(".header-actions").textContent).toBe("false true ");
    expect((await gm.renderSidebar("actors")).querySelector(".header-actions").textContent).toBe("true ");
  });

  test("progress, menus and tooltips", async () => {
    const { gm } = await openWorld(version);
    gm.window.ui.notifications.info("Busy", { progress: true }).update({ pct: 0.5 });
    expect(gm.notifications).toEqual([{ type: "info", message: "Busy", pct: 0.5 }]);
    expect(() => gm.game.settings.registerMenu("fixture", "menu", { type: class {} })).toThrow("ApplicationV2");
    const shown = (dataset) => {
      const anchor = gm.window.document.createElement("a");
      Object.assign(anchor.dataset, dataset);
      gm.game.tooltip.activate(anchor);
      return gm.game.tooltip.tooltip.textContent;
    };
    const forms = [{ tooltip: "JH.OnlyEnglish" }, { tooltipText: "<b>a</b>" }, { tooltipHtml: "<b>a</b>" }];
    expect(forms.map(shown)).toEqual(["Tea", "<b>a</b>", "a"]);
  });
});
