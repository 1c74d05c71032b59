import { expect, test } from "vitest";
import { inBothVersions } from "../../play/table.js";

const actionsIn = (sheet, selector) =>
  [...sheet.querySelectorAll(`${selector} > [data-action="act"]`)].map(({ dataset }) => dataset.do);

const RELEASED_RULINGS =
  "afflict cure damage heal stress injure set-cover cover-except name-wound surprise darkness ship-critical ship-wear mishap".split(
    " ",
  );

inBothVersions("the buttons that sheets make from the rulesets' entries", (setTable) => {
  test.each(["squads", "npcs"])("an actor has the same in the %s compendium as in the world", async (pack) => {
    const table = await setTable({}, { players: [] });
    const { game, window } = table.gm;
    const [entry] = await game.packs.get(`junk-horizon.${pack}-en`).getDocuments();
    const imported = await window.Actor.create(game.actors.fromCompendium(entry));
    const inWorld = actionsIn(await table.openSheet(imported), ".jh-tiles");
    const sheet = await table.openSheet(entry);
    expect(inWorld).toEqual(expect.arrayContaining(["attack", "move", "afflict"]));
    expect(actionsIn(sheet, ".jh-tiles")).toEqual(inWorld);
  });

  test("each subtype has its own rulings, and a player lacks the GM's", async () => {
    const types = ["character", "vehicle", "cover", "explorer", "ship", "transport"];
    const cast = Object.fromEntries(types.map((type) => [type, { type, owner: "alice" }]));
    const table = await setTable(cast, { players: ["alice"] });
    const rulingsOf = async (type, client) => {
      const sheet = await table.openSheet(table.actor(type, client));
      const rulings = actionsIn(sheet, ':is([data-tab="effects"] .jh-tiles, .jh-body > .jh-buttons)');
      // A ruling that is added later needs no edit here.
      return rulings.filter((id) => RELEASED_RULINGS.includes(id)).join(" ");
    };
    const seen = {};
    for (const type of types) seen[type] = await rulingsOf(type, table.alice);
    expect(seen).toEqual({
      character: "afflict damage heal set-cover",
      vehicle: "damage",
      cover: "damage",
      explorer: "afflict damage stress heal injure set-cover",
      ship: "damage heal ship-critical ship-wear",
      transport: "damage heal",
    });
    expect(await rulingsOf("explorer", table.gm)).toBe(`${seen.explorer} surprise`);
    expect(await rulingsOf("ship", table.gm)).toBe(`${seen.ship} mishap`);
  });
});
