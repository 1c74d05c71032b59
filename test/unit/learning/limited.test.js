import { expect, test } from "vitest";
import { inBothVersions, textOf } from "../play/table.js";

const [LIMITED, OBSERVER] = [1, 2];

inBothVersions("actors", (setTable) => {
  test("every type of sheet gives a limited viewer a portrait and a name, and nothing else", async () => {
    const table = await setTable({});
    const types = Object.keys(table.gm.game.system.documentTypes.Actor);
    expect(types.length).toBeGreaterThan(4);
    for (const type of types) {
      const data = {
        name: "Stranger",
        type,
        ownership: { default: LIMITED },
        system: { description: "<p>A secret</p>" },
      };
      const actor = await table.gm.window.Actor.create(data);
      await table.world.settle();
      const sheet = await table.openSheet(table.bob.game.actors.get(actor.id));
      const content = sheet.querySelector(".window-content");
      const controls = [...content.querySelectorAll("input, select, button, prose-mirror, [title]")];
      expect([textOf(content), controls.map(({ value }) => value)], type).toEqual(["", ["Stranger"]]);
      expect([sheet.matches(".jh-limited"), content.querySelectorAll("img").length], type).toEqual([true, 1]);

      await actor.update({ ownership: { default: OBSERVER } });
      await table.world.settle();
      expect([sheet.matches(".jh-limited"), sheet.textContent.includes("A secret")], type).toEqual([false, true]);
      expect(sheet.querySelector('button[draggable="true"]'), type).toBeNull();
    }
  });
});
