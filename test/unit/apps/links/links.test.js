import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions, textOf, warningsOf } from "../../play/table.js";

const CAST = { ...FIREFIGHT, n: { type: "explorer", at: [4, 4] } };

async function linkOf({ window }, text) {
  const holder = window.document.body.appendChild(window.document.createElement("div"));
  holder.innerHTML = await window.foundry.applications.ux.TextEditor.implementation.enrichHTML(`<p>${text}</p>`);
  return holder.querySelector(".jh-link");
}

inBothVersions("links in texts", (setTable) => {
  test("read in the viewer's language, and name a mistake", async () => {
    const { gm, alice } = await setTable({}, { langs: { alice: "ru" } });
    for (const [text, en, ru] of [
      ["[[/check endurance -1]]", "Endurance check −1", "Проверка: Выносливость −1"],
      ["[[/CHECK Ranged-Combat + 2]]", "Ranged combat check +2", "Проверка: Стрельба +2"],
      ["[[/damage 2к6 + 1]]", "2d6+1 damage", "Урон 2d6+1"],
      ["[[/heal 3]]{&lt;b&gt;Bandage}", "<b>Bandage", "<b>Bandage"],
      ["[[/condition slowed 2]]", "Slowed, 2 rounds", "Замедление, 2 раунда"],
    ]) {
      expect([textOf(await linkOf(gm, text)), textOf(await linkOf(alice, text))]).toEqual([en, ru]);
    }
    for (const [text, cause] of [
      ["[[/check luck]]", "“luck” is not one of: combat, endurance"],
      ["[[/check combat much]]", "“much” is not a bonus"],
      ["[[/damage]]", "“” is not an amount"],
      ["[[/damage -3]]", "“-3” is not an amount"],
      ["[[/damage 1 2]]", "“1 2” is not an amount"],
      ["[[/damage 5000d6]]", "“5000d6” is not an amount"],
      ["[[/condition constructor]]", "“constructor” is not one of: dazed"],
      ["[[/condition prone 0]]", "“0” is not a duration"],
    ]) {
      const link = await linkOf(gm, text);
      expect([link.title, link.getAttribute("role")], text).toEqual([expect.stringContaining(cause), null]);
    }
  });

  test("every link in the rules reference leads somewhere, and a player opens it from a sheet", async () => {
    const table = await setTable(CAST, { langs: { alice: "ru" } });
    const { alice } = table;
    const pages = (await alice.game.packs.get("junk-horizon.rules-ru").getDocuments()).flatMap((each) => [
      ...each.pages,
    ]);
    const holder = alice.window.document.createElement("div");
    const { TextEditor } = alice.window.foundry.applications.ux;
    holder.innerHTML = await TextEditor.implementation.enrichHTML(pages.map(({ text }) => text.content).join(""));
    expect([holder.querySelectorAll("span.jh-link, .broken").length, textOf(holder).match(/@UUID|\[\[/g)]).toEqual([
      0,
      null,
    ]);
    expect(holder.querySelectorAll("a.content-link").length).toBeGreaterThan(150);

    await table.click((await table.openSheet(table.actor("g", alice))).querySelector('[data-guide="rules"]'));
    expect(textOf(alice.window.document.querySelector(".journal-sheet h1:not(.window-title)"))).toBe(
      "Характеристики и проверки",
    );
  });

  test("a check in a description asks the reader's own character, by keyboard too", async () => {
    const table = await setTable();
    const { alice } = table;
    const gun = table.item("g", "lasgun");
    await gun.update({ system: { description: "<p>It kicks: [[/check endurance -1]]</p>" } });
    await table.actor("w").update({ ownership: { default: 3 } });
    const link = (await table.openSheet(table.actor("g", alice).items.get(gun.id))).querySelector(".jh-link");
    await table.click(link);
    expect(warningsOf(alice)).toEqual([expect.stringContaining("Select a token first")]);

    await alice.game.user.update({ character: table.bases.g.id });
    link.dispatchEvent(new alice.window.KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await table.world.settle();
    await table.click(table.dialog(alice).querySelector("[type=submit]"));
    expect(table.lastCard().system).toMatchObject({
      actor: table.uuids.g,
      options: { stat: "endurance" },
      tests: [{ modifier: -1 }],
    });
  });

  test("damage is rolled once for all the selected tokens, and each card can be undone", async () => {
    const table = await setTable(CAST);
    const { gm } = table;
    gm.control(...["g", "w", "n"].map((name) => table.token(name)));
    gm.rig(6, 2);
    const link = await linkOf(gm, "[[/damage d6+1]]");
    await table.click(link);
    await table.click(link, { detail: 2 });
    expect([table.wounds("g"), table.wounds("w"), table.actor("n").system.damage]).toEqual([3, 3, 3]);
    await table.press(gm, table.lastCard(), "undo");
    await table.click(await linkOf(gm, "[[/heal 1]]"));
    expect([table.wounds("g"), table.actor("n").system.damage]).toEqual([2, 0]);

    await table.click(await linkOf(gm, "[[/stress 2]]"));
    expect([table.wounds("g"), table.actor("n").system.stress]).toEqual([2, 2]);
    expect(warningsOf(gm)).toEqual(["g", "w"].map((name) => `That is for Horizon, and ${name} plays by other rules.`));
  });

  test("a condition comes with its rule and its duration, and asks for a source if it needs one", async () => {
    const table = await setTable();
    const { gm } = table;
    gm.control(table.token("w"));
    const link = await linkOf(gm, "[[/condition dazed save-ends]]");
    expect(link.title).toContain("One action a turn");
    await table.click(link);
    expect(table.actor("w").effects.map(({ flags }) => flags["junk-horizon"])).toMatchObject([
      { status: "dazed", until: "save-ends" },
    ]);

    await table.click(await linkOf(gm, "[[/condition frightened]]"));
    expect(textOf(table.dialog(gm).querySelector(".jh-refusal"))).toBe("This condition needs a source.");
  });
});
