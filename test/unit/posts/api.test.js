import { expect, test } from "vitest";
import { readRecords } from "../../releases/records.js";
import { ALICE, GM_ALONE, settled, step } from "../messy/common.js";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { closingWorlds } from "../upgrade/worlds.js";
import { postOf, storyIn } from "./battles.js";

const woundsIn = (text) =>
  [
    ...storyIn(text)
      .join()
      .matchAll(/hits: (\d+)/g),
  ].map(([, n]) => Number(n));

inBothVersions("api.transcript", (setTable) => {
  /** A hit of 1 in round 1, and one of 2 in round 2. */
  async function twoRounds(cast = FIREFIGHT, options = ALICE) {
    const table = await setTable(cast, options);
    const combat = await table.startCombat(["g", "w"]);
    await step(table, table.gm, "apply", await table.shoot(table.gm, 1));
    await table.turn(table.gm, "nextRound");
    await step(table, table.gm, "apply", await table.shoot(table.gm, 2));
    return Object.assign(table, { combat });
  }

  test("gives the current round, any other or all, in any language, with no GM and with no write", async () => {
    const table = await twoRounds(FIREFIGHT, { ...ALICE, langs: { alice: "ru" } });
    const { alice } = table;
    await settled(table, table.gm.disconnect());
    const writes = table.world.writes.length;
    const english = (options) => postOf(alice, { lang: " EN ", ...options });
    expect(await postOf(alice)).toMatch(/^═══ Раунд 2 ═══\n\ng стреляет \(Лазган\) и попадает: w получает 2 раны\./);
    expect(await english({ format: "BBCode", round: null })).toMatch(/^\[b\]\[u\]Round 2[^а-я]*$/);
    const rounds = await Promise.all([1, " 2", "All"].map((round) => english({ round })));
    expect(rounds.map(woundsIn)).toEqual([[1], [2], [1, 2]]);
    expect(rounds.map((text) => text.match(/w: .*\((\d+) of/)[1])).toEqual(["12", "10", "10"]);
    expect([table.world.writes.length, alice.game.i18n.lang]).toEqual([writes, "ru"]);
  });

  test("with a length, gives the parts", async () => {
    const { gm } = await twoRounds();
    const parts = await postOf(gm, { round: "all", length: 250 });
    expect(parts.length).toBeGreaterThan(2);
    expect(parts.filter((part, n) => part.length > 250 || !part.startsWith(`(${n + 1}/${parts.length})`))).toEqual([]);
    expect([...(await postOf(gm, { length: "2 000" }))]).toEqual([await postOf(gm)]);
  });

  test("rejects bad options with their cause, in the client's language", async () => {
    const table = await twoRounds(FIREFIGHT, { ...ALICE, langs: { alice: "ru" } });
    const refusals = [
      ["bbcode", /“options”/],
      [{ fromat: "text" }, /no option “fromat”/],
      [{ format: "html" }, /“html”.*bbcode, markdown, text/],
      [{ format: 3 }, /“format”/],
      [{ lang: "de" }, /“de”.*en, ru/],
      ...[0, 3, 1.5, "last", NaN].map((round) => [{ round }, /from 1 to 2/]),
      ...[0, 199, 100_001, "long"].map((length) => [{ length }, /“length”.*200 to 100,000/]),
      [{ actor: "Actor.nobody" }, /“actor”/],
      [{ actor: "g" }, /“actor”/],
      [{ actor: table.uuids.g, round: "all" }, /one round/],
      [{ card: "nothing" }, /not a Junk Horizon card/],
      [{ card: table.lastCard(), round: 1 }, /“round”/],
      [{ combat: "nothing" }, /not started/],
    ];
    for (const [options, reason] of refusals) await expect(postOf(table.gm, options)).rejects.toThrow(reason);
    await expect(postOf(table.alice, { round: 9, lang: "en" })).rejects.toThrow(/от 1 до 2/);
  });

  test("works before any battle, after one has ended, and for what is done after that", async () => {
    const empty = await setTable(FIREFIGHT, GM_ALONE);
    expect(await postOf(empty.gm)).toBe("There is nothing to tell yet.");
    await expect(postOf(empty.gm, { round: 1 })).rejects.toThrow(/No battle/);

    const table = await twoRounds();
    await settled(table, table.combat.delete());
    expect(await postOf(table.alice)).toMatch(/Round 2[^]*The battle is over[^]*A \. .* B/);
    await table.shoot(table.gm, 3);
    expect([woundsIn(await postOf(table.alice)), woundsIn(await postOf(table.alice, { round: "all" }))]).toEqual([
      [3],
      [1, 2],
    ]);
  });

  test("keeps a restarted combat, and one on a second scene, apart", async () => {
    const table = await twoRounds({ ...FIREFIGHT, x: { role: "winx" } });
    const { gm, combat } = table;
    const scene = await gm.window.Scene.create({ name: "Cellar" });
    const [token] = await scene.createEmbeddedDocuments("Token", [(await table.bases.x.getTokenDocument()).toObject()]);
    await table.actor("x").update({ ownership: { [table.world.userId("alice")]: 3 } });
    const combatants = [{ tokenId: token.id, sceneId: scene.id, actorId: token.actorId, initiative: 1 }];
    const other = await gm.window.Combat.create({ scene: scene.id, combatants });
    await settled(table, other.startCombat());
    await settled(table, gm.game.system.api.act(token, "aim"));
    expect(storyIn(await postOf(gm, { combat: other }))).toEqual(["x takes aim."]);
    expect(await postOf(gm, { combat: combat.uuid, round: "all" })).not.toContain("x takes aim");

    await settled(table, combat.update({ round: 0, turn: null }));
    await settled(table, combat.startCombat());
    await table.shoot(gm, 4);
    expect(woundsIn(await postOf(gm, { combat, round: "all" }))).toEqual([4]);
  });

  test("numbers a player's namesakes as their cards do", async () => {
    const scout = { ...FIREFIGHT.g, linked: false, token: { name: "Scout" } };
    const table = await setTable({ g: scout, h: { ...scout, twinOf: "g", at: [0, 2] } }, ALICE);
    await table.act(table.alice, "h", "aim");
    await table.act(table.alice, "g", "aim");
    await table.act(table.alice, "h", "drop", { with: "lasgun" });
    expect(storyIn(await postOf(table.gm)).join(" ")).toMatch(
      /^Scout #2 takes aim\. Scout #1 takes aim.* Scout #2 drops/,
    );
  });

  test("tells namesakes apart, and still names a token that has been deleted", async () => {
    const ork = { role: "winx", linked: false, token: { name: "Ork" } };
    const table = await setTable(
      { g: FIREFIGHT.g, w: { ...ork, at: [8, 0] }, v: { ...ork, twinOf: "w", at: [8, 2] } },
      ALICE,
    );
    await table.startCombat(["v", "g", "w"]);
    await table.act(table.gm, "v", "aim");
    await table.turn(table.gm);
    await table.shoot(table.alice, 3);
    const story = storyIn(await postOf(table.gm));
    expect(story).toEqual(["Ork #2 takes aim.", expect.stringContaining("at Ork #1 and hits")]);
    for (const name of ["v", "w"]) await settled(table, table.token(name).delete());
    expect(storyIn(await postOf(table.alice))).toEqual(story);
  });
});

const open = closingWorlds();

test.each(readRecords())("every public card of the world saved by $release can be posted", async ({ saved }) => {
  const gm = await (await open({ version: 14, saved })).join("gm");
  const cards = gm.game.messages.filter(
    ({ type, system, whisper }) => type === "action" && system.status !== "undone" && !whisper.length,
  );
  expect(cards.length).toBeGreaterThan(5);
  for (const lang of ["en", "ru"]) {
    const texts = await Promise.all(cards.map((card) => postOf(gm, { card, lang }).catch(({ message }) => message)));
    for (const text of [...texts, await postOf(gm, { lang })])
      expect(text).not.toMatch(/JH\.|undefined|NaN|[{}]|“”|«»|^$/);
  }
});
