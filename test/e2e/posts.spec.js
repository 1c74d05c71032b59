import { expectAccessible } from "./axe.js";
import { expect, inBothVersions } from "./fixtures.js";

inBothVersions("a player copies a round in Russian, in parts, by keyboard", async ({ sit }) => {
  const gm = await sit("gm");
  await gm.page.evaluate(async () => {
    const { id: sceneId, tokens } = game.scenes.active;
    const fighters = ["Guardsman", "Winx"].map((name) => tokens.find((token) => token.name === name));
    const combatants = fighters.map(({ id, actorId }, n) => ({ tokenId: id, sceneId, actorId, initiative: 2 - n }));
    await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
    const dice = { check: [1], damage: [4], cover: [10] };
    await game.system.api.apply(
      await game.system.api.act(fighters[0], "attack", { with: "lasgun", target: fighters[1], dice }),
    );
  });

  const alice = await sit("alice", { viewport: { width: 1366, height: 768 } });
  const { page } = alice;
  const post = page.locator(".jh-post-window");
  const parts = post.locator("textarea");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await alice.click(alice.card.getByRole("button", { name: "Copy as a post" }));
  await expect(parts).toHaveValue(/^Guardsman fires the Lasgun at Winx and hits: \d wounds\./);

  await post.getByLabel("What to copy").selectOption("Round 1");
  await post.getByLabel("English").press("ArrowRight");
  await post.getByLabel("Split at").pressSequentially("300");
  await expect(parts.first()).toHaveValue(/^\(1\/\d\)\n\n\[b\]\[u\]Раунд 1[^]*Winx получает \d ран/);
  await expect(post.getByLabel("Split at")).toBeFocused();
  await expectAccessible(page, ".jh-post-window .window-content");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(await parts.first().inputValue());
});
