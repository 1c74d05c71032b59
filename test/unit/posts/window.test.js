import { expect, test, vi } from "vitest";
import { windowOf } from "../apps/windows.js";
import { ALICE, settled, step } from "../messy/common.js";
import { FIREFIGHT, inBothVersions, warningsOf } from "../play/table.js";
import { postOf } from "./battles.js";

inBothVersions("Copy as a post", (setTable) => {
  async function begin(cast = FIREFIGHT) {
    const table = await setTable(cast, ALICE);
    const combat = await table.startCombat();
    const card = await table.shoot(table.alice, 3);
    const page = windowOf(table, table.alice, ".jh-post-window");
    const soon = (check) => vi.waitFor(() => table.world.settle().then(check), { timeout: 10_000 });
    const parts = () => page.all("textarea").map(({ value }) => value);
    const chosen = () => page.find("select").selectedOptions[0].textContent;
    async function open(element, title) {
      await table.click(element);
      await soon(() => expect(chosen()).toBe(title));
    }
    const onCard = async ({ id }) => (await table.alice.renderMessage(id)).querySelector("[data-jh-post]");
    return { table, alice: table.alice, combat, card, page, soon, parts, open, onCard };
  }

  test("opens from a card, follows the table, and copies what it shows", async () => {
    const { table, alice, card, page, soon, parts, open, onCard } = await begin();
    await open(await onCard(card), "This card");
    expect(page.texts("option")).toEqual(["This card", "The whole battle", "Round 1", "Round 1: g"]);
    expect(parts()).toEqual([expect.stringMatching(/3 wounds\. \(Not applied yet\.\)\n\n\[spoiler=Dice\]/)]);
    await step(table, table.gm, "apply", card);
    await soon(() => expect(parts()[0]).not.toContain("Not applied"));
    await page.click('[data-action="copy"]');
    expect([alice.clipboard, warningsOf(alice)]).toEqual([parts()[0], ["The post is copied."]]);
    await step(table, table.gm, "undo", card);
    await soon(() => expect([parts(), page.text(".jh-trouble")]).toEqual([[], expect.stringContaining("undone")]));
  });

  test("splits at a typed length, says what is wrong with a bad one, and remembers the choices", async () => {
    const { table, alice, page, soon, parts, open } = await begin();
    const button = async (client) => (await client.renderTracker()).querySelector('[data-jh-open="post"]');
    await open(await button(alice), "Round 1");
    await page.click('[value="markdown"]');
    await page.click('[value="ru"]');
    for (const typed of ["20", "1 2", "many"]) {
      await page.type("length", typed);
      await soon(() =>
        expect(page.text(".jh-trouble")).toMatch(`“${typed}” is not a length. Give a whole number from 200 to 100,000`),
      );
    }
    for (const typed of ["2 000", "2,000", " 2000 "]) {
      await page.choose("length", typed);
      await soon(() => expect(alice.game.settings.get("junk-horizon", "postOptions").length).toBe(2000));
      await page.choose("length", "");
    }
    await page.choose("length", "250");
    const expected = [...(await postOf(alice, { format: "markdown", lang: "ru", length: 250 }))];
    await soon(() => expect(parts()).toEqual(expected));
    await page.click('[data-index="1"]');
    expect([alice.clipboard, page.texts(".jh-copied h2")]).toEqual([expected[1], [`Part 2 of ${expected.length}`]]);

    await alice.disconnect();
    const again = await table.join("alice");
    await table.click(await button(again));
    const reopened = windowOf(table, again, ".jh-post-window");
    await soon(() => expect(reopened.all("textarea").map(({ value }) => value)).toEqual(expected));
  });

  test("opens on a combatant's last turn from its row, and on the whole battle once that has ended", async () => {
    const { table, alice, combat, page, soon, parts, open, onCard } = await begin({
      ...FIREFIGHT,
      w: { ...FIREFIGHT.w, linked: false },
    });
    await table.turn(table.gm, "nextRound");
    const tracker = await alice.renderTracker();
    await soon(() => expect(tracker.querySelectorAll(".jh-post-turn")).toHaveLength(2));
    await open(tracker.querySelector(".jh-post-turn"), "Round 1: g");
    expect(parts()[0]).toContain("g fires the Lasgun");

    await step(table, table.gm, "apply", await table.act(table.gm, null, "damage", { target: "w", amount: 99 }));
    await settled(table, combat.delete());
    await open((await alice.renderTracker()).querySelector('[data-jh-open="post"]'), "The whole battle");
    await page.choose("source", "1");
    await open(await onCard(alice.game.messages.find(({ system }) => system.action === "loot")), "The whole battle");
    expect(parts()[0]).toMatch(/Round 1[^]*Round 2[^]*w dies[^]*w leaves behind/);
  });
});
