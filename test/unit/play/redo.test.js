import { expect, test } from "vitest";
import { inBothVersions } from "./table.js";

inBothVersions("applying an undone card again", (setTable) => {
  test("a reload doesn't overfill a gun that was reloaded since", async () => {
    const table = await setTable({ g: { role: "guardsman", kit: ["lasgun", "ammunition", "ammunition"] } });
    const { api } = table.gm.game.system;
    const gun = table.item("g", "lasgun");
    await gun.update({ system: { loaded: 5 } });
    const first = await table.act(table.gm, "g", "reload");
    await api.undo(first);
    const second = await table.act(table.gm, "g", "reload");

    expect([await api.apply(first), await api.apply(first, { force: true })]).toEqual([false, true]);
    expect(gun.system.loaded).toBe(15);
    for (const card of [second, first]) await api.undo(card);
    expect(gun.system.loaded).toBe(5);
  });
});
