// Ways to pass on a mock and fail in Foundry, numbered as in docs/dev/host.md. Each test commits the fault on purpose.
import { describe, expect, test } from "vitest";
import { startWorld } from "../../host/index.js";
import { errorText, openWorld, packedTool, placeTokens, type, VERSIONS, writeSystem } from "./fixture/index.js";

const inputs = (markup) => ({ files: { "sheet.hbs": `<div>${markup}</div>` } });

async function changeOnSheet({ world, gm, hero }, name, value) {
  await hero.sheet.render({ force: true });
  type(gm, hero.sheet.element.querySelector(`[name="${name}"]`), value);
  await world.settle();
}

describe.each(VERSIONS)("traps on v%i", (version) => {
  test("1: prepareBaseData without super breaks an actor on v14", async () => {
    const { gm, hero } = await openWorld(version, {
      script: () => {
        CONFIG.Actor.documentClass = class extends Actor {
          prepareBaseData() {}
        };
      },
    });
    await hero.update({ name: "Bo" });
    expect(errorText(gm)).toMatch(version === 14 ? /must call super/ : /^$/);
  });

  test("2: the other version's mode setting cannot be read", async () => {
    const { gm } = await openWorld(version);
    const [own, other] = version === 14 ? ["messageMode", "rollMode"] : ["rollMode", "messageMode"];
    expect(gm.game.settings.get("core", own)).toMatch(/^public/);
    expect(() => gm.game.settings.get("core", other)).toThrow("not a registered setting");
  });

  test("3: a card that ignores isContentVisible shows a blind roll", async () => {
    const { world, gm } = await openWorld(version, {
      script: () =>
        Hooks.on("renderChatMessageHTML", (message, html) => html.append(`Total ${message.rolls[0].total}`)),
    });
    const alice = await world.connect("alice");
    const bob = await world.connect("bob");
    alice.rig(10, 7);
    const blind = version === 14 ? { messageMode: "blind" } : { rollMode: "blindroll" };
    const { id } = await new alice.window.Roll("1d10").toMessage({}, blind);
    await world.settle();
    expect([gm, alice, bob].map(({ game }) => game.messages.get(id).isContentVisible)).toEqual([true, false, false]);
    const card = await bob.renderMessage(id);
    expect(card.querySelector(".dice-total").textContent).toBe("?");
    expect(card.textContent).toContain("Total 7");
  });

  test("4: a roll whose class has been renamed vanishes from its message", async () => {
    const { world, gm, system } = await openWorld(version);
    const { id } = await new gm.game.system.api.CheckRoll("1d10").toMessage();
    const script = ({ CheckRoll }) => Object.defineProperty(CheckRoll, "name", { value: "u" });
    for (const [build, rolls] of [
      [system, 1],
      [await writeSystem({ script }), 0],
    ]) {
      const next = await startWorld({ version, system: build, saved: world.save() });
      const again = await next.connect("gm");
      expect(again.game.messages.get(id).rolls).toHaveLength(rolls);
      expect(again.errors).toHaveLength(1 - rolls);
      await next.close();
    }
  });

  test("5: state on a roll, or in a Set, is lost even for its author", async () => {
    const { gm } = await openWorld(version);
    const roll = new gm.window.Roll("1d10", { might: 2 }, { tags: new Set(["aimed"]), kept: 1 });
    roll.difficulty = 3;
    const [revived] = (await roll.toMessage()).rolls;
    expect([revived.options, revived.data]).toEqual([{ tags: {}, kept: 1 }, {}]);
    expect(() => revived.difficulty).toThrow("is not listed");
  });

  test("6: a player cannot write to an enemy, another's message or a combat's flags", async () => {
    const { world, gm, hero } = await openWorld(version);
    const [token] = await placeTokens(gm, hero, 1);
    const message = await gm.window.ChatMessage.create({ content: "Hi" });
    await gm.window.Combat.create({ active: true });
    const { game, window } = await world.connect("bob");
    const writes = [
      () => game.actors.get(hero.id).update({ name: "Mine" }),
      () => window.fromUuidSync(token.actor.uuid).toggleStatusEffect("dead"),
      () => window.fromUuidSync(token.uuid).update({ x: 100 }),
      () => game.messages.get(message.id).update({ content: "Bye" }),
      () => game.combat.setFlag("fixture", "spent", 1),
    ];
    for (const write of writes) await expect(write()).rejects.toThrow("lacks permission");
    expect((await game.combat.update({ round: 1 })).round).toBe(1);
  });

  test("7: a hook that writes without a user guard writes once for each client", async () => {
    const { world, gm, hero } = await openWorld(version, {
      script: () => Hooks.on("updateActor", () => ChatMessage.create({ content: "Ouch" })),
    });
    await world.connect("alice");
    await world.connect("bob");
    await hero.update({ "system.health.value": 1 });
    await world.settle();
    expect(gm.game.messages.size).toBe(3);
  });

  test("8: a payload can name anyone, and only the server's sender id is true", async () => {
    const { world, gm } = await openWorld(version);
    const bob = await world.connect("bob");
    const heard = [];
    gm.game.socket.on("system.fixture", (payload, senderId) => heard.push(payload.userId, senderId));
    bob.game.socket.emit("system.fixture", { userId: world.userId("alice") });
    await world.settle();
    expect(heard).toEqual([world.userId("alice"), world.userId("bob")]);
  });

  test("9: a GM does not receive their own socket message, and there may be no GM", async () => {
    const { world, gm } = await openWorld(version);
    const alice = await world.connect("alice");
    const heard = [];
    for (const { game } of [gm, alice]) game.socket.on("system.fixture", () => heard.push(game.user.name));
    gm.game.socket.emit("system.fixture", {});
    await world.settle();
    expect(heard).toEqual(["Alice"]);
    await gm.disconnect();
    expect(alice.game.users.activeGM).toBeNull();
  });

  test("10: looking a token's actor up by id wounds the base actor, and with it every twin", async () => {
    const { gm, hero } = await openWorld(version);
    const [victim, twin] = await placeTokens(gm, hero);
    await gm.game.actors.get(victim.actor.id).update({ "system.health.value": 3 });
    expect([hero, twin.actor].map(({ system }) => system.health.value)).toEqual([3, 3]);
  });

  test("11: updating one element by its index wipes the rest of the array", async () => {
    const { hero } = await openWorld(version);
    await hero.update({ "system.scars": [{ place: "arm" }, { place: "leg" }] });
    await hero.update({ "system.scars.0.depth": 2 });
    expect(hero.system.scars).toEqual([{ place: "", depth: 2 }]);
  });

  test("12: two quick writes read the same old value", async () => {
    const { hero } = await openWorld(version);
    const wound = () => hero.update({ "system.health.value": hero.system.health.value - 1 });
    await Promise.all([wound(), wound()]);
    expect(hero.system.health.value).toBe(9);
  });

  test("13: an input that shows a derived value saves the bonus with every change", async () => {
    const table = await openWorld(version, {
      ...inputs(`<input name="name"><input type="number" name="system.might" value="{{document.system.might}}">`),
      script: ({ HeroData }) => {
        HeroData.prototype.prepareDerivedData = function () {
          this.might += 1;
        };
      },
    });
    await changeOnSheet(table, "name", "Bo");
    await changeOnSheet(table, "name", "Cy");
    expect(table.hero.toObject().system.might).toBe(4);
  });

  test("14: an emptied number box, or two inputs of one name, fail validation", async () => {
    const box = `<input type="number" name="system.might" value="2">`;
    const emptied = await openWorld(version, inputs(box));
    await changeOnSheet(emptied, "system.might", "");
    expect(errorText(emptied.gm)).toContain("system.might: may not be null");
    const doubled = await openWorld(version, inputs(box + box));
    await changeOnSheet(doubled, "system.might", "3");
    expect(errorText(doubled.gm)).toContain("system.might: must be a finite number");
  });

  test("15: two roots, a nested form and a button with no type", async () => {
    const split = await openWorld(version, { files: { "sheet.hbs": "<p></p><p></p>" } });
    await expect(split.hero.sheet.render({ force: true })).rejects.toThrow("single element");
    const { gm, hero } = await openWorld(version, inputs(`<form></form><button data-action="roll"></button>`));
    await hero.sheet.render({ force: true });
    expect(errorText(gm)).toMatch(/nests a <form>[^]*"roll" button has no type/);
  });

  test.each([
    ["{{add 1 2}}", "Missing helper"],
    [`{{> "systems/fixture/row.hbs"}}`, "could not be found"],
  ])("16: %s is not there unless the system registers it", async (markup, fault) => {
    const { hero } = await openWorld(version, { files: { ...inputs(markup).files, "row.hbs": "<p></p>" } });
    await expect(hero.sheet.render({ force: true })).rejects.toThrow(fault);
  });

  test("17: migrateData that adds a default resets the field on every partial update", async () => {
    const { hero } = await openWorld(version, {
      script: ({ HeroData }) => {
        HeroData.migrateData = (source) => Object.assign(source, { might: source.might ?? 2 });
      },
    });
    await hero.update({ "system.might": 7 });
    await hero.update({ "system.mood": "angry" });
    expect(hero.system.might).toBe(2);
  });

  test("18: an undeclared subtype is refused, and a field outside the schema is dropped", async () => {
    const { gm, hero } = await openWorld(version, {
      script: ({ HeroData }) => (CONFIG.Actor.dataModels.villain = HeroData),
    });
    expect(await gm.window.Actor.create({ name: "Bo", type: "villain" })).toBeUndefined();
    expect(errorText(gm)).toContain("documentTypes");
    await hero.update({ "system.luck": 3 });
    expect(hero.toObject().system).not.toHaveProperty("luck");
  });

  test("19: a pack entry with no key is missing; a short id or a bad stamp stops the world", async () => {
    const id = "ropeRopeRopeRope";
    const packs = (entry) => ({ packs: { tools: { entries: [entry] } } });
    const { gm } = await openWorld(version, packs(packedTool(id, { _key: undefined })));
    expect(gm.game.packs.get("fixture.tools").index.size).toBe(0);
    await expect(openWorld(version, packs(packedTool("rope")))).rejects.toThrow("invalid id");
    await expect(openWorld(version, packs(packedTool(id, { _stats: {} })))).rejects.toThrow("no _stats.coreVersion");
    const stamped = openWorld(version, packs(packedTool(id, { _stats: { coreVersion: "14.360" } })));
    if (version === 13) await expect(stamped).rejects.toThrow("a newer Foundry");
    else await stamped;
  });

  test("20: nothing is translated at init, and colliding keys drop the whole file", async () => {
    const early = await openWorld(version, { script: () => Hooks.once("init", () => game.i18n.localize("JH.Hello")) });
    expect(errorText(early.gm)).toContain("JH.Hello is localised before i18nInit");
    const { gm } = await openWorld(version, { files: { "en.json": { "JH.A": "a", "JH.A.B": "b", "JH.C": "c" } } });
    expect(errorText(gm)).toContain("The whole of en.json is dropped");
    expect(gm.game.i18n.has("JH.C")).toBe(false);
  });
});
