import { describe, expect, test } from "vitest";
import { openWorld, placeTokens, type, VERSIONS } from "./fixture/index.js";

describe.each(VERSIONS)("Foundry's habits on v%i", (version) => {
  test("an update alerts nobody, and ui.chat.notify does", async () => {
    const { world, gm } = await openWorld(version);
    const alice = await world.connect("alice");
    const message = await gm.window.ChatMessage.create({ content: "Psst", whisper: [world.userId("gm")] });
    await message.update({ content: "Dodge?" });
    await world.settle();
    expect(gm.chatNotifications).toEqual([]);
    gm.window.ui.chat.notify(message, { newMessage: true });
    expect(gm.chatNotifications).toEqual([{ id: message.id, newMessage: true }]);
    expect(() => alice.window.ui.chat.notify(alice.game.messages.get(message.id))).toThrow("may not see");
  });

  test("a message's content is enriched, and is saved in the log as text", async () => {
    const { gm, hero } = await openWorld(version);
    gm.rig(6, 4);
    const rolls = [await new gm.window.Roll("1d6 + 2").evaluate()];
    const { id } = await gm.window.ChatMessage.create({ content: `<p>Hit @UUID[${hero.uuid}]</p>`, rolls });
    expect((await gm.renderMessage(id)).querySelector("a.content-link").textContent).toContain("Ada");
    expect(gm.exportChat().split("\n").slice(1)).toEqual([`Hit @UUID[${hero.uuid}]`, "1d6 + 2 = 4 + 2 = 6"]);
  });

  test("a hidden combatant's initiative is whispered to the GMs, and its name is not shown", async () => {
    const { world, gm, hero } = await openWorld(version);
    const bob = await world.connect("bob");
    const [{ id: tokenId, parent }] = await placeTokens(gm, hero, 1);
    const combatants = [{ tokenId, sceneId: parent.id, name: "Lurker", hidden: true }];
    const combat = await gm.window.Combat.create({ combatants, active: true });
    await combat.rollInitiative(combat.combatants.map(({ id }) => id));
    await world.settle();
    const [message] = gm.game.messages;
    expect([...message.whisper].sort()).toEqual(["assistant", "gm", "gm2"].map(world.userId).sort());
    expect((await gm.renderMessage(message.id)).textContent).toContain("Lurker");
    expect((await bob.renderMessage(message.id)).outerHTML).not.toContain("Lurker");
    expect((await bob.renderTracker()).outerHTML).not.toContain("Lurker");
  });

  test("the clock goes both ways with its options, and only for a GM", async () => {
    const { world, gm } = await openWorld(version);
    const alice = await world.connect("alice");
    const heard = [];
    alice.window.Hooks.on("updateWorldTime", (now, delta, { why }) => void heard.push([now, delta, why]));
    await gm.game.time.advance(60);
    await gm.game.time.advance(-90, { why: "undo" });
    await world.settle();
    expect(heard).toEqual([
      [60, 60, undefined],
      [-30, -90, "undo"],
    ]);
    await expect(alice.game.time.advance(1)).rejects.toThrow("lacks permission");
  });

  test("what a pre-hook adds to the options reaches every client, for a token's own actor and its effects", async () => {
    const script = () => {
      window.heard = [];
      for (const event of ["UpdateActor", "CreateActiveEffect", "UpdateActiveEffect", "DeleteActiveEffect"]) {
        Hooks.on(`pre${event}`, (...args) => void (args.at(-2).by = game.user.name));
        Hooks.on(event[0].toLowerCase() + event.slice(1), (document, ...args) => {
          window.heard.push(`${event} ${("token" in document ? document : document.parent).token.x} ${args.at(-2).by}`);
        });
      }
    };
    const { world, gm, hero } = await openWorld(version, { script });
    const alice = await world.connect("alice");
    const [, { actor }] = await placeTokens(gm, hero);
    await actor.update({ "system.might": 3 });
    const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Luck" }]);
    await effect.update({ disabled: true });
    await effect.delete();
    await world.settle();
    const events = ["UpdateActor", "CreateActiveEffect", "UpdateActiveEffect", "DeleteActiveEffect"];
    expect(alice.window.heard).toEqual(events.map((event) => `${event} 300 Gamemaster`));
  });

  test("a token's size is not rounded", async () => {
    const { gm, hero } = await openWorld(version);
    const [token] = await placeTokens(gm, hero, 1);
    await token.update({ width: 0.2, height: 1.3 });
    expect([token.width, token.height]).toEqual([0.2, 1.3]);
  });

  test("a setting keeps to its range", async () => {
    const { settings } = (await openWorld(version)).gm.game;
    settings.register("fixture", "step", {
      scope: "world",
      type: Number,
      default: 1,
      range: { min: 1, max: 5, step: 1 },
    });
    for (const value of [0, 6, 1.5, "many"])
      await expect(settings.set("fixture", "step", value)).rejects.toThrow("range");
    expect(await settings.set("fixture", "step", 5)).toBe(5);
  });

  test("a number typed in a bar's box sets it, or with a sign changes it, within the bar", async () => {
    const { gm, hero } = await openWorld(version);
    const [token] = await placeTokens(gm, hero, 1);
    const values = [];
    for (const text of ["4", "-10", "+3", "+30", "=-2", "soon"]) {
      await gm.typeInBar(token, text);
      values.push(token.actor.system.health.value);
    }
    expect([values, hero.system.health.value]).toEqual([[4, 0, 3, 10, 0, 0], 10]);
  });

  test("the HUD edits a bar, switches a condition, hides a token and puts it in combat", async () => {
    const { world, gm, hero } = await openWorld(version);
    const [token] = await placeTokens(gm, hero, 1);
    const hud = gm.window.canvas.hud.token;
    await hud.bind(token.object);
    type(gm, hud.element.querySelector("[name=bar1]"), "-3");
    for (const control of ["[data-status-id=blind]", "[data-action=visibility]", "[data-action=combat]"]) {
      hud.element.querySelector(control).click();
      await world.settle();
    }
    expect([token.actor.system.health.value, ...token.actor.statuses]).toEqual([7, "blind"]);
    expect([token.hidden, token.combatant.hidden]).toEqual([true, true]);
    expect(hud.element.querySelectorAll("[aria-pressed=true]")).toHaveLength(3);
    await token.update({ hidden: false });
    await gm.toggleDefeated(token.combatant);
    expect([token.combatant.hidden, token.combatant.defeated, token.actor.statuses.has("dead")]).toEqual([
      true,
      true,
      true,
    ]);
    await token.delete();
    expect([hud.object, gm.window.document.querySelector("#token-hud")]).toEqual([null, null]);
  });

  test("a player's HUD has no switch for the GM, and closes when its token is hidden", async () => {
    const { world, gm, hero } = await openWorld(version);
    const [token] = await placeTokens(gm, hero, 1);
    const { canvas } = (await world.connect("alice")).window;
    await canvas.hud.token.bind(canvas.tokens.get(token.id));
    expect(canvas.hud.token.element.querySelector("[data-action]")).toBe(null);
    await token.update({ hidden: true });
    await world.settle();
    expect(canvas.hud.token.object).toBe(null);
  });

  test("a world's item is the GM's until it is shared, and a carried item is its bearer's", async () => {
    const { world, gm, hero } = await openWorld(version);
    const alice = await world.connect("alice");
    const rope = await gm.window.Item.create({ name: "Rope", type: "tool" });
    const [carried] = await hero.createEmbeddedDocuments("Item", [rope.toObject()]);
    const rights = [];
    for (const levels of [{ default: 0 }, { default: 0, [alice.game.user.id]: 3 }, { default: 2 }]) {
      await gm.setOwnership(rope, levels);
      await world.settle();
      const { visible, isOwner } = alice.game.items.get(rope.id);
      rights.push([visible, isOwner]);
    }
    expect(rights).toEqual([
      [false, false],
      [true, true],
      [true, false],
    ]);
    await expect(alice.game.items.get(rope.id).update({ name: "Mine" })).rejects.toThrow("lacks permission");
    expect(alice.game.actors.get(hero.id).items.get(carried.id).isOwner).toBe(true);
  });

  test("a player imports a file over an owned actor, which keeps its id and owners", async () => {
    const { world, gm, hero } = await openWorld(version);
    const other = await gm.window.Actor.create({ name: "Eve", type: "hero", items: [{ name: "Rope", type: "tool" }] });
    const alice = await world.connect("alice");
    const { ownership } = hero.toObject();
    await alice.game.actors.get(hero.id).importFromJSON(gm.exportJSON(other));
    await world.settle();
    expect([hero.name, hero.items.size, hero.ownership]).toEqual(["Eve", 1, ownership]);
  });

  test("a duplicate and a pasted token keep the ids of their effects", async () => {
    const { gm, hero } = await openWorld(version);
    const [token] = await placeTokens(gm, hero, 1);
    const [luck] = await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Luck" }]);
    const [own] = await token.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Own" }]);
    const [copy, pasted] = [await gm.duplicate(hero), await gm.pasteToken(token, { x: 500, y: 0 })];
    expect([copy.name, copy.id === hero.id, copy.effects.has(luck.id)]).toEqual(["Ada (Copy)", false, true]);
    expect([pasted.x, pasted.id === token.id, pasted.actor.effects.has(own.id)]).toEqual([500, false, true]);
  });
});
