import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf, warningsOf } from "./table.js";

const ANN = { type: "explorer", owner: "alice", at: [0, 0], system: { skills: { technology: 1 }, money: 15 } };

/** Presses one of the sheet's buttons as Alice, and gives a finder for the dialog that opens. */
async function press(table, name, action) {
  const sheet = await table.openSheet(table.actor(name, table.alice));
  await table.click(sheet.querySelector(`[data-do="${action}"]`));
  return (selector) => table.dialog(table.alice).querySelector(selector);
}

const labelsOf = (list) => [...list.options].map(({ text }) => text);

inBothVersions("choosing in the dialog", (setTable) => {
  test("a player reaches the one lifestyle that the character can afford, two changes away", async () => {
    const table = await setTable({ ann: ANN });
    const find = await press(table, "ann", "lifestyle");
    for (const value of ["spartan", "day"]) {
      expect(find(`[value="${value}"]`).disabled, value).toBe(false);
      await table.click(find(`[value="${value}"]`));
    }
    await table.click(find("[type=submit]"));
    expect(table.actor("ann").system.money).toBe(5);
  });

  test("tokens of one name are told apart by where they stand", async () => {
    const table = await setTable({
      ...FIREFIGHT,
      w: { ...FIREFIGHT.w, linked: false },
      x: { twinOf: "w", at: [3, 2] },
    });
    await table.token("x").update({ name: "w" });
    await table.world.settle();
    const seen = await press(table, "g", "attack");
    expect(labelsOf(seen("[name=target]")).slice(1)).toEqual(["w #1 (8 east)", "w #2 (3 east, 2 south)"]);
    const ruled = await press(table, "g", "damage");
    expect(labelsOf(ruled("[name=target]")).slice(1)).toEqual(["g", "w #1 (east)", "w #2 (west)"]);
  });

  test("a token targeted while the dialog is open becomes its target, or the centre of its blast", async () => {
    const table = await setTable({ ...FIREFIGHT, f: { role: "winx", owner: "alice", at: [2, 3], kit: ["flash"] } });
    const { alice } = table;
    const aimAt = async (name) => {
      alice.target(table.token(name));
      await table.world.settle();
    };
    const shot = await press(table, "g", "attack");
    await aimAt("w");
    expect(shot("[name=target]").value).toBe(table.uuids.w);
    await table.click(shot("[type=submit]"));
    expect(table.lastCard().system.target).toBe(table.uuids.w);

    alice.target();
    const flash = await press(table, "f", table.item("f", "flash").id);
    await aimAt("g");
    expect([flash('[name="to.x"]').value, flash('[name="to.y"]').value]).toEqual(["-2", "-3"]);
  });

  test("an empty list of targets says why, and doesn't ask for a pick", async () => {
    const table = await setTable({ ann: ANN });
    const causes = {
      "first-aid": "at 0 health or mind",
      stabilize: "Nobody here has a lethal injury",
      board: "no vehicle here",
      transfer: "nobody in sight",
    };
    for (const [action, cause] of Object.entries(causes))
      expect(textOf((await press(table, "ann", action))(".jh-refusal"))).toContain(cause);
  });

  test("Help starts from a skill that the actor has, and Fire from a weapon that reaches", async () => {
    const table = await setTable({
      ann: ANN,
      s: { entry: "ship-class-3", owner: "alice", at: [0, 4], kit: ["point-defense-gun", "mass-driver"] },
      t: { entry: "ship-class-2", at: [2, 4] },
    });
    expect((await press(table, "ann", "help"))("[name=skill]:checked").value).toBe("technology");
    await table.actor("s").update({ system: { crew: { gunner: table.uuids.ann } } });
    await table.world.settle();
    expect((await press(table, "s", "fire"))("[name=with]:checked").value).toBe(table.item("s", "mass-driver").id);
  });

  test("what can be crafted is listed by the alphabet, with no “nobody”", async () => {
    const table = await setTable({ ann: { ...ANN, kit: ["ordinary-workshop"] } });
    const labels = labelsOf((await press(table, "ann", "craft"))("[name=option]"));
    expect(labels[0]).toMatch(/^Bandage Roll/);
    expect(labels).toEqual(labels.toSorted((a, b) => a.localeCompare(b, "en")));
  });

  test("only those in the fight are offered to seize the initiative", async () => {
    const table = await setTable({ ann: ANN, foe: { entry: "soldier", at: [3, 0] }, absent: { entry: "soldier" } });
    await table.startCombat();
    const { document } = table.gm.window;
    await table.click(document.querySelector('.jh-darkness [data-action="fold"]'));
    await table.click(
      [...document.querySelectorAll(".jh-darkness button")].find((each) => /^Seize/.test(textOf(each))),
    );
    expect(labelsOf(table.dialog(table.gm).querySelector("[name=target]")).slice(1)).toEqual(["foe"]);
  });

  test("with nothing to reload or use, the warning says what the actor lacks", async () => {
    const table = await setTable({ ann: ANN, g: { ...FIREFIGHT.g, at: [4, 0], kit: [] } });
    await press(table, "ann", "reload");
    await press(table, "g", "reload");
    await press(table, "g", "use-item");
    expect(warningsOf(table.alice)).toEqual([
      "ann has no weapon to reload.",
      "g has no weapon to reload.",
      "g carries no gear to use.",
    ]);
  });
});
