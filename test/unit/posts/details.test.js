// What a reader of the forum would miss, or stumble over.
import { expect, test } from "vitest";
import { actAll, hitting, SQUAD } from "../groups/squad.js";
import { GM_ALONE, settled, step } from "../messy/common.js";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { endBattle, momentsOf, nextRound } from "../recap/common.js";
import { finish, HORIZON, postOf, SHIPS, storyIn } from "./battles.js";

const postsOf = (client, options) => Promise.all(["en", "ru"].map((lang) => postOf(client, { ...options, lang })));
const inBoth = async (client, options) => (await postsOf(client, options)).flatMap(storyIn);
const rowsOf = async (client, name, options) =>
  (await postsOf(client, options)).map((post) =>
    post
      .match(new RegExp(`^\\S ${name}: .*$`, "gm"))
      .at(-1)
      .slice(2),
  );

const WITCH = { ...FIREFIGHT, w: { role: "winx", at: [2, 0], kit: ["fairy-wand", "temptation", "bloom"] } };
const cast = (table, power, face = 10) =>
  table.act(table.gm, "w", "cast", {
    power,
    target: "g",
    override: true,
    dice: (_, count) => Array(count).fill(face),
  });

async function tempt(table, card) {
  await step(table, table.gm, "respond", card, card.system.prompts[0].id, { dice: () => [10] });
  await finish(table, card);
}

inBothVersions("a post's details", (setTable) => {
  test("a power's effect is told as it lands, in the state, and as the cause of a lost turn", async () => {
    const table = await setTable(WITCH, GM_ALONE);
    const { gm } = table;
    await table.startCombat();
    await nextRound(table);
    if (gm.game.combat.combatant.name === "g") await table.turn(gm, "nextTurn");
    await tempt(table, await cast(table, "temptation"));
    await finish(table, await cast(table, "bloom"));
    await table.act(gm, "g", "aim", { override: true });
    expect(await rowsOf(gm, "g")).toMatchInlineSnapshot(`
      [
        "g: unhurt (13 of 13), Temptation, Bloom",
        "g: без ран (13 из 13), Соблазн, Цветение",
      ]
    `);
    await table.turn(gm, "nextTurn");
    expect(await inBoth(gm, { round: "all" })).toMatchInlineSnapshot(`
      [
        "── Round 2 ──",
        "w casts Temptation on g and succeeds. g fails to resist “Temptation”. g is now under “Temptation”. w casts Bloom on g and succeeds. g is now under “Bloom”, which takes hold in a round.",
        "g takes aim.",
        "── Round 3 ──",
        "g loses this turn to “Temptation”.",
        "── Раунд 2 ──",
        "w применяет психосилу «Соблазн» (цель — g) и добивается успеха. g не может устоять перед эффектом «Соблазн». g получает эффект «Соблазн». w применяет психосилу «Цветение» (цель — g) и добивается успеха. g получает эффект «Цветение», который сработает через раунд.",
        "g прицеливается.",
        "── Раунд 3 ──",
        "g пропускает этот ход из-за эффекта «Соблазн».",
      ]
    `);
  });

  test("a past round's state follows a late Apply and an Undo, and has no effect of a private card", async () => {
    const table = await setTable(WITCH, GM_ALONE);
    const { gm } = table;
    await table.startCombat();
    const card = await cast(table, "temptation");
    await nextRound(table);
    const listed = async (round) => (await rowsOf(gm, "g", { round }))[0].includes("Temptation");
    expect(await listed(1)).toBe(false);
    await tempt(table, card);
    expect([await listed(1), await listed(2)]).toEqual([true, true]);
    await settled(table, card.update({ whisper: [gm.game.user.id] }));
    expect(await listed(2)).toBe(false);
    await step(table, gm, "undo", card);
    expect(momentsOf(gm).map(({ g }) => g.effects)).toEqual([[], []]);
  });

  test("the battle's end is told before what ends with it, and the end of Aim is not", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    await table.startCombat();
    await table.act(table.gm, "g", "aim", { override: true });
    await table.act(table.gm, null, "afflict", { target: "w", condition: { id: "dazed", until: "battle" } });
    expect(await inBoth(table.gm, { card: await endBattle(table) })).toMatchInlineSnapshot(`
      [
        "The battle is over. w is no longer dazed.",
        "Бой окончен. w оправляется от оглушения.",
      ]
    `);
  });

  test("a defense comes before what came of the blow", async () => {
    const table = await setTable({ ...HORIZON, Raider: { ...HORIZON.Raider, at: [6, 3] } }, GM_ALONE);
    const told = [];
    for (const [attack, defense, defend] of [
      [1, 1, { counter: 1 }],
      [1, 0, {}],
      [0, 1, {}],
    ]) {
      const sixes = { pool: attack, defense };
      const dice = (purpose, count) => Array.from({ length: count }, (_, n) => (n < sixes[purpose] ? 6 : 2));
      const options = { with: "blade", target: "Omar", defend, dice, override: true };
      const card = await table.act(table.gm, "Raider", "attack", options);
      await finish(table, card);
      told.push(...(await inBoth(table.gm, { card })));
    }
    expect(told).toMatchInlineSnapshot(`
      [
        "Raider strikes with the Blade at Omar. Omar puts up a defense, but takes 2 damage. Omar strikes back, and Raider takes 2 damage.",
        "Raider наносит удар (Клинок), цель — Omar. Omar защищается, но получает 2 пункта урона. Omar бьёт в ответ, и Raider получает 2 пункта урона.",
        "Raider strikes with the Blade at Omar. Omar fails to defend and takes 2 damage.",
        "Raider наносит удар (Клинок), цель — Omar. Omar не может отбиться и получает 2 пункта урона.",
        "Raider strikes with the Blade at Omar. Omar puts up a defense. The blow misses.",
        "Raider наносит удар (Клинок), цель — Omar. Omar защищается. Удар проходит мимо.",
      ]
    `);
  });

  test("on a group's card, a fall follows the last blow on that creature", async () => {
    const table = await setTable({ ...SQUAD, v: { role: "winx", at: [8, 6] } }, GM_ALONE);
    await table.startCombat();
    await settled(table, table.gm.game.system.api.group(["g1", "g2", "g3"].map((name) => table.token(name))));
    await settled(table, table.actor("w").update({ "system.wounds": 12 }));
    const options = { with: "lasgun", target: ["v", "w"], dice: hitting(9), override: true };
    const card = await actAll(table, ["g1", "g2", "g3"], "attack", options);
    await step(table, table.gm, "apply", card);
    expect(await inBoth(table.gm, { card })).toMatchInlineSnapshot(`
      [
        "g1 fires the Lasgun at v and hits: 9 wounds.",
        "g2 fires the Lasgun at w and hits: 9 wounds. w dies.",
        "g3 fires the Lasgun at v and hits: 9 wounds. v takes a critical wound.",
        "g1 стреляет (Лазган) и попадает: v получает 9 ран.",
        "g2 стреляет (Лазган) и попадает: w получает 9 ран. w погибает.",
        "g3 стреляет (Лазган) и попадает: v получает 9 ран. v получает критическое ранение.",
      ]
    `);
  });

  test("a missed trip and a missed called shot say what was tried", async () => {
    const table = await setTable(FIREFIGHT, GM_ALONE);
    for (const rider of ["trip", "called-shot"])
      await table.shoot(table.gm, 0, { riders: [rider], dice: { check: [9] } });
    expect(await inBoth(table.gm)).toMatchInlineSnapshot(`
      [
        "g fires the Lasgun at w, tries to trip the target, but misses. g fires again at w, aims for a weak spot, but misses.",
        "g стреляет (Лазган), пробует подсечку, но w избегает попадания. g стреляет снова, метит в уязвимое место, но w избегает попадания.",
      ]
    `);
  });

  test.each([
    ["from the compendium", FIREFIGHT, "w", "g", "fairy-wand", "standard", false, /^w fires the Fairy Wand at/],
    ["by its maneuver", WITCH, "w", "g", "fairy-wand", "point-blank", true, /^w fires the Twig point-blank/],
    ["by its skill", HORIZON, "Nika", "Gunman", "carbine", "standard", true, /^Nika fires the Twig at/],
  ])("a weapon that is gone is known %s", async (_, members, who, target, weapon, maneuver, isOwn, words) => {
    const table = await setTable(members, GM_ALONE);
    const item = table.item(who, weapon);
    if (isOwn) await settled(table, item.update({ name: "Twig" }));
    const card = await table.act(table.gm, who, "attack", { with: item.id, target, maneuver, override: true });
    const before = await inBoth(table.gm, { card });
    await settled(table, item.delete());
    expect(await inBoth(table.gm, { card })).toEqual(before);
    expect(before[0]).toMatch(words);
  });

  test.each([
    ["M", "2 m", "2 м"],
    ["ft.", "2 ft", "2 фт"],
    ["км", "2 km", "2 км"],
    ["paces", "2 paces", "2 paces"],
  ])("the map's step is in the post's language: %s", async (units, ...steps) => {
    const table = await setTable(FIREFIGHT, { ...GM_ALONE, units: { distance: 2, units } });
    await table.startCombat();
    expect((await postsOf(table.gm)).map((post) => post.match(/2 \S+(?=\.\s*$)/)[0])).toEqual(steps);
  });

  test("a phenomenon that the GM reveals is named", async () => {
    const table = await setTable(WITCH, GM_ALONE);
    await cast(table, "bloom", 9);
    const card = table.gm.game.messages.find(({ system }) => system.action === "whisper");
    await settled(table, card.update({ whisper: [], blind: false }));
    const { en, ru } = card.system.lines[0].text.texts;
    expect(await inBoth(table.gm, { card })).toEqual([`Phenomenon: “${en}”.`, `Феномен: «${ru}».`]);
  });

  test("a crew member who gets no energy is not told of", async () => {
    const table = await setTable(SHIPS, GM_ALONE);
    await table.actor("Swallow").update({ system: { crew: { engineer: table.uuids.Nika } } });
    await table.startCombat();
    const card = await table.act(table.gm, "Swallow", "share-energy", { override: true });
    expect(await inBoth(table.gm, { card })).toMatchInlineSnapshot(`
      [
        "Swallow's engineer Nika shares out the energy. Engineer gets 6 energy.",
        "Бортинженер Nika (Swallow) распределяет энергию. Бортинженер получает 6 пунктов энергии.",
      ]
    `);
  });
});
