import { describe, expect, test } from "vitest";
import { errorText, openWorld, placeTokens, VERSIONS } from "./fixture/index.js";

describe.each(VERSIONS)("a client on v%i", (version) => {
  test("boots in order, with no documents at init", async () => {
    const { gm } = await openWorld(version, {
      script: () => {
        globalThis.steps = [];
        for (const hook of ["ready", "setup", "i18nInit", "init"]) {
          Hooks.once(hook, () => globalThis.steps.push([hook, "actors" in game, game.ready].join()));
        }
      },
    });
    expect(gm.window.steps).toEqual([
      "init,false,false",
      "i18nInit,false,false",
      "setup,true,false",
      "ready,true,true",
    ]);
  });

  test("loads a bundle's sibling chunks, and keeps its line numbers", async () => {
    const files = {
      "main.mjs": `import{a as b}from"./chunk.mjs";\nglobalThis.sum=b+(await import("./late.mjs")).c;\nglobalThis.at=Error().stack`,
      "chunk.mjs": "var x=1;export{x as a};",
      "late.mjs": `export{c}from"./shared.mjs";`,
      "shared.mjs": `import{a}from"./chunk.mjs";export const c = a + 1;`,
    };
    const { gm } = await openWorld(version, { files });
    expect(gm.window.sum).toBe(3);
    expect(gm.window.at).toContain("main.mjs:3:");
  });

  test("throws on what it does not list", async () => {
    const { gm, hero } = await openWorld(version);
    const { game, CONFIG, foundry, ui, ChatMessage } = gm.window;
    const otherVersion = version === 13 ? "applyMode" : "applyRollMode";
    const reads = [() => game.keyboard, () => CONFIG.Canvas, () => foundry.utils.duplicate, () => ui.sidebar];
    for (const read of [...reads, () => hero.data, () => hero.items.entities, () => ChatMessage[otherVersion]]) {
      expect(read).toThrow("is not listed");
    }
    expect(game.dice3d).toBeUndefined();
    expect(gm.window.mergeObject).toBeUndefined();
  });

  test("collects what Foundry only logs, for the client where it happened", async () => {
    const { world, gm } = await openWorld(version);
    const alice = await world.connect("alice", { lang: "ru" });
    alice.window.eval(`Hooks.on("x", () => { throw new Error("in a hook"); }); Hooks.callAll("x");`);
    alice.window.eval(`void Promise.reject(new Error("forgotten"))`);
    expect(alice.game.i18n.format("JH.Hello", { name: "Ада" })).toBe("Привет, Ада");
    expect(alice.game.i18n.localize("JH.OnlyEnglish")).toBe("Tea");
    await world.settle();
    expect(errorText(alice)).toMatch(/in a hook\nMissing translation \(ru\): JH.OnlyEnglish\nforgotten/);
    expect(gm.errors).toEqual([]);
  });

  test("knows who is online, and which GM is the active one", async () => {
    const { world, gm } = await openWorld(version);
    const gm2 = await world.connect("gm2");
    expect([gm.game.user.isActiveGM, gm2.game.user.isActiveGM]).toEqual([true, false]);
    await gm.disconnect();
    expect(gm2.game.user.isActiveGM).toBe(true);
  });

  test("keeps settings: a world's for everyone and from a GM only, a client's across a reload", async () => {
    const { world, gm } = await openWorld(version, {
      script: () =>
        Hooks.once("init", () => {
          const onChange = (value) => (globalThis.changedTo = value);
          game.settings.register("fixture", "auto", { scope: "world", type: Boolean, default: false, onChange });
          game.settings.register("fixture", "size", { type: Number, default: 1 });
        }),
    });
    const alice = await world.connect("alice");
    await expect(alice.game.settings.set("fixture", "auto", true)).rejects.toThrow("lacks permission");
    await gm.game.settings.set("fixture", "auto", true);
    await alice.game.settings.set("fixture", "size", "3");
    await world.settle();
    expect(alice.window.changedTo).toBe(true);
    expect((await alice.reload()).game.settings.get("fixture", "size")).toBe(3);
    expect(gm.game.settings.get("fixture", "size")).toBe(1);
  });

  test("rolls rigged dice, and revives a roll by its class", async () => {
    const { world, gm } = await openWorld(version);
    gm.rig(10, 1, 10);
    gm.rig(6, 4, 5);
    const roll = await new gm.game.system.api.CheckRoll("2d10kh - 1d6 + @bonus", { bonus: -2 }).evaluate();
    expect(roll.total).toBe(4);
    expect(gm.unrig()).toEqual({ 6: [5] });
    const { id } = await roll.toMessage();
    const bob = await world.connect("bob");
    const [revived] = bob.game.messages.get(id).rolls;
    expect(revived instanceof bob.game.system.api.CheckRoll).toBe(true);
    expect(revived.dice.map(({ values }) => values)).toEqual([[10], [4]]);
    expect((await bob.renderMessage(id)).querySelector(".dice-total").textContent).toBe("4");
  });

  test("runs turn events on the active GM only, and only forwards", async () => {
    const { world, gm, hero } = await openWorld(version, {
      script: () => {
        const events = (globalThis.events = []);
        CONFIG.Combat.documentClass = class extends Combat {
          async _onStartTurn(_combatant, { round, turn, skipped }) {
            events.push(`start ${round}.${turn}${skipped ? " skipped" : ""}`);
          }
          async _onEndTurn(_combatant, { round, turn }) {
            events.push(`end ${round}.${turn}`);
          }
          async _onStartRound({ round }) {
            events.push(`round ${round}`);
          }
        };
      },
    });
    const gm2 = await world.connect("gm2");
    const tokens = await placeTokens(gm, hero);
    const combatants = tokens.map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
    const combat = await gm.window.Combat.create({ active: true, combatants });
    gm.rig(10, 3, 8);
    await combat.rollAll();
    expect(combat.turns.map(({ initiative }) => initiative)).toEqual([10, 5]);
    for (const step of ["startCombat", "nextTurn", "previousTurn", "nextRound"]) {
      await combat[step]();
      await world.settle();
    }
    expect(gm.window.events.join(", ")).toBe(
      "round 1, start 1.0, end 1.0, start 1.1, end 1.0, start 1.1 skipped, end 1.1, round 2, start 2.0",
    );
    expect(gm2.window.events).toEqual([]);
    expect((await gm2.renderTracker()).querySelectorAll("li.combatant .token-name")).toHaveLength(2);
    expect(errorText(gm)).toBe("");
  });
});
