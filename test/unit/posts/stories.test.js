// The snapshots are there to be read: after a change, see that both languages still sound like a person.
import { expect, test } from "vitest";
import { actAll, hitting, SQUAD } from "../groups/squad.js";
import { ALICE, GM_ALONE, ones, settled, sixes, step } from "../messy/common.js";
import { onParty } from "../party/common.js";
import { inBothVersions } from "../play/table.js";
import { bySides } from "../sides/common.js";
import { autoplay, fightShips, HORIZON, JUNK, postOf, seedDice, SHIPS, storyIn } from "./battles.js";

const inBoth = async (client, options) =>
  (await Promise.all(["en", "ru"].map(async (lang) => storyIn(await postOf(client, { ...options, lang }))))).flat();

inBothVersions("a post's sentences", (setTable) => {
  test.each([
    ["junk", JUNK, autoplay, "bbcode"],
    ["horizon", HORIZON, autoplay, "markdown"],
    ["ships", SHIPS, fightShips, "text"],
  ])("tell a seeded battle: %s", { timeout: 120_000 }, async (name, cast, play, format) => {
    const table = await setTable(cast, GM_ALONE);
    seedDice(table, 3);
    await play(table, 2);
    await table.act(table.gm, null, "end-battle");
    const lines = table.gm.game.messages.contents.flatMap(({ system }) => [...system.lines, ...system.aftermath]);
    const wounds = lines.filter(({ tone, verdict }) => tone === "harm" && verdict?.args?.n);
    expect(wounds.length).toBeGreaterThan(0);
    const story = storyIn(await postOf(table.gm, { round: "all" })).join(" ");
    for (const { verdict } of wounds)
      expect(story).toMatch(new RegExp(`\\b${verdict.args.n}( wound| damage| stress| \\+|\\))`));
    for (const [lang, ending] of Object.entries({ en: "How everyone stands", ru: "Кто в каком состоянии" })) {
      const [told, standing] = (await postOf(table.gm, { round: "all", format, lang })).split(
        new RegExp(`\n.*${ending}`),
      );
      await expect(told).toMatchFileSnapshot(`snapshots/${name}.${lang}.txt`);
      expect(standing).toMatch(/^\. \. \. \./m);
    }
  });

  test("tell a card as waiting, then as done, and not at all once it is undone", async () => {
    const table = await setTable(undefined, ALICE);
    await table.startCombat();
    const card = await table.shoot(table.alice, 3);
    expect(await inBoth(table.alice)).toMatchInlineSnapshot(`
      [
        "g fires the Lasgun at w and hits: 3 wounds. (Not applied yet.)",
        "g стреляет (Лазган) и попадает: w получает 3 раны. (Ещё не применено.)",
      ]
    `);
    await step(table, table.gm, "apply", card);
    expect(storyIn(await postOf(table.alice, { card }))).toEqual(["g fires the Lasgun at w and hits: 3 wounds."]);
    await step(table, table.gm, "undo", card);
    expect(storyIn(await postOf(table.alice))).toEqual(["There is nothing to tell yet."]);
    await expect(postOf(table.gm, { card })).rejects.toThrow(/undone/);
  });

  test("tell a burst, a miss, cover, rulings and a change by hand", async () => {
    const table = await setTable(undefined, GM_ALONE);
    const { gm } = table;
    await gm.game.settings.set("junk-horizon", "autoApply", true);
    await table.shoot(gm, 0, { maneuver: "burst", dice: { check: [1], damage: [2, 3, 1] } });
    await table.shoot(gm, 0, { dice: { check: [9] } });
    await table.shoot(gm, 0, { dice: { check: [9] } });
    await settled(table, gm.game.system.api.setCover(table.actor("w"), "house-wall"));
    await table.shoot(gm, 0, { dice: { check: [3], cover: [1], damage: [9] } });
    await table.act(gm, null, "heal", { target: "w", amount: 2 });
    await table.act(gm, null, "afflict", { target: "w", condition: "slowed" });
    await settled(table, table.actor("g").update({ "system.wounds": 14 }));
    expect(await inBoth(gm)).toMatchInlineSnapshot(`
      [
        "g fires a burst from the Lasgun at w and hits 3 times: 6 wounds (2 + 3 + 1). g fires the Lasgun at w, but misses. g fires again at w, but misses.",
        "The GM rules: w now has cover: House Wall.",
        "g fires the Lasgun at w and hits: 5 wounds.",
        "The GM rules: w heals 2 wounds.",
        "The GM rules: w is slowed.",
        "g takes a critical wound.",
        "g даёт очередь (Лазган) и попадает 3 раза: w получает 6 ран (2 + 3 + 1). g стреляет (Лазган), но w избегает попадания. g стреляет снова, но w избегает попадания.",
        "Решение мастера: w теперь в укрытии (Стена дома).",
        "g стреляет (Лазган) и попадает: w получает 5 ран.",
        "Решение мастера: w залечивает 2 раны.",
        "Решение мастера: w замедляется.",
        "g получает критическое ранение.",
      ]
    `);
  });

  test("tell whom a card waits for, a defense and a prayer", async () => {
    const table = await setTable({ ...HORIZON, Raider: { ...HORIZON.Raider, at: [6, 3] } }, GM_ALONE);
    const { gm } = table;
    const card = await table.act(gm, "Raider", "attack", { with: "blade", target: "Omar" });
    const waiting = await inBoth(gm, { card });
    gm.rig(6, 6, 1, 1, 1, 1, 1, 1, 6, 1, 1, 1, 1, 1, 1);
    await step(table, gm, "respond", card, card.system.prompts[0].id, { accept: true });
    await step(table, gm, "apply", card);
    const dice = (purpose, count) => (purpose === "reroll" ? [6, ...ones(purpose, count - 1)] : ones(purpose, count));
    const shot = await table.act(gm, "Nika", "attack", { with: "carbine", target: "Gunman", pray: true, dice });
    await step(table, gm, "apply", shot);
    expect([...waiting, ...(await inBoth(gm))]).toMatchInlineSnapshot(`
      [
        "Raider strikes with the Blade at Omar. (Not applied yet: waiting for Omar.)",
        "Raider наносит удар (Клинок), цель — Omar. (Ещё не применено. Ждём ответа: Omar.)",
        "Raider strikes with the Blade at Omar. Omar puts up a defense. The blow is blocked.",
        "Nika fires the Carbine at Gunman, prays to the Judge and hits: 3 damage. The Darkness grows by 1.",
        "Raider наносит удар (Клинок), цель — Omar. Omar защищается. Удар отбит.",
        "Nika стреляет (Карабин), молится Судье и попадает: Gunman получает 3 пункта урона. Тьма растёт на 1.",
      ]
    `);
  });

  test("tell each member of a group, and in a member's turn only that one", async () => {
    const table = await setTable(SQUAD, GM_ALONE);
    await table.startCombat();
    await settled(table, table.gm.game.system.api.group(["g1", "g2", "g3"].map((name) => table.token(name))));
    const card = await actAll(table, ["g1", "g2", "g3"], "attack", { with: "lasgun", target: "w", dice: hitting(5) });
    await step(table, table.gm, "apply", card);
    expect(await inBoth(table.gm)).toMatchInlineSnapshot(`
      [
        "g1 fires the Lasgun at w and hits: 5 wounds.",
        "g2 fires the Lasgun at w and hits: 5 wounds.",
        "g3 fires the Lasgun at w and hits: 5 wounds. w takes a critical wound.",
        "g1 стреляет (Лазган) и попадает: w получает 5 ран.",
        "g2 стреляет (Лазган) и попадает: w получает 5 ран.",
        "g3 стреляет (Лазган) и попадает: w получает 5 ран. w получает критическое ранение.",
      ]
    `);
    expect(storyIn(await postOf(table.gm, { actor: table.token("g2") })).join()).toMatch(/^g2 fires(?!.*g[13])/);
  });

  test("tell a requested roll, and the loot with who took it", async () => {
    const table = await setTable(HORIZON, GM_ALONE);
    const { gm } = table;
    const combat = await table.startCombat();
    const asked = await onParty(table, "request-roll", ["Nika", "Omar", "Raider"], { skill: "observation" });
    for (const [order, dice] of [sixes, ones].entries())
      await step(table, gm, "respond", asked, asked.system.prompts[order].id, { dice });
    await step(table, gm, "apply", await table.act(gm, null, "damage", { target: "Gunman", amount: 20 }));
    await settled(table, combat.delete());
    const loot = gm.game.messages.find(({ system }) => system.action === "loot");
    await table.click((await gm.renderMessage(loot.id)).querySelector('[data-loot="take"]'));
    expect(await inBoth(gm)).toMatchInlineSnapshot(`
      [
        "The GM asks Nika, Omar and Raider to roll Observation. Nika passes. Omar fails. Raider has yet to roll.",
        "The GM rules: Gunman takes 20 damage. Gunman is broken.",
        "── After the battle ──",
        "The battle is over.",
        "Gunman leaves behind the Machine Gun.",
        "Nika takes the Machine Gun.",
        "Мастер просит бросок «Наблюдательность»: Nika, Omar и Raider. Nika справляется. Omar не справляется. Ждём броска: Raider.",
        "Решение мастера: Gunman получает 20 пунктов урона. Gunman теряет боеспособность.",
        "── После боя ──",
        "Бой окончен.",
        "Gunman оставляет добычу: Пулемёт.",
        "Nika забирает: Пулемёт.",
      ]
    `);
  });

  test.each(["initiative", "sides"])(
    "a character's turn holds her deeds and what befell her: by %s",
    async (setting) => {
      const table = await bySides(setTable, undefined, { setting, order: ["v", "w", "a", "b"] });
      const { gm, alice, bob, done } = table;
      await table.afflict("a", "burning");
      await table.afflict("b", "burning");
      await done(gm, "v");
      await done(gm, "w");
      await table.act(alice, "a", "aim", { override: true });
      if (setting === "sides") await table.act(bob, "b", "aim");
      await table.act(alice, "a", "attack", { with: "lasgun", target: "w", dice: { check: [2], damage: [4] } });
      expect(storyIn(await postOf(bob, { actor: table.uuids.a }))).toEqual([
        expect.stringMatching(/^a burns and takes 1 wound\. a beats [^.]*\.( a [^.]*\.)?$/),
        "a takes aim, then fires the Lasgun at w and hits: 4 wounds. (Not applied yet.)",
      ]);
    },
  );

  test("a drag that posts no card shows in the map, and a past round keeps its own", async () => {
    const table = await setTable(undefined, ALICE);
    await table.startCombat();
    await table.turn(table.gm, "nextRound");
    const rowOf = async (round) => (await postOf(table.alice, { round })).match(/^.*A.*B.*$/m)[0].match(/A.*B/)[0];
    await table.drag(table.alice, "g", [1, 0]);
    const cards = table.gm.game.messages.size;
    await table.drag(table.alice, "g", [2, 0]);
    expect(table.gm.game.messages.size).toBe(cards);
    expect([await rowOf(1), await rowOf(2)]).toEqual(["A . . . . . . . B", "A . . . . . B"]);
  });
});
