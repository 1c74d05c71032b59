import { expect, test } from "vitest";
import { inBothVersions, rowOf, textOf } from "../../play/table.js";

const tagsOf = (row) => [...row.querySelectorAll(".jh-tags small")].map(textOf).join(", ");

inBothVersions("a Horizon sheet", (setTable) => {
  test("shows money, a workshop, what is broken and the vehicle that the person is in", async () => {
    const kit = ["pistol", "ordinary-workshop"];
    const table = await setTable({ e: { type: "explorer", owner: "alice", kit }, v: { entry: "grav-car" } });
    const actor = table.actor("e", table.alice);
    await table.item("e", "pistol").update({ system: { broken: true } });
    await actor.update({ system: { aboard: table.uuids.v, driving: true } });
    const sheet = await table.openSheet(actor);
    await table.type(sheet.querySelector('[name="system.money"]'), "12 000");
    expect(table.actor("e").system.money).toBe(12000);
    expect(textOf(sheet.querySelector(".jh-ride"))).toBe("Driver: v");

    const deeds = (name) => [...rowOf(sheet, name).querySelectorAll("[data-do]")].map(({ dataset }) => dataset.do);
    expect(deeds(table.item("e", "ordinary-workshop").name)).toEqual(["repair-item", "restock"]);
    expect([deeds("Pistol")[0], textOf(rowOf(sheet, "Pistol"))]).toEqual([
      "repair-item",
      expect.stringContaining("Broken"),
    ]);
    await table.click(sheet.querySelector('.jh-purse [data-do="lifestyle"]'));
    expect(textOf(table.dialog(table.alice))).toContain("Lifestyle");
  });

  test("gives money to another player's character from the purse", async () => {
    const person = (owner) => ({ type: "explorer", owner, system: { money: 100 } });
    const table = await setTable({ e: person("alice"), f: person("bob") });
    const sheet = await table.openSheet(table.actor("e", table.alice));
    const box = (name) => table.dialog(table.alice).querySelector(`[name="${name}"]`);
    await table.click(sheet.querySelector('.jh-purse [data-do="transfer"]'));
    await table.type(box("target"), table.uuids.f);
    await table.type(box("money"), "30", "input");
    await table.click(table.dialog(table.alice).querySelector("[type=submit]"));
    await table.alice.game.system.api.apply(table.alice.game.messages.contents.at(-1));
    await table.world.settle();
    expect(["e", "f"].map((name) => table.actor(name).system.money)).toEqual([70, 130]);
  });

  test("restocks a workshop from the purse, names tiers, and opens the person's vehicle", async () => {
    const kit = ["pistol", "blade", "ordinary-workshop"];
    const table = await setTable({ e: { type: "explorer", kit, system: { money: 5000 } }, v: { entry: "grav-car" } });
    const [actor, workshop] = [table.actor("e"), table.item("e", "ordinary-workshop")];
    await workshop.update({ system: { parts: 0 } });
    await actor.update({ system: { aboard: table.uuids.v } });
    const sheet = await table.openSheet(actor);
    const tiers = ["Pistol", "Blade", workshop.name].map((name) =>
      /Primitive|Ordinary/i.exec(tagsOf(rowOf(sheet, name)))?.[0].toLowerCase(),
    );
    expect(tiers).toEqual([undefined, "primitive", "ordinary"]);

    const restock = rowOf(sheet, workshop.name).querySelector('[data-do="restock"]');
    expect(restock.title).toMatch(/^Restock/);
    await table.click(restock, { shiftKey: true });
    expect([workshop.system.parts, actor.system.money]).toEqual([10, 5000 - workshop.system.restock]);

    await table.click(sheet.querySelector(".jh-ride"));
    expect(table.actor("v").sheet.rendered).toBe(true);
  });

  test("sets apart the skills that can't be rolled untrained, until they are trained under their attribute", async () => {
    const table = await setTable({ e: { type: "explorer" } });
    const sheet = await table.openSheet(table.actor("e"));
    const box = sheet.querySelector('[name="system.skills.science"]');
    expect(box.closest(".jh-ratings > div").querySelector("input").name).toBe("system.attributes.wits");
    expect(sheet.querySelectorAll(".jh-barred [data-skill]")).toHaveLength(8);
    await table.type(box, "2");
    expect(textOf(sheet.querySelector('.jh-skills [data-skill="science"] .jh-die'))).toBe("5");
  });
});
