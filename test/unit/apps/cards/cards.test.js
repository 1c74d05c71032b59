import { expect, test } from "vitest";
import { inBothVersions, textOf } from "../../play/table.js";

inBothVersions("a card", (setTable) => {
  test("signs each part of a pool, and explains the ones that have a rule", async () => {
    const table = await setTable({ n: { type: "explorer" } });
    const afflicted = await table.act(table.gm, null, "afflict", { target: "n", condition: "weakened" });
    const marker = (await table.gm.renderMessage(afflicted.id)).querySelector(".jh-line img");
    expect(marker.getAttribute("src")).toContain("status/weakened.svg");

    const rolled = await table.act(table.gm, "n", "roll", { skill: "force", bonus: 2 });
    const parts = [...(await table.gm.renderMessage(rolled.id)).querySelectorAll(".jh-parts .jh-term")];
    expect(parts.map((part) => [textOf(part), !!part.querySelector("[title]")]).sort()).toEqual([
      ["+2 Bonus", false],
      ["3 Force", false],
      ["−1 Weakened", true],
    ]);
  });

  test("offers to put a condition on a creature that it targets, but not on a ship", async () => {
    const table = await setTable({
      n: { type: "explorer", system: { skills: { "data-djinn": 1 } } },
      m: { type: "npc" },
      s: { type: "ship" },
      t: { type: "ship" },
    });
    await table.actor("s").update({ system: { crew: { sensors: table.uuids.n } } });
    const talk = await table.act(table.gm, "n", "roll", { skill: "manipulation", target: "m" });
    const lock = await table.act(table.gm, "s", "lock", { target: "t", distance: 1 });
    expect(lock.system.heading.target).toBe("t");
    expect(await table.buttons(table.gm, talk)).toContain("afflict");
    expect(await table.buttons(table.gm, lock)).not.toContain("afflict");
  });
});
