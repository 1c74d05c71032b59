import { expect, test } from "vitest";
import { inBothVersions, rowOf, textOf } from "../../play/table.js";

inBothVersions("a ship's weapon", (setTable) => {
  const SHIP = { s: { entry: "ship-class-3", kit: ["mass-driver"] } };

  test("shows its bonus once in its row", async () => {
    const table = await setTable(SHIP, { players: [] });
    const row = rowOf(await table.openSheet(table.actor("s")), "Mass Driver");
    expect(textOf(row).match(/\+1/g)).toEqual(["+1"]);
  });

  test("has the same Russian word for its crit rating on its own sheet as in its row", async () => {
    const table = await setTable(SHIP, { players: [], langs: { gm: "ru" } });
    const sheet = await table.openSheet(table.item("s", "mass-driver"));
    expect(textOf(sheet.querySelector('[name="system.crit"]').closest("label"))).toBe("Крит");
  });
});
