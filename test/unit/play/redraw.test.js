import { expect, it } from "vitest";
import { inBothVersions, rowOf, textOf } from "./table.js";

function countRenders(client, hook) {
  const counter = { renders: 0 };
  client.window.Hooks.on(hook, () => void counter.renders++);
  return counter;
}

inBothVersions("Drawing no more than is needed", (setTable) => {
  it("a step of several writes draws an open sheet once, as it ends, and leaves the Darkness panel alone", async () => {
    const table = await setTable();
    const sheet = await table.openSheet(table.actor("g", table.alice));
    await table.act(table.alice, "g", "attack", { with: "lasgun", target: "w" });
    const [sheets, panels] = [
      countRenders(table.alice, "renderCharacterSheet"),
      countRenders(table.gm, "renderDarknessPanel"),
    ];
    await table.act(table.alice, "g", "attack", { with: "lasgun", target: "w" });
    expect([sheets.renders, panels.renders]).toEqual([1, 0]);
    expect(textOf(rowOf(sheet, "Lasgun"))).toContain("13/15");
    await table.gm.game.scenes.active.update({ "flags.junk-horizon.dark": true });
    await table.world.settle();
    expect(panels.renders).toBe(1);
  });

  it("a step that is cut short does not keep a sheet from being drawn", async () => {
    const table = await setTable();
    const sheet = await table.openSheet(table.actor("g", table.alice));
    const journal = { id: "cut", request: "", message: "", serial: -1, refs: [], body: '{"writes":[]}' };
    await table.alice.game.user.update({ flags: { "junk-horizon": { journal } } });
    await table.actor("g", table.alice).update({ "system.wounds": 3 });
    await table.world.settle();
    expect(sheet.querySelector('[name="system.wounds"]').value).toBe("3");
  });
});
