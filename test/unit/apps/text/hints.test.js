// Every maneuver, trait and condition has its rule in a tooltip, wherever it is named.
import { expect, test } from "vitest";
import { AFFLICTIONS, MARKERS } from "../../../../src/rules/conditions/table.ts";
import { MANEUVERS as HORIZON_MANEUVERS } from "../../../../src/rules/horizon/actions/attack.ts";
import { ATTACK_SPENDS, DEFENSE_SPENDS } from "../../../../src/rules/horizon/rolls/spending.ts";
import { ARMS_TRAITS } from "../../../../src/rules/horizon/state.ts";
import { MANEUVER_IDS } from "../../../../src/rules/junk/attack/maneuvers.ts";
import { TRAITS } from "../../../../src/rules/junk/state.ts";
import { FIREFIGHT, inBothVersions, rowOf, textOf } from "../../play/table.js";

const WORDS = [
  ...MANEUVER_IDS.map((id) => `Maneuver.${id}.name`),
  ...["called-shot", "trip"].map((id) => `Rider.${id}.name`),
  ...["blast", ...TRAITS].map((id) => `Trait.${id}.name`),
  ...[...Object.keys(AFFLICTIONS), ...MARKERS].map((id) => `Status.${id}.name`),
  ...Object.keys(HORIZON_MANEUVERS).map((id) => `Horizon.Maneuver.${id}.name`),
  ...ARMS_TRAITS.map((id) => `Horizon.Trait.${id}`),
  ...[...ATTACK_SPENDS, ...DEFENSE_SPENDS].map((id) => `Horizon.Spend.${id}`),
  ...["damage", "crit", "crit-dice"].map((id) => `Ship.Spend.${id}`),
];

const tipOf = (element) => element.closest("[title]")?.title ?? "";
const withoutTips = (elements) => [...elements].filter((each) => tipOf(each).length < 12).map(textOf);
const named = (root, selector, text) =>
  [...root.querySelectorAll(selector)].find((each) => textOf(each).includes(text));

inBothVersions("tooltips", (setTable) => {
  test("a card explains every word of the rules, in each place that it may stand and in both languages", async () => {
    const table = await setTable({}, { langs: { alice: "ru" } });
    const lines = WORDS.map((key) => ({ key, args: { n: 2 } })).map((word) => ({
      text: { key: "Line.gains", args: { name: "x", effect: word } },
      tone: "",
      terms: [{ label: word, value: 1 }],
    }));
    const heading = { title: "", subtitle: "", cost: "", icon: "", target: "" };
    const message = await table.gm.window.ChatMessage.create({ type: "action", system: { heading, lines } });
    await table.world.settle();
    for (const client of [table.gm, table.alice]) {
      const words = (await client.renderMessage(message.id)).querySelectorAll(".jh-line-text, .jh-term small");
      expect([words.length, withoutTips(words)]).toEqual([2 * WORDS.length, []]);
      expect([...words].filter((word) => /JH\.|[{}]/.test(tipOf(word)))).toEqual([]);
    }
  });

  test("a real card explains its action, its maneuver and the condition that bore on it", async () => {
    const table = await setTable({ ...FIREFIGHT, w: { role: "winx", at: [8, 0], kit: ["flash"] } });
    await table.act(table.gm, null, "afflict", { target: "g", condition: "weakened" });
    const shot = await table.shoot(table.alice, 5, { maneuver: "burst", dice: { check: [9] } });
    const card = await table.bob.renderMessage(shot.id);
    expect(tipOf(card.querySelector(".jh-card h4"))).toContain("Strike, shoot or throw");
    expect(tipOf(named(card, ".jh-card > header span", "Burst"))).toContain("Spends three rounds");
    expect(tipOf(named(card, "small", "Weakened"))).toContain("A bane on every check");
    const cast = await table.act(table.gm, "w", "flash", { to: [4, 0], dice: { cast: [1] } });
    expect(tipOf((await table.bob.renderMessage(cast.id)).querySelector(".jh-card h4"))).toContain("Everybody smile");
  });

  test("a ship's sheet explains its state", async () => {
    const table = await setTable({ s: { type: "ship" } });
    await table.act(table.gm, null, "damage", { target: "s", amount: 99 });
    const badge = (await table.openSheet(table.actor("s"))).querySelector(".jh-badges img");
    expect(badge.title).toMatch(/^Disabled\n.+captain/);
  });

  test.each([
    ["g", "lasgun", "Lasgun", TRAITS, MANEUVER_IDS.length + 2],
    ["n", "carbine", "Carbine", ARMS_TRAITS, Object.keys(HORIZON_MANEUVERS).length],
  ])(
    "the sheets and the dialog of %s explain each trait, state and maneuver",
    async (name, identifier, label, traits, choices) => {
      const table = await setTable({ ...FIREFIGHT, n: { type: "explorer", kit: ["carbine"] } });
      const weapon = table.item(name, identifier);
      await weapon.update({ system: { traits: [...traits] } });
      expect(withoutTips((await table.openSheet(weapon)).querySelectorAll('[name^="system.traits."]'))).toEqual([]);
      await table.act(table.gm, null, "afflict", { target: name, condition: "weakened" });
      const sheet = await table.openSheet(table.actor(name));
      expect(rowOf(sheet, label).querySelectorAll(".jh-tags small[title]")).toHaveLength(traits.length);

      await table.click(rowOf(sheet, label).querySelector(".jh-use"));
      const dialog = table.dialog(table.gm);
      const inputs = dialog.querySelectorAll('[name="maneuver"], [value="called-shot"], [value="trip"]');
      expect(withoutTips(inputs)).toEqual([]);
      expect([...inputs].filter(({ name: field }) => field !== "on")).toHaveLength(choices);
      expect(tipOf(named(dialog, ".jh-modifiers span", "Weakened"))).toContain("A bane on every");

      await table.actor(name).update({ system: name === "g" ? { wounds: 14 } : { damage: 6 } }, { junkHorizon: true });
      await table.actor(name).syncMarkers();
      await table.world.settle();
      expect([...sheet.querySelectorAll(".jh-badges img")].map(({ title }) => title.split("\n").length)).toEqual([
        2, 2,
      ]);
    },
  );
});
