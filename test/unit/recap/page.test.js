import { expect, test } from "vitest";
import { actAll, GUARDS, hitting, SQUAD } from "../groups/squad.js";
import { ALICE, GM_ALONE, settled, sixes, step, SYSTEM_ID, warningsOf } from "../messy/common.js";
import { FIREFIGHT, inBothVersions, textOf } from "../play/table.js";
import { endBattle, hideNumbers, nextRound } from "./common.js";

const buttonOn = async (client, card) => (await client.renderMessage(card.id)).querySelector('[data-press="recap"]');
const pagesOf = (client) => client.game.journal.contents.flatMap(({ pages }) => pages.contents);
const shownTo = (client) => client.window.document.querySelector(".journal-page-content");
const all = (page, selector) => [...page.querySelectorAll(selector)].map(textOf);
const rowsOf = (page) => [...page.querySelectorAll("tbody tr")].map((row) => all(row, "td").join(" | "));
const chartsOf = (page) => [...page.querySelectorAll(".jh-recap-chart")].map((chart) => all(chart, "p:last-child"));

/** Presses the card's button, and returns the page as Foundry shows it. */
async function recap(table, card, client = table.gm) {
  await table.click(await buttonOn(client, card));
  await expect.poll(() => shownTo(client)).toBeTruthy();
  await table.world.settle();
  return shownTo(client);
}

const applied = async (table, posting) => step(table, table.gm, "apply", await posting);

inBothVersions("a battle's recap", (setTable, version) => {
  test("it tells the rounds, the scores and each side's health, and players can read it", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    const { gm, alice } = table;
    await table.startCombat();
    await applied(table, table.shoot(alice, 6));
    await table.act(gm, null, "damage", { target: "g", amount: 5 });
    await nextRound(table);
    await table.shoot(alice, 6, { dice: { check: [10] } });
    await table.act(gm, null, "heal", { target: "g", amount: 2 });
    await nextRound(table);
    await step(table, gm, "undo", await table.shoot(alice, 9));
    await applied(table, table.shoot(alice, 8));
    await nextRound(table);
    await applied(table, table.shoot(alice, 9));
    const card = await endBattle(table);
    expect(await buttonOn(alice, card)).toBeNull();
    const page = await recap(table, card);
    expect(chartsOf(page)).toEqual([
      ["13 of 13", "8 of 13", "10 of 13", "10 of 13", "10 of 13"],
      ["13 of 13", "7 of 13", "7 of 13", "0 of 13", "0 of 13"],
    ]);
    expect(rowsOf(page)).toMatchInlineSnapshot(`
      [
        "g | 4 | 3 | 23 | 5 | 0 | 1 | lightly wounded (10 of 13)",
        "w | 0 | 0 | 0 | 23 | 0 | 0 | dead",
      ]
    `);
    expect(all(page, ".jh-recap > :is(p, h2, ul)")).toMatchInlineSnapshot(`
      [
        "The battle lasted 4 rounds. Left standing: Imperium.",
        "Health, round by round",
        "Who did what",
        "Who fell",
        "Round 4: g fells w.",
        "Round 1",
        "g fires the Lasgun at w and hits: 6 wounds.",
        "The GM rules: g takes 5 wounds.",
        "Round 2",
        "g fires the Lasgun at w, but misses.",
        "The GM rules: g heals 2 wounds.",
        "Round 3",
        "g fires the Lasgun at w and hits: 8 wounds. w takes a critical wound.",
        "Round 4",
        "g fires the Lasgun at w and hits: 9 wounds. w dies.",
      ]
    `);
    const [stored] = pagesOf(alice);
    expect([stored.name, stored.testUserPermission(alice.game.user, "OBSERVER")]).toEqual([
      "Battle 1: Imperium, Equestria",
      true,
    ]);
    expect(stored.text.content).not.toMatch(/style=|<svg|<span|<(?!div)\w+ /);
  });

  test("two presses make one page and keep the GM's edits, and a deleted page or journal is made again", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const { gm } = table;
    await table.startCombat();
    const card = await endBattle(table);
    const buttons = [await buttonOn(gm, card), await buttonOn(gm, card)];
    await Promise.all(buttons.map((button) => table.click(button)));
    await expect.poll(() => shownTo(gm)).toBeTruthy();
    await settled(table, pagesOf(gm)[0].update({ text: { content: "<p>Mine</p>" } }));
    await recap(table, card);
    expect(pagesOf(gm).map(({ text }) => text.content)).toEqual(["<p>Mine</p>"]);

    for (const doomed of [() => pagesOf(gm)[0], () => gm.game.journal.contents[0]]) {
      await settled(table, doomed().delete());
      await table.click(await buttonOn(gm, card));
      await expect.poll(() => pagesOf(gm).map(({ name }) => name)).toEqual(["Battle 1: Imperium, Equestria"]);
    }
    await table.startCombat();
    await table.click(await buttonOn(gm, await endBattle(table)));
    await expect.poll(() => pagesOf(gm).map(({ name }) => name.slice(0, 8))).toEqual(["Battle 1", "Battle 2"]);
    expect(gm.game.journal.size).toBe(1);
  });

  test("a battle that is no longer on record says so, and one with no combat offers nothing", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    const { gm } = table;
    expect(await buttonOn(gm, await table.act(gm, null, "end-battle"))).toBeNull();
    await table.startCombat();
    const card = await endBattle(table);
    await settled(table, gm.game.settings.set(SYSTEM_ID, "chronicle", []));
    await table.click(await buttonOn(gm, card));
    await expect.poll(() => warningsOf(gm)).toEqual([expect.stringContaining("no longer on record")]);
    expect(pagesOf(gm)).toEqual([]);
  });

  test("names stay text", async () => {
    const name = "<b>@UUID[Actor.x]{y} [[/r 1d6]] https://a.b</b>";
    const table = await setTable({ ...FIREFIGHT, w: { ...FIREFIGHT.w, token: { name } } }, GM_ALONE);
    await table.startCombat();
    await applied(table, table.shoot(table.gm, 6));
    const page = await recap(table, await endBattle(table));
    expect([page.querySelector("a, b"), rowsOf(page)[1].replaceAll("\u2060", "").split(" | ")[0]]).toEqual([
      null,
      name,
    ]);
    expect(pagesOf(table.gm)[0].text.content).not.toMatch(/@\w|\[\[|:\/\//);
  });

  test("it has no hidden creature, no private card, and no enemy's numbers if those are hidden", async () => {
    const Lurker = { entry: "krieg-guardsman", at: [2, 0], linked: false, token: { hidden: true } };
    const table = await setTable({ ...FIREFIGHT, Lurker }, GM_ALONE);
    const { gm } = table;
    const setMode = (mode) =>
      gm.game.settings.set("core", ...(version < 14 ? ["rollMode", `${mode}roll`] : ["messageMode", mode]));
    await table.startCombat();
    await applied(table, table.shoot(gm, 6));
    await applied(table, table.act(gm, "Lurker", "attack", { target: "g", override: true, dice: hitting(4) }));
    await setMode("gm");
    await table.shoot(gm, 1, { override: true });
    await setMode("public");
    await nextRound(table);
    await hideNumbers(table);
    const page = await recap(table, await endBattle(table));
    expect(pagesOf(gm)[0].text.content).not.toContain("Lurker");
    expect(rowsOf(page)).toMatchInlineSnapshot(`
      [
        "g | 1 | 1 | 6 | 4 | 0 | 0 | lightly wounded (9 of 13)",
        "w | 0 | 0 | 0 | 6 | 0 | 0 | wounded",
      ]
    `);
    expect(chartsOf(page)[1]).toEqual(["1 of 1", "1 of 1", "1 of 1"]);
  });

  test("a group's card counts for each member, and a dead token that is deleted still counts as fallen", async () => {
    const table = await setTable({ ...SQUAD, w: { role: "winx", at: [8, 4], linked: false } }, GM_ALONE);
    await table.startCombat();
    await applied(table, actAll(table, GUARDS, "attack", { target: "w", override: true, dice: hitting(7) }));
    await settled(table, table.token("w").delete());
    const page = await recap(table, await endBattle(table));
    expect([rowsOf(page), all(page, "li"), chartsOf(page)[1]]).toMatchInlineSnapshot(`
      [
        [
          "g1 | 1 | 1 | 7 | 0 | 0 | 0 | unhurt (13 of 13)",
          "g2 | 1 | 1 | 7 | 0 | 0 | 0 | unhurt (13 of 13)",
          "g3 | 1 | 1 | 7 | 0 | 0 | 1 | unhurt (13 of 13)",
          "w | 0 | 0 | 0 | 21 | 0 | 0 | out of the fight (0 of 13)",
        ],
        [
          "Round 1: g3 fells w.",
        ],
        [
          "13 of 13",
          "0 of 13",
        ],
      ]
    `);
  });

  test("healing counts for the healer, and a ship's hull is charted", async () => {
    const skills = { medicurgy: 2 };
    const table = await setTable(
      {
        Medic: { type: "explorer", owner: "alice", at: [0, 0], kit: ["medkit"], system: { skills } },
        Patient: { type: "explorer", owner: "bob", at: [1, 0], system: { damage: 6 } },
        Raider: { entry: "ship-class-2", at: [4, 0], disposition: -1 },
      },
      GM_ALONE,
    );
    await table.startCombat();
    await applied(table, table.act(table.gm, "Medic", "first-aid", { target: "Patient", dice: sixes }));
    await table.act(table.gm, null, "damage", { target: "Raider", amount: 99 });
    const page = await recap(table, await endBattle(table));
    expect([rowsOf(page), chartsOf(page), all(page, "li")]).toMatchInlineSnapshot(`
      [
        [
          "Medic | 0 | 0 | 0 | 0 | 6 | 0 | unhurt (6 of 6)",
          "Patient | 0 | 0 | 0 | 0 | 0 | 0 | unhurt (6 of 6)",
          "Raider | 0 | 0 | 0 | 99 | 0 | 0 | out of the fight (0 of 4), Disabled",
        ],
        [
          [
            "6 of 12",
            "12 of 12",
          ],
          [
            "4 of 4",
            "0 of 4",
          ],
        ],
        [
          "Round 1: Raider is out of the fight.",
        ],
      ]
    `);
  });

  test("a post ends with everyone's state and the map of its own round", async () => {
    const table = await setTable(
      {
        ...FIREFIGHT,
        c: { entry: "house-wall", at: [2, 0], linked: false },
        r: { entry: "rampart", at: [1, 1], linked: false },
      },
      { ...ALICE, units: { distance: 5, units: "ft" } },
    );
    await table.startCombat(["g", "w"]);
    await table.act(table.gm, null, "damage", { target: "w", amount: 7 });
    await settled(table, table.token("w").update({ x: 400, y: 200, elevation: 10 }));
    await nextRound(table);
    await table.act(table.gm, null, "damage", { target: "w", amount: 30 });
    const endOf = async (round, lang) =>
      (await table.alice.game.system.api.transcript({ format: "text", round, lang })).replace(
        /^[^]*?(?=── (How|Кто))/,
        "",
      );
    expect(await endOf(1, "en")).toMatchInlineSnapshot(`
      "── How everyone stands ──

      Imperium:

      • g: unhurt (13 of 13)

      Equestria:

      • w: badly wounded (6 of 13), Airborne

      ── Positions ──

      . . . . . . .
      . A . # . . .
      . . # . . . .
      . . . . . B .
      . . . . . . .

      A — g, B — w (10 ft up).

      Key: # cover, one step is 5 ft."
    `);
    expect(await endOf(2, "ru")).toMatchInlineSnapshot(`
      "── Кто в каком состоянии ──

      Империум:

      • g: без ран (13 из 13)

      Эквестрия:

      • w: вне боя (смерть)

      ── Позиции ──

      . . . . . . .
      . A . # . . .
      . . # . . . .
      . . . . . b .
      . . . . . . .

      A — g, b — w.

      Обозначения: # укрытие, строчная буква — вне боя, один шаг — 5 фт."
    `);
  });

  test("a Horizon battle's recap, in Russian", async () => {
    const cast = {
      Аня: { type: "explorer", owner: "alice", at: [0, 0], kit: ["carbine"] },
      Бандит: { entry: "soldier", at: [4, 0], linked: false },
    };
    const table = await setTable(cast, { ...GM_ALONE, langs: { gm: "ru" } });
    await table.startCombat();
    await table.act(table.gm, null, "damage", { target: "Бандит", amount: 5 });
    await applied(table, table.act(table.gm, "Аня", "attack", { target: "Бандит", dice: sixes }));
    const page = await recap(table, await endBattle(table));
    expect([...all(page, ".jh-recap > :is(p, h2, ul), .jh-recap-side > p"), ...rowsOf(page)]).toMatchInlineSnapshot(`
      [
        "Бой длился 1 раунд. Поле боя за стороной «Союзники».",
        "Здоровье по раундам",
        "Союзники. Здоровье: было 100%, стало 100%. В строю: 1 из 1.",
        "Противники. Здоровье: было 100%, стало 0%. В строю: 0 из 1.",
        "Кто что сделал",
        "Кто выбыл",
        "Раунд 1: Бандит выбывает из боя, решающий удар наносит Аня.",
        "Раунд 1",
        "Решение мастера: Бандит получает 5 пунктов урона.",
        "Аня стреляет (Карабин) и попадает: Бандит получает 3 пункта урона. Бандит теряет боеспособность.",
        "Аня | 1 | 1 | 3 | 0 | 0 | 1 | без ран (6 из 6)",
        "Бандит | 0 | 0 | 0 | 8 | 0 | 0 | вне боя (0 из 8), Небоеспособен",
      ]
    `);
  });
});
