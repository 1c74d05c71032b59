import { expect, test } from "vitest";
import { inBothVersions, rowOf, textOf } from "../play/table.js";

inBothVersions("a Horizon sheet", (setTable) => {
  test("shows money, a workshop, what is broken and the vehicle that he is in", async () => {
    const kit = ["pistol", "ordinary-workshop"];
    const table = await setTable({ e: { type: "explorer", owner: "alice", kit }, v: { entry: "grav-car" } });
    const actor = table.actor("e", table.alice);
    await table.item("e", "pistol").update({ system: { broken: true } });
    await actor.update({ system: { aboard: table.uuids.v, driving: true } });
    const sheet = await table.openSheet(actor);
    await table.type(sheet.querySelector('[name="system.money"]'), "12 000");
    expect(table.actor("e").system.money).toBe(12000);
    expect(textOf(sheet.querySelector(".jh-banner p"))).toContain("Driver: v");

    const deeds = (name) => [...rowOf(sheet, name).querySelectorAll("[data-do]")].map(({ dataset }) => dataset.do);
    expect(deeds(table.item("e", "ordinary-workshop").name)).toEqual(["repair-item", "restock"]);
    expect([deeds("Pistol")[0], textOf(rowOf(sheet, "Pistol"))]).toEqual([
      "repair-item",
      expect.stringContaining("Broken"),
    ]);
    await table.click(sheet.querySelector('.jh-purse [data-do="lifestyle"]'));
    expect(textOf(table.dialog(table.alice))).toContain("Lifestyle");
  });
});
