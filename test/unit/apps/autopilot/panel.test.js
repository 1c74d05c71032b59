import { expect, test, vi } from "vitest";
import { inBothVersions, textOf, warningsOf } from "../../play/table.js";
import { windowOf } from "../windows.js";

const guardsman = (...at) => ({ entry: "krieg-guardsman", linked: false, at });
const AMBUSH = {
  g: { role: "guardsman", at: [0, 0], kit: ["lasgun", "ammunition"] },
  h: { role: "guardsman", at: [0, 2], kit: ["lasgun", "ammunition"] },
  w: { role: "winx", owner: "alice", at: [12, 0], kit: ["fairy-wand"] },
};
const RAID = {
  s: { entry: "soldier", at: [0, 0], kit: ["carbine"], disposition: -1 },
  n: { type: "explorer", owner: "alice", at: [5, 0], kit: ["pistol"] },
};

const buttonsOf = async (client) =>
  [...(await client.renderTracker()).querySelectorAll(".jh-tracker-buttons [data-jh-open]")].map(
    ({ dataset }) => dataset.jhOpen,
  );

inBothVersions("the plan of a turn", (setTable) => {
  async function begin(cast = AMBUSH, players = []) {
    const table = await setTable(cast, { players });
    const { gm } = table;
    const combat = await table.startCombat();
    const panel = windowOf(table, gm, ".jh-plan");
    const onMap = (selector) => [...gm.window.document.querySelectorAll(`[data-overlay="plan"] ${selector}`)];
    /** The panel follows the table after a short pause. */
    const soon = (check) => vi.waitFor(() => table.world.settle().then(check), { timeout: 10_000 });
    const open = async () => {
      await table.click((await gm.renderTracker()).querySelector('[data-jh-open="plan"]'));
      await soon(() => expect(panel.root()).not.toBeNull());
    };
    const expectClosed = () => soon(() => expect([panel.root(), onMap("*")]).toEqual([null, []]));
    return { ...table, combat, panel, onMap, soon, open, expectClosed };
  }

  test("the tracker offers it to a GM, in a running combat, unless the turn is an online player's", async () => {
    const { gm, alice, world, startCombat, turn } = await setTable(AMBUSH, { players: ["alice"] });
    expect(await buttonsOf(gm)).toEqual(["forecast", "group"]);
    await startCombat(["g", "w"]);
    expect([await buttonsOf(gm), await buttonsOf(alice)]).toEqual([["plan", "forecast", "group"], []]);

    const tracker = await gm.renderTracker();
    gm.window.Hooks.callAll("renderCombatTracker", gm.window.ui.combat, tracker, {}, { parts: ["tracker"] });
    expect(tracker.querySelectorAll('.combat-tracker-header [data-jh-open="plan"]')).toHaveLength(1);

    await turn(gm);
    expect(await buttonsOf(gm)).not.toContain("plan");
    gm.pressKey("KeyP", { shiftKey: true });
    await vi.waitFor(() => expect(warningsOf(gm)).toEqual(["This turn belongs to a player who is online: w."]));
    await alice.disconnect();
    await world.settle();
    expect(await buttonsOf(gm)).toContain("plan");
  });

  test("Accept goes on to the next NPC's plan, once for a double click, and stops at a player's character", async () => {
    const { combat, panel, open, soon, expectClosed, gm } = await begin();
    await open();
    expect([panel.texts("li b"), gm.window.document.activeElement.type]).toEqual([["g"], "submit"]);
    await panel.click("[type=submit]");
    await soon(() => expect(panel.texts("li b")).toEqual(["h"]));
    await panel.click("[type=submit]", { detail: 2 });
    expect(combat.combatant.name).toBe("h");
    await panel.click("[type=submit]");
    await expectClosed();
    expect(combat.combatant.name).toBe("w");
  });

  test("it follows the table, and closes with the turn, the scene in view and the combat", async () => {
    const { gm, combat, panel, open, soon, onMap, token, turn, expectClosed, scene } = await begin();
    await open();
    const arrow = () => onMap('[data-tone="strike"] .edge')[0].getAttribute("d");
    const before = arrow();
    await token("w").update({ name: "<b>Bloom</b>", y: 300 });
    await soon(() => expect(panel.text(".jh-deeds")).toContain("→ <b>Bloom</b>"));
    expect(arrow()).not.toBe(before);

    await turn(gm);
    await expectClosed();
    await open();
    gm.view(await gm.window.Scene.create({ name: "Cave" }));
    await expectClosed();
    gm.view(scene);
    await open();
    await combat.delete();
    await expectClosed();
  });

  test("a creature that is told to wait keeps the turn, unless the GM ends it", async () => {
    const { combat, panel, open, soon, expectClosed, gm } = await begin();
    const tellToWait = async () => {
      await open();
      expect(panel.find("[name=end]")).toBeNull();
      await panel.choose("course-0", "wait");
      await soon(() => expect([panel.text(".jh-deeds"), panel.find("[name=end]").checked]).toEqual(["Waits", false]));
    };
    await tellToWait();
    await panel.click("[type=submit]");
    await expectClosed();
    expect([combat.combatant.name, gm.game.messages.size]).toEqual(["g", 0]);

    await tellToWait();
    await panel.click("[name=end]");
    await panel.click("[type=submit]");
    await soon(() => expect(panel.texts("li b")).toEqual(["h"]));
  });

  test("tactics hold for this turn only, and a chosen line can be given back", async () => {
    const { panel, open, soon, actor } = await begin({ ...AMBUSH, g: guardsman(0, 0), h: guardsman(0, 2) });
    await open();
    const expectDeeds = (deeds) => soon(() => expect(panel.text(".jh-deeds")).toBe(deeds));
    const sharp = panel.text(".jh-deeds");
    await panel.choose("course-0", "wait");
    await expectDeeds("Waits");
    await panel.choose("course-0", "auto");
    await expectDeeds(sharp);
    expect(sharp).not.toBe("Lasgun → w");
    await panel.choose("tactics", "plain");
    await expectDeeds("Lasgun → w");
    await panel.click("[type=submit]");
    await soon(() => expect([panel.texts("li b"), panel.find("[name=tactics]").value]).toEqual([["h"], ""]));
    expect(actor("g").system.tactics).toBe("sharp");
  });

  test("it plays a fight that is not in view, and is drawn once that scene is", async () => {
    const { gm, combat, panel, open, soon, onMap, scene } = await begin();
    await combat.update({ scene: null });
    gm.view(await gm.window.Scene.create({ name: "Cave" }));
    await open();
    expect([panel.text(".jh-plan-notes"), onMap("*")]).toEqual([expect.stringContaining("on “Field”"), []]);
    await panel.click("[type=submit]");
    await soon(() => expect(panel.texts("li b")).toEqual(["h"]));
    gm.view(scene);
    await soon(() => expect(onMap(".jh-map-label").map(textOf)).toEqual([expect.stringMatching(/^Lasgun/)]));
    expect(panel.text(".jh-plan-notes")).toBe("");
  });

  test("it plays with no canvas", async () => {
    const { gm, combat, panel, open, soon, onMap } = await begin();
    await combat.update({ scene: null });
    gm.view(null);
    await open();
    expect([panel.text(".jh-deeds"), onMap("*")]).toEqual([expect.stringContaining("→ w"), []]);
    await panel.click("[type=submit]");
    await soon(() => expect(combat.combatant.name).toBe("h"));
  });

  test("it says that a test against fear comes first, until that is rolled", async () => {
    const w = { role: "winx", at: [2, 0], kit: ["fear-aura"] };
    const { gm, act, turn, panel, open, soon, press, lastCard } = await begin({ w, g: AMBUSH.g });
    await gm.game.system.api.apply(await act(gm, "w", "cast", { power: "fear-aura", dice: { check: [1] } }));
    await turn(gm);
    await open();
    expect(panel.text("[role=status]")).toMatch(/may change the plan for: g\.$/);
    await press(gm, lastCard(), "answer");
    await soon(() => expect(panel.find("[role=status]")).toBeNull());
  });

  test("a grenade's blast is drawn, with an arrow and a label, and its line says whom it catches", async () => {
    const pony = (y) => ({ role: "earth-pony", at: [7, y] });
    const g = { role: "guardsman", at: [0, 1], kit: ["frag-grenade"] };
    const { open, onMap, panel } = await begin({ g, a: pony(0), b: pony(1), c: pony(2) });
    await open();
    expect([onMap('[data-tone="aim"]').length, onMap('[data-tone="strike"]').length]).toEqual([1, 1]);
    expect(onMap('[data-tone="caught"]')).toHaveLength(3);
    expect(panel.text(".jh-deeds")).toMatch(/^Frag Grenade.* → [abc], [abc], [abc]/);
    expect(onMap(".jh-map-label").map(textOf)).toContainEqual(expect.stringMatching(/^Frag Grenade\d+%≈/));
  });

  test("an ability that rides on an attack is named in its line", async () => {
    const { open, panel } = await begin({
      j: { entry: "ordo-judge", at: [0, 0], kit: ["bolt-pistol", "furious-faith"] },
      w: AMBUSH.w,
    });
    await open();
    expect(panel.text(".jh-deeds")).toMatch(/Bolt Pistol \(.*Furious Faith\)/);
  });

  test("Darkness is offered if there is some, and is spent only in a turn for which it is ticked", async () => {
    const { gm, act, panel, open, soon, turn, expectClosed } = await begin(RAID);
    const missAndCount = async () => {
      gm.rig(6, ...Array(80).fill(1));
      await panel.click("[type=submit]");
      await expectClosed();
      return gm.game.system.api.darkness();
    };
    await open();
    expect(panel.find("[name=darkness]")).toBeNull();
    await act(gm, null, "darkness", { option: "adjust", amount: 3 });
    await soon(() => expect(panel.find("[name=darkness]").checked).toBe(false));
    expect(await missAndCount()).toBe(3);
    await turn(gm);
    await open();
    await panel.click("[name=darkness]");
    expect(await missAndCount()).toBeLessThan(3);
  });
});
