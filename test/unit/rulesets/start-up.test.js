import { expect, test } from "vitest";
import { inBothVersions } from "../play/table.js";

inBothVersions("what the descriptors register", (setTable) => {
  test("the settings window and the token bars are as they were released", async () => {
    const { gm } = await setTable({}, { players: [] });
    const listed = [...gm.game.settings.settings.values()].filter(
      ({ namespace, config }) => namespace === "junk-horizon" && config,
    );
    expect(listed.map(({ key }) => key)).toEqual([
      "ruleset",
      "turnOrder",
      "autoApply",
      "playersOverride",
      "edgeStep",
      "junkBleeding",
      "horizonBleeding",
      "countMagazines",
      "playersSeeDarkness",
      "resale",
      "hideNumbers",
      "actionBar",
      "showNews",
    ]);
    expect(Object.keys(listed[0].choices)).toEqual(["both", "junk", "horizon"]);

    const bars = Object.entries(gm.window.CONFIG.Actor.trackableAttributes).map(([type, { bar }]) => [
      type,
      bar.join(),
    ]);
    expect(Object.fromEntries(bars)).toEqual({
      character: "health",
      enemy: "health",
      vehicle: "health",
      cover: "health",
      explorer: "health,mind",
      npc: "health,mind",
      ship: "health",
      transport: "health",
      merchant: "",
      crew: "",
    });
  });
});
