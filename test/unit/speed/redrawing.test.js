import { expect, it } from "vitest";
import { inBothVersions, rowOf, textOf } from "../play/table.js";

const partsOf = (sheet) =>
  Object.fromEntries([...sheet.querySelectorAll("[data-application-part]")].map((p) => [p.dataset.applicationPart, p]));

const redrawnSince = (before, sheet) => Object.keys(before).filter((id) => before[id] !== partsOf(sheet)[id]);

const htmlOf = (sheet) => Object.values(partsOf(sheet)).map(({ outerHTML }) => outerHTML);

inBothVersions("Redrawing only what has changed", (setTable) => {
  it("a step redraws the parts that it changes, and leaves the sheet as a full render would", async () => {
    const table = await setTable(undefined, { players: [] });
    await table.startCombat();
    const sheets = [await table.openSheet(table.actor("g")), await table.openSheet(table.actor("w"))];
    const before = sheets.map(partsOf);
    const card = await table.shoot(table.gm, 9);
    expect(sheets.map((sheet, index) => redrawnSince(before[index], sheet))).toEqual([["turn", "combat"], []]);
    const { api } = table.gm.game.system;
    const steps = [
      () => api.apply(card),
      () => table.act(table.gm, "", "afflict", { target: "w", condition: "prone" }),
      () => table.turn(table.gm),
      () => api.undo(card),
    ];
    for (const step of steps) {
      await step();
      await table.world.settle();
      const partly = sheets.map(htmlOf);
      for (const name of ["g", "w"]) await table.openSheet(table.actor(name));
      expect(partly).toEqual(sheets.map(htmlOf));
    }
  });

  it("a field that was edited but not saved is put right by the next step", async () => {
    const table = await setTable(undefined, { players: [] });
    const sheet = await table.openSheet(table.actor("g"));
    await table.type(sheet.querySelector('[name="system.level"]'), "7", "input");
    await table.shoot(table.gm, 1);
    expect(sheet.querySelector('[name="system.level"]').value).toBe("0");
    expect(textOf(rowOf(sheet, "Lasgun"))).toContain("14/15");
  });

  it("a card's second drawing has working buttons, and shows what paying has changed", async () => {
    const table = await setTable(undefined, { players: [] });
    const { gm } = table;
    const drawings = [];
    gm.window.Hooks.on("createChatMessage", (message) => void drawings.push(message.renderHTML()));
    const card = await table.shoot(gm, 9);
    const [unpaid, paid, again] = [await drawings[0], await card.renderHTML(), await card.renderHTML()];
    const cards = [unpaid, paid, again].map((element) => element.querySelector(".jh-card"));
    expect(new Set(cards).size).toBe(3);
    expect(cards[1].outerHTML).toBe(cards[2].outerHTML);
    await table.click(paid.querySelector('[data-card="apply"]'));
    expect(table.wounds("w")).toBeGreaterThan(0);

    const ruling = await table.act(gm, "", "afflict", { target: "w", condition: "prone" });
    const statuses = [await drawings[1], await ruling.renderHTML()].map((each) => each.querySelector(".jh-card"));
    expect(statuses.map(({ dataset }) => dataset.status)).toEqual(["pending", "applied"]);
  });
});
