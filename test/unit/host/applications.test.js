import { describe, expect, test } from "vitest";
import { errorText, openWorld, packedTool, type, VERSIONS } from "./fixture/index.js";

describe.each(VERSIONS)("applications on v%i", (version) => {
  test("a sheet saves on change, is drawn again, keeps its focus, and closes with its document", async () => {
    const { world, gm, hero } = await openWorld(version);
    const { element } = await hero.sheet.render({ force: true });
    const might = () => element.querySelector("[name='system.might']");
    const before = might();
    before.focus();
    type(gm, before, "40");
    await world.settle();
    expect(might()).not.toBe(before);
    expect(might().value).toBe("9");
    expect(gm.window.document.activeElement).toBe(might());
    expect(element.querySelector(".window-title").textContent).toBe("Hero: Ada");
    await hero.delete();
    await world.settle();
    expect(gm.apps).toEqual([]);
    expect(errorText(gm)).toBe("");
  });

  test("a sheet is closed to a stranger and disabled for an observer", async () => {
    const { world, hero } = await openWorld(version);
    const bob = await world.connect("bob");
    const { sheet } = bob.game.actors.get(hero.id);
    expect((await sheet.render({ force: true })).rendered).toBe(false);
    await hero.update({ "ownership.default": 2 });
    await world.settle();
    await sheet.render({ force: true });
    expect(sheet.element.querySelector("input").disabled).toBe(true);
  });

  test("dropping a pack item on a sheet copies it to the actor", async () => {
    const { gm, hero } = await openWorld(version, { packs: { tools: { entries: [packedTool("ropeRopeRopeRope")] } } });
    await gm.drop(hero.sheet, await gm.game.packs.get("fixture.tools").getDocument("ropeRopeRopeRope"));
    expect(hero.items.map(({ name }) => name)).toEqual(["Rope"]);
  });

  test("tabs, actions and rich text", async () => {
    const { world, gm, hero } = await openWorld(version, {
      script: ({ HeroSheet }) => {
        HeroSheet.TABS = { main: { tabs: [{ id: "a" }, { id: "b" }], initial: "a" } };
        HeroSheet.DEFAULT_OPTIONS.actions = {
          rage() {
            return this.actor.update({ "system.mood": "angry" });
          },
        };
      },
      files: {
        "sheet.hbs": `<div><nav class="tabs">{{#each tabs}}
          <a class="{{cssClass}}" data-action="tab" data-group="main" data-tab="{{id}}"></a>{{/each}}</nav>
          <button type="button" data-action="rage"></button>
          <prose-mirror name="system.notes" value="{{source.system.notes}}" toggled></prose-mirror></div>`,
      },
    });
    const { element } = await hero.sheet.render({ force: true });
    element.querySelector("[data-tab=b]").click();
    element.querySelector("[data-action=rage]").click();
    type(gm, element.querySelector("prose-mirror textarea"), "<p>Hi</p>");
    await world.settle();
    expect(element.querySelector(".active").dataset.tab).toBe("b");
    expect(hero.toObject().system).toMatchObject({ mood: "angry", notes: "<p>Hi</p>" });
  });

  test("a dialog gives its fields, or null when closed", async () => {
    const { world, gm } = await openWorld(version);
    const answers = [];
    for (const action of ["ok", "close"]) {
      const answer = gm.window.foundry.applications.api.DialogV2.input({
        content: `<input type="number" name="n" value="3"><input type="checkbox" name="on" checked>`,
      });
      await world.settle();
      gm.apps[0].element.querySelector(`[data-action=${action}]`).click();
      answers.push(await answer);
    }
    expect(answers).toEqual([{ n: 3, on: true }, null]);
  });
});
