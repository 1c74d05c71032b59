import { expect, test } from "vitest";
import { ALICE, GM_ALONE, settled } from "../messy/common.js";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { hideNumbers } from "./common.js";

/** Presses the sheet's button, and returns the post as plain text. */
async function copied(table, name, client = table.gm, lang = "en") {
  const sheet = await table.openSheet(table.actor(name, client));
  await table.click(sheet.querySelector("[data-kind=post]"));
  const find = (selector) => client.window.document.querySelector(`.jh-post-window ${selector}`);
  await expect.poll(() => find("h2")?.textContent).toContain(`: ${name}`);
  for (const value of ["text", lang]) await table.click(find(`[value="${value}"]`));
  await expect.poll(() => find("textarea").value).toMatch(lang === "en" ? /^[^[]*State: / : /^[^[]*Состояние: /);
  return find("textarea").value.replaceAll("\u2060", "");
}

const NOTES = `<p>Tall &amp; grim.</p><section class="secret"><p>A spy.</p></section><p>Knows @UUID[Actor.abc]{Ivan}@UUID[Actor.x].</p>`;

inBothVersions("a sheet as a post", (setTable) => {
  test("a player copies a Junk character in either language, without its secrets", async () => {
    const table = await setTable({ g: { ...FIREFIGHT.g, system: { wounds: 4, description: NOTES } } }, ALICE);
    await table.act(table.gm, null, "afflict", { target: "g", condition: { id: "dazed", until: "battle" } });
    expect(await copied(table, "g", table.alice)).toMatchInlineSnapshot(`
      "═══ g ═══

      Guardsman, Imperium, Death Korps of Krieg

      • State: lightly wounded (9 of 13)
      • Combat 5, Endurance 3, Pathos 2

      ── Effects ──

      • Dazed (until the battle ends)

      ── Weapons ──

      • Lasgun (1d10+3, 15/15, Burst, In hand)

      ── Abilities ──

      • Suppressive Fire (Full action)
      • Trench Warfare (Full action)
      • Death's Favorite (Half action)

      ── Gear ──

      • Ammunition (×1, 1 slot, In hand)

      ── Notes ──

      Tall & grim.

      Knows Ivan."
    `);
    expect(await copied(table, "g", table.alice, "ru")).toMatchInlineSnapshot(`
      "═══ g ═══

      Гвардеец, Империум, Корпус Смерти Крига

      • Состояние: лёгкие раны (9 из 13)
      • Бой 5, Выносливость 3, Пафос 2

      ── Эффекты ──

      • Оглушение (до конца боя)

      ── Вооружение ──

      • Лазган (1d10+3, 15/15, Очередь, В руках)

      ── Особые манёвры ──

      • Огонь на подавление (Полное действие)
      • Окопная война (Полное действие)
      • Любимец смерти (Частичное действие)

      ── Снаряжение ──

      • Боеприпасы (×1, 1 ячейка, В руках)

      ── Заметки ──

      Tall & grim.

      Knows Ivan."
    `);
  });

  test("an observer can copy it, and a user with limited permission, or of cover, has no button", async () => {
    const table = await setTable({ ...FIREFIGHT, c: { entry: "house-wall" } }, ALICE);
    const { alice } = table;
    await settled(table, table.actor("w").update({ ownership: { default: 1 } }));
    expect((await table.openSheet(table.actor("w", alice))).querySelector("[data-kind=post]")).toBeNull();
    expect((await table.openSheet(table.actor("c"))).querySelector("[data-kind=post]")).toBeNull();
    await settled(table, table.actor("w").update({ ownership: { default: 2 } }));
    expect(table.actor("w", alice).sheet.element.querySelector("[data-kind=post]").disabled).toBe(false);
    expect(await copied(table, "w", alice)).toContain("Fairy Wand (1d10+2");
  });

  test("a GM's copy of an enemy has none of the GM's notes, and no numbers if they are kept from players", async () => {
    const table = await setTable(
      { e: { entry: "krieg-guardsman", system: { description: NOTES, wounds: 2 } } },
      GM_ALONE,
    );
    const open = await copied(table, "e");
    expect([/Lasgun \(1d10.*\d+\/\d+/.test(open), /grim|spy/.test(open)]).toEqual([true, false]);
    await hideNumbers(table);
    expect(await copied(table, "e")).toMatchInlineSnapshot(`
      "═══ e ═══

      Imperium, Death Korps of Krieg

      • State: wounded

      ── Weapons ──

      • Lasgun
      • Knife

      ── Gear ──

      • Ammunition

      Enemies' numbers are kept from players, so this sheet has none."
    `);
  });

  test("an effect that follows a hidden creature's turns doesn't name it", async () => {
    const table = await setTable(
      { ...FIREFIGHT, Lurker: { role: "winx", at: [1, 0], token: { hidden: true } } },
      GM_ALONE,
    );
    await table.startCombat();
    const effect = { key: "hex", label: "Hex", until: "turn-start", turns: 1, clock: table.uuids.Lurker };
    const flags = { "junk-horizon": effect };
    await settled(table, table.actor("g").createEmbeddedDocuments("ActiveEffect", [{ name: "Hex", flags }]));
    expect(await copied(table, "g")).toMatch(/Hex \(.*Someone/);
  });

  test("a Horizon person's copy leaves out the personal problem", async () => {
    const system = { skills: { pilot: 2 }, stress: 1, money: 300, bio: { concept: "Pilot", problem: "Owes a lot" } };
    const table = await setTable(
      { a: { type: "explorer", owner: "alice", kit: ["carbine", "medkit"], system } },
      ALICE,
    );
    expect(await copied(table, "a", table.alice)).toMatchInlineSnapshot(`
      "═══ a ═══

      Pilot

      • State: unhurt (6 of 6), mind 5 of 6
      • Strength 3, Agility 3, Wits 3, Empathy 3
      • Skills: Pilot 2
      • Armor dice 0, Reputation 3, Money 300

      ── Weapons and gear ──

      • Carbine (+1, Loaded, damage 3 · crit 2 · initiative +0, Short range, automatic, In hand)
      • Unarmed (+0, damage 1 · crit 3 · initiative +2, always ready)
      • Medkit (×1, Medicurgy +1, light, In hand)"
    `);
  });

  test("the window warns when not every player can open the sheet", async () => {
    const table = await setTable(FIREFIGHT, { players: [] });
    const said = async () => {
      await copied(table, "w");
      return table.gm.window.document.querySelector(".jh-post-preview").textContent;
    };
    expect(await said()).toContain("Not every player can open this sheet");
    await settled(table, table.actor("w").update({ "ownership.default": 2 }));
    expect(await said()).toContain("only what every player may see");
  });

  test("ships and vehicles copy too, and a GM's copy names no hidden crew member", async () => {
    const table = await setTable(
      {
        ann: { type: "explorer", owner: "alice" },
        Stowaway: { type: "npc", at: [5, 5], token: { hidden: true } },
        s: { entry: "ship-class-3", at: [0, 0], kit: ["beam-lance", "cabins"] },
        t: { entry: "crawler", at: [3, 0] },
        v: { entry: "chimera", at: [3, 3] },
      },
      GM_ALONE,
    );
    const { ann, Stowaway } = table.uuids;
    await settled(table, table.actor("s").update({ system: { crew: { pilot: ann, gunner: Stowaway } } }));
    expect(await copied(table, "s")).toMatchInlineSnapshot(`
      "═══ s ═══

      Class 3

      • State: undamaged (6 of 6)
      • Energy 5, Maneuverability 0, Signature 0, Armor 5, Speed 2

      ── Aboard ──

      • ann (Pilot)

      ── Weapons ──

      • Beam Lance (bonus +0, damage 1 · crit 1 · 4 steps)

      ── Modules ──

      • Cabins (Habitable)"
    `);
    expect(await copied(table, "t")).toMatchInlineSnapshot(`
      "═══ t ═══

      The engine is off

      • State: undamaged (25 of 25)
      • Pilot's bonus 0, Hit points 25, Metres for 1 AP 10, Armor dice 4, Seats 8"
    `);
    expect(await copied(table, "v")).toMatchInlineSnapshot(`
      "═══ v ═══

      Nobody is at the controls

      • State: undamaged (24 of 24)
      • Endurance (armor) 7

      ── Weapons ──

      • Turret Multilaser (1d10+4, 15/15, Burst, Mounted)
      • Hull Flamer (1d10+3, 15/15, Fire, Mounted)"
    `);
  });
});
