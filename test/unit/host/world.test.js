import { describe, expect, test } from "vitest";
import { errorText, openWorld, packedTool, placeTokens, VERSIONS } from "./fixture/index.js";

function listen(client, hook, pick) {
  const heard = [];
  client.window.Hooks.on(hook, (...args) => heard.push(pick(...args)));
  return heard;
}

describe.each(VERSIONS)("a world on v%i", (version) => {
  test("has a clock that only a GM moves, and everyone hears", async () => {
    const { world, gm } = await openWorld(version);
    const alice = await world.connect("alice");
    const heard = listen(alice, "updateWorldTime", (now, delta, _options, userId) => [now, delta, userId]);
    await gm.game.time.advance(60);
    await gm.game.time.advance(-20);
    await expect(alice.game.time.advance(5)).rejects.toThrow("lacks permission");
    await world.settle();
    expect(heard).toEqual([
      [60, 60, world.userId("gm")],
      [40, -20, world.userId("gm")],
    ]);
    expect((await alice.reload()).game.time.worldTime).toBe(40);
  });

  test("lets a player flag their own user with no GM online, but not another user or a scene", async () => {
    const { world, gm, hero } = await openWorld(version);
    const [{ parent: scene }] = await placeTokens(gm, hero, 1);
    const [alice, bob] = [await world.connect("alice"), await world.connect("bob")];
    const users = listen(bob, "updateUser", (user) => user.flags.fixture.owed);
    const scenes = listen(bob, "updateScene", (_scene, changes) => changes.flags.fixture.dark);
    await scene.update({ "flags.fixture.dark": true });
    gm.disconnect();
    await alice.game.user.update({ "flags.fixture.owed": 1 });
    for (const other of [alice.game.users.get(world.userId("bob")), alice.game.scenes.active]) {
      await expect(other.update({ "flags.fixture.owed": 2 })).rejects.toThrow("lacks permission");
    }
    await world.settle();
    expect([users, scenes]).toEqual([[1], [true]]);
  });

  test("keeps lists and choices as settings, and tells every client of a change", async () => {
    const script = () =>
      Hooks.once("init", () => {
        globalThis.changes = [];
        const shared = { scope: "world", onChange: (value) => globalThis.changes.push(value) };
        game.settings.register("fixture", "log", { ...shared, type: Array, default: [] });
        game.settings.register("fixture", "mode", {
          ...shared,
          type: String,
          default: "a",
          choices: { a: "A", b: "B" },
        });
      });
    const { world, gm } = await openWorld(version, { script });
    const alice = await world.connect("alice");
    await gm.game.settings.set("fixture", "log", [{ amount: 1 }]);
    await gm.game.settings.set("fixture", "mode", "b");
    await expect(gm.game.settings.set("fixture", "log", 3)).rejects.toThrow("Array setting");
    await world.settle();
    for (const { window } of [gm, alice]) expect(window.changes).toEqual([[{ amount: 1 }], "b"]);
  });

  test("makes a token hostile unless its prototype says otherwise", async () => {
    const { gm, hero } = await openWorld(version);
    expect((await hero.getTokenDocument()).disposition).toBe(-1);
    await hero.update({ "prototypeToken.disposition": 1 });
    expect((await placeTokens(gm, hero, 1))[0].disposition).toBe(1);
  });

  test("asks the configured Combatant class for the initiative formula", async () => {
    const script = () =>
      Hooks.once("init", () => {
        CONFIG.Combatant.documentClass = class extends Combatant {
          _getInitiativeFormula() {
            return "1d6 + 20";
          }
        };
      });
    const { gm, hero } = await openWorld(version, { script });
    const combat = await gm.window.Combat.create({ combatants: [{ actorId: hero.id }] });
    gm.rig(6, 4);
    await combat.rollAll();
    expect(combat.turns[0].initiative).toBe(24);
  });

  test("appends a frameless application to the body, with no class or place of its own", async () => {
    const { window } = (await openWorld(version)).gm;
    class Panel extends window.foundry.applications.api.ApplicationV2 {
      async _renderHTML() {}
    }
    const panel = new Panel(window.JSON.parse('{"window": {"frame": false, "positioned": false}}'));
    const { element } = await panel.render({ force: true });
    expect(element.parentElement).toBe(window.document.body);
    expect([element.className, element.innerHTML, element.style.cssText]).toEqual(["", "", ""]);
  });

  test.each(["Actor", "Item"])("creates an %s of one of the types that its dialog offers", async (name) => {
    const types = { hero: {}, tool: {}, ghost: {} };
    const labels = { hero: "Hero", tool: "Tool", ghost: "Ghost" };
    const manifest = { documentTypes: { Actor: types, Item: types } };
    const files = { "en.json": { TYPES: { Actor: labels, Item: labels } } };
    const { world, gm } = await openWorld(version, { manifest, files });
    await expect(gm.window[name].createDialog({}, {}, { types: [] })).rejects.toThrow("no type");
    const created = gm.window[name].createDialog({ type: "tool" }, { renderSheet: false }, { types: ["hero", "tool"] });
    await world.settle();
    const [{ element }] = gm.apps;
    expect([...element.querySelectorAll("option")].map(({ value }) => value)).toEqual(["hero", "tool"]);
    element.querySelector('[data-action="ok"]').click();
    expect((await created).toObject()).toMatchObject({ name: "Tool", type: "tool" });
    expect(errorText(gm)).toBe("");
  });

  test("shows the system a fresh list of packs at each render", async () => {
    const { gm } = await openWorld(version, { packs: { tools: { entries: [packedTool("toolRope00000001")] } } });
    gm.window.Hooks.once("renderCompendiumDirectory", (_app, element) => {
      element.querySelector('[data-pack="fixture.tools"]').remove();
    });
    expect((await gm.renderCompendia()).querySelectorAll("[data-pack]")).toHaveLength(0);
    await gm.window.ui.compendium.render();
    expect((await gm.renderCompendia()).querySelectorAll("[data-pack]")).toHaveLength(1);
  });
});
