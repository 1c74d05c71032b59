import { expect, test } from "vitest";
import { actAll, hitting, SQUAD } from "../groups/squad.js";
import { ALICE, GM_ALONE, settled, sixes, step, SYSTEM_ID } from "../messy/common.js";
import { onParty } from "../party/common.js";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { HORIZON, postOf, storyIn } from "./battles.js";
import { asRead, LIVE, markdownIn, tagsIn } from "./markup.js";

const LURKER = { role: "witch", linked: false, kit: ["laspistol"], at: [4, 2] };
const HIT = { dice: { check: [1], damage: [5] }, override: true };

inBothVersions("a post holds only what every player may see", (setTable) => {
  /** The GM's post, which must be the player's too. */
  async function shared(table, options) {
    const text = await postOf(table.gm, { round: "all", ...options });
    expect(await postOf(table.alice, { round: "all", ...options })).toBe(text);
    return text;
  }
  const hide = (table, name, hidden = true) => settled(table, table.token(name).update({ hidden }));

  test("a creature that was hidden then stays unnamed, and one that is hidden now becomes so", async () => {
    const table = await setTable({ ...FIREFIGHT, Secret: LURKER }, ALICE);
    await hide(table, "Secret");
    await table.startCombat();
    await table.act(table.gm, "Secret", "aim", { override: true });
    await step(
      table,
      table.gm,
      "apply",
      await table.act(table.gm, "Secret", "attack", { with: "laspistol", target: "g", ...HIT }),
    );
    const unnamed = expect.stringMatching(/^Someone fires the Laspistol at g and hits: \d wounds\.$/);
    expect(await shared(table)).not.toContain("Secret");
    await hide(table, "Secret", false);
    await table.act(table.alice, "g", "attack", { with: "lasgun", target: "Secret", ...HIT });
    expect(storyIn(await shared(table))).toEqual([
      "── Round 1 ──",
      unnamed,
      expect.stringContaining("at Secret and hits"),
    ]);
    await hide(table, "Secret");
    expect(await shared(table)).not.toContain("Secret");
    expect(await shared(table, { round: 1, actor: table.uuids.Secret })).not.toMatch(/Secret|Laspistol/);
  });

  test("a hidden member of a group, and a hidden victim of a blast", async () => {
    const cast = { ...SQUAD, Secret: { twinOf: "g1", at: [3, 3] }, w: { ...SQUAD.w, kit: ["frag-grenade"] } };
    const table = await setTable(cast, ALICE);
    await hide(table, "Secret");
    await table.startCombat();
    await actAll(table, ["g1", "Secret"], "attack", { with: "lasgun", target: "w", dice: hitting(1), override: true });
    const blast = await table.act(table.gm, "w", "attack", {
      with: "frag-grenade",
      target: "g1",
      dice: hitting(9),
      override: true,
    });
    await step(table, table.gm, "apply", blast);
    expect(table.wounds("Secret")).toBeGreaterThan(0);
    const text = await shared(table);
    expect(text).toMatch(/Someone fires the Lasgun[^]*g1 takes \d+ wounds/);
    expect(text).not.toContain("Secret");
  });

  test.each(["gm", "blind", "self"])("a roll in the mode %s is left out", async (mode) => {
    const table = await setTable(FIREFIGHT, ALICE);
    await table.startCombat();
    const card = await table.shoot(table.alice, 3, { mode });
    expect(await shared(table)).not.toMatch(/Lasgun|Dice/);
    await expect(postOf(table.gm, { card: card.id })).rejects.toThrow(/Not every player/);
  });

  test.each(["gm", "blind"])("a requested roll with the secrecy %s has no results", async (secrecy) => {
    const table = await setTable(HORIZON, ALICE);
    await table.startCombat();
    const card = await onParty(table, "request-roll", ["Nika", "Omar"], { skill: "observation", mode: secrecy });
    await step(table, table.gm, "respond", card, card.system.prompts[0].id, { dice: sixes });
    const text = await shared(table, { round: 1 });
    expect(storyIn(text)).toEqual(["The GM asks Nika and Omar to roll Observation. The results are secret."]);
    expect(text).not.toContain("Dice");
  });

  test("with hideNumbers, enemies' sums and health are left out, and the wounds stay", async () => {
    const table = await setTable(FIREFIGHT, ALICE);
    await table.startCombat();
    await step(table, table.gm, "apply", await table.shoot(table.alice, 3));
    await table.act(table.gm, "w", "attack", { with: "fairy-wand", target: "g", ...HIT });
    const NUMBERS = [/Hit on w.*Endurance/, /Fairy Wand:.*Combat/, /w: .*10 of 13/];
    for (const pattern of NUMBERS) expect(await shared(table)).toMatch(pattern);
    await settled(table, table.gm.game.settings.set(SYSTEM_ID, "hideNumbers", true));
    for (const pattern of NUMBERS) expect(await shared(table)).not.toMatch(pattern);
    expect(await shared(table)).toMatch(/hits: 3 wounds[^]*Lasgun: 1d10 \(3\) −5 Combat/);
  });

  test("names of actors and items make no markup in a whole post", async () => {
    const [shooter, victim] = ["[url=a.com]@here[/url] ||", "```\n<b>*a*</b> www.a.com :x:"];
    const table = await setTable(FIREFIGHT, GM_ALONE);
    await table.startCombat();
    const posts = async () => Promise.all(["bbcode", "markdown", "text"].map((format) => postOf(table.gm, { format })));
    const card = await table.shoot(table.gm, 3);
    const plain = await posts();
    await step(table, table.gm, "undo", card);
    await table.item("g", "lasgun").update({ name: "[/spoiler]_#gun_" });
    for (const [id, name] of Object.entries({ g: shooter, w: victim })) {
      await table.actor(id).update({ name });
      await table.token(id).update({ name });
    }
    await table.shoot(table.gm, 3);
    const [bbcode, markdown, text] = await posts();
    expect([tagsIn(bbcode), markdownIn(markdown)]).toEqual([tagsIn(plain[0]), markdownIn(plain[1])]);
    expect(text).not.toMatch(LIVE);
    expect(asRead(text)).toContain(asRead(`${shooter} fires the [/spoiler]_#gun_ at ${victim} and hits`));
  });
});
