import { afterEach, describe, expect, test } from "vitest";
import { startWorld } from "../../../host/index.js";
import { VERSIONS } from "../../../tiers.js";
import { classItemOf } from "../../play/class-item.js";
import { textOf, warningsOf } from "../../play/table.js";

const ID = "junk-horizon";
const CLASSES = 12;

describe.each(VERSIONS)("a new world, as v%i", (version) => {
  let world;
  let clients;

  async function join(user, options) {
    if (!world) [world, clients] = [await startWorld({ version }), []];
    clients.push(await world.connect(user, options));
    await world.settle();
    return clients.at(-1);
  }

  async function click(element) {
    element.click();
    await world.settle();
  }

  const welcomeOf = (client) => client.renderMessage(client.game.messages.contents[0].id);
  const named = (client, identifier) => client.game.actors.find(({ system }) => system.identifier === identifier);

  afterEach(async () => {
    await world.settle();
    const errors = clients.flatMap((client) => client.errors.map(String));
    await world.close();
    world = undefined;
    expect(errors).toEqual([]);
  });

  test("greets its GMs once, and not its players", async () => {
    const alice = await join("alice");
    expect(alice.game.messages.size).toBe(0);
    const [gm, gm2] = [await join("gm"), await join("gm2", { lang: "ru" })];
    expect(gm.game.messages.size).toBe(1);
    expect(textOf(await welcomeOf(gm2))).toContain("Загрузить стартовый набор");
    expect(await welcomeOf(alice)).toBeNull();
    await expect(alice.game.system.api.importStarter()).rejects.toThrow("Only the GM");

    await gm.game.messages.contents[0].delete();
    gm2.disconnect();
    clients.push(await gm.reload());
    await world.settle();
    expect(clients.at(-1).game.messages.size).toBe(0);
  });

  test.each([
    ["en", "Place enemies"],
    ["ru", "Выставить врагов"],
  ])("opens the GM's journal in the reader's language: %s", async (lang, button) => {
    const gm = await join("gm", { lang });
    await click((await welcomeOf(gm)).querySelector('[data-guide="for-the-gm"]'));
    expect(textOf(gm.window.document.querySelector(".journal-sheet .journal-page-content"))).toContain(button);
  });

  test("imports the chosen ruleset alone, in the importer's language and in folders", async () => {
    const gm = await join("gm", { lang: "ru" });
    await gm.window.Scene.create({ name: "Foundry's own", active: true });
    const card = await welcomeOf(gm);
    // The GM doesn't wait for the choice to be saved.
    card.querySelector('[data-ruleset="junk"]').click();
    await click(card.querySelector('[data-welcome="import"]'));

    const { actors, scenes, settings } = gm.game;
    expect(settings.get(ID, "ruleset")).toBe("junk");
    expect(new Set(actors.map(({ type }) => type))).toEqual(new Set(["character", "cover"]));
    const guardsman = named(gm, "ready-guardsman");
    expect([guardsman.name, guardsman.folder.name, guardsman.folder.folder.name]).toEqual([
      "Гвардеец № 417",
      "Империум",
      "Junk: стартовый набор",
    ]);
    expect(scenes.map(({ name, active }) => [name, active])).toEqual([
      ["Foundry's own", false],
      ["Стычка в саду", true],
    ]);
    expect(scenes.active.tokens.filter(({ actor }) => !actor)).toEqual([]);
    expect(warningsOf(gm)).toEqual([expect.stringContaining("персонажей и сцен: 17")]);

    const [target, witch] = ["ready-winx", "ready-witch"].map((identifier) => named(gm, identifier));
    const { api } = gm.game.system;
    const shot = await api.act(guardsman, "attack", { with: "lasgun", target, dice: { check: [2], damage: [5] } });
    await api.apply(shot);
    expect(target.system.wounds).toBe(5);
    const atCover = await api.act(named(gm, "ready-inquisitor"), "attack", {
      with: "bolt-pistol",
      target: witch,
      dice: { check: [2] },
    });
    expect(textOf(await gm.renderMessage(atCover.id))).toContain("Дерево");
  });

  test("a second import adds only what was deleted, in any language, and keeps every edit", async () => {
    const gm = await join("gm");
    const [first, second] = await Promise.all([1, 2].map(() => gm.game.system.api.importStarter()));
    expect([first.kept, second]).toEqual([0, { added: 0, kept: first.added }]);
    expect(gm.game.actors.size + gm.game.scenes.size).toBe(first.added);

    await named(gm, "ready-winx").update({ name: "Mine", folder: null, system: { wounds: 4 } });
    await named(gm, "ready-winx")
      .items.find(({ type }) => type === "power")
      .delete();
    await gm.game.scenes.active.tokens.contents[1].delete();
    await gm.game.scenes.active.update({ name: "My field" });
    await named(gm, "ready-guardsman").delete();
    const other = await join("gm2", { lang: "ru" });
    const writes = world.writes.length;
    expect(await other.game.system.api.importStarter()).toEqual({ added: 1, kept: first.added - 1 });
    expect(world.writes.slice(writes).map(({ action, data }) => [action, data.map(({ name }) => name)])).toEqual([
      ["create", ["Гвардеец № 417"]],
    ]);
    // The deleted actor's token had stayed on the map, and has its actor again.
    expect(other.game.scenes.active.tokens.filter(({ actor }) => !actor)).toEqual([]);
  });

  test("an import that was cut short is finished by the next", async () => {
    const gm = await join("gm");
    world.rejectWrite(({ documentName }) => documentName === "Scene");
    await expect(gm.game.system.api.importStarter()).rejects.toThrow();
    await gm.game.system.api.importStarter();
    const identifiers = gm.game.actors.map(({ system }) => system.identifier);
    expect([gm.game.scenes.size, new Set(identifiers).size]).toEqual([3, identifiers.length]);
  });

  test("each class has a ready character, the same as one made by hand, and legally armed", async () => {
    const gm = await join("gm");
    const { api } = gm.game.system;
    await api.importStarter();
    const ready = gm.game.actors.filter(({ type }) => type === "character");
    expect(new Set(ready.map((actor) => classItemOf(actor).system.identifier)).size).toBe(CLASSES);

    const kitOf = ({ items }) =>
      items
        .map(({ system: { identifier, carry, quantity, grantedBy } }) =>
          JSON.stringify([identifier, carry, quantity, grantedBy]),
        )
        .sort();
    for (const actor of ready) {
      const { items, system, name } = actor;
      const classItem = classItemOf(actor);
      const byHand = await gm.window.Actor.create({ name, type: "character" });
      await api.setClass(byHand, classItem.system.identifier);
      for (const item of items.filter(
        (each) =>
          each !== classItem && (!each.system.grantedBy || classItem.system.choice.includes(each.system.identifier)),
      )) {
        // Giving warns of too many slots or powers, and of an imperial weapon in Equestrian hands.
        for (let copy = 0; copy < (item.system.quantity ?? 1); copy++) await api.give(byHand, item.system.identifier);
      }
      expect(kitOf(actor), name).toEqual(kitOf(byHand));
      for (const key of ["stats", "faction", "side", "hates", "psy"])
        expect(system[key], name).toEqual(byHand.system[key]);
      expect(
        items.filter(({ type }) => type === "power"),
        name,
      ).toHaveLength(classItem.system.powers);
      const held = items.filter(({ type, system: { carry } }) => type === "weapon" && carry === "held");
      expect(held.length, name).toBeGreaterThan(0);
      for (const weapon of held) {
        const { refusals } = await api.preview(actor, "attack", { with: weapon });
        expect(
          refusals.map(({ key }) => key).filter((key) => key !== "Refusal.needTarget"),
          weapon.name,
        ).toEqual([]);
      }
    }
    expect(warningsOf(gm)).toEqual([]);
  });

  test("the crew faces opponents that players can't read, and carries no more than it may", async () => {
    const [gm, alice] = [await join("gm"), await join("alice")];
    await gm.game.settings.set(ID, "ruleset", "horizon");
    await gm.game.system.api.importStarter();
    await world.settle();
    const people = gm.game.actors.filter(({ type }) => ["explorer", "npc"].includes(type));
    for (const { id, type, name, system, prototypeToken } of people) {
      const isCrew = type === "explorer";
      expect([alice.game.actors.get(id).visible, prototypeToken.actorLink, prototypeToken.disposition], name).toEqual([
        isCrew,
        isCrew,
        isCrew ? 1 : -1,
      ]);
      expect(system.load.used, name).toBeLessThanOrEqual(system.load.max);
    }
    const target = gm.game.scenes.active.tokens.find(({ name }) => name === "Raider chief");
    const { refusals, tests } = await gm.game.system.api.preview(named(gm, "crew-gunner"), "attack", {
      with: "carbine",
      target,
    });
    expect([people.length, refusals, tests.length]).toEqual([9, [], 1]);
  });

  test("both ships have a crew that can work every post, and a player fires theirs", async () => {
    const [gm, alice] = [await join("gm"), await join("alice")];
    const { api } = gm.game.system;
    await api.importStarter();
    expect(gm.game.scenes.active.name).toBe("Skirmish at the orchard");
    await gm.game.scenes.find(({ name }) => name === "Ambush at the portal").activate();
    await named(gm, "crew-gunner").update({ ownership: { [world.userId("alice")]: 3 } });
    await world.settle();
    const ships = ["crew-ship", "raider-ship"].map((identifier) => named(gm, identifier));
    const { id: sceneId, tokens } = gm.game.scenes.active;
    const combat = await gm.window.Combat.create({ scene: sceneId, active: true });
    const combatants = tokens.map(({ id, actorId }, initiative) => ({ tokenId: id, sceneId, actorId, initiative }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await world.settle();
    for (const [ship, target] of [ships, ships.toReversed()]) {
      for (const action of ["orders", "overload", "evade", "lock", "fire"]) {
        const options = ["lock", "fire"].includes(action) ? { target } : {};
        const { refusals, tests } = await api.preview(ship, action, options);
        const lasting = refusals.filter(({ key }) => key !== "Ship.Refusal.waiting");
        expect([lasting, tests.length], `${ship.name} ${action}`).toEqual([[], 1]);
      }
    }
    for (const post of ["captain", "engineer", "pilot", "sensors"])
      for (const ship of ships) await api.act(ship, "pass", { post });
    await world.settle();
    const card = await alice.game.system.api.act(ships[0].uuid, "fire", { target: ships[1].uuid });
    expect(card.system.heading.target).toBe("The Jackdaw");
  });
});
