import { expectAccessible } from "./axe.js";
import { expect, inBothVersions } from "./fixtures.js";

const SMALL = { width: 1366, height: 768 };

const newsOf = ({ page }) => page.locator("#jh-news");
const actingSide = ({ page }) => page.locator(".jh-side-heading[aria-current]");

async function closeNews(seat, ...expected) {
  for (const text of expected) await expect(newsOf(seat)).toContainText(text);
  await newsOf(seat).locator('[data-action="done"]').click();
  await expect.poll(() => seat.page.evaluate(() => !!game.user.flags["junk-horizon"]?.seen)).toBe(true);
}

async function attack(seat, weapon, ...d10s) {
  await seat.use(weapon);
  await seat.roll(...d10s);
}

async function queueApply(seat) {
  await seat.press("apply");
  await expect(seat.card.locator(".jh-queued")).toBeVisible();
}

async function sayDone(seat) {
  await seat.sheet.locator('[data-do="end-turn"]').click();
  await expect(seat.sheet.locator('[data-do="end-turn"]')).toHaveText(/Resume turn|Вернуть ход/);
}

async function closeSide(gm) {
  await gm.sidebar("combat");
  await actingSide(gm).getByRole("button", { name: "Close the side's turn" }).click();
  await expect(actingSide(gm)).toContainText("Imperium");
  await gm.sidebar("chat");
}

inBothVersions("a GM and two players who are never online together play two rounds, and post them", async ({ sit }) => {
  /** Each visit is from a new browser, and nobody else is online from its start to its end. */
  async function visit(user, play, options) {
    const seat = await sit(user, { viewport: SMALL, ...options });
    const online = () => seat.page.evaluate(() => game.users.filter(({ active }) => active).length);
    await expect.poll(online).toBe(1);
    await play(seat);
    expect(await online()).toBe(1);
    await seat.leave();
    await expect.poll(() => seat.page.isClosed()).toBe(true);
  }

  await visit("gm", async (gm) => {
    await gm.page.evaluate(() => game.settings.set("junk-horizon", "turnOrder", "sides"));
    await gm.beginCombat();
    await expect(actingSide(gm)).toContainText("Still to post: Guardsman, Inquisitor");
  });

  // Round 1. Bob is second in the tracker, and doesn't wait for Alice.
  await visit("bob", async (bob) => {
    await closeNews(bob, "It is your turn: Inquisitor.");
    await bob.action("aim");
    await bob.roll();
    await bob.target("Witch");
    await attack(bob, "Bolt Pistol", 6, 2, 9, 7);
    await queueApply(bob);
    await sayDone(bob);
  });

  await visit("alice", async (alice) => {
    await expect(newsOf(alice)).toContainText(/Inquisitor fires the Bolt Pistol at Witch.*Queued/);
    await newsOf(alice).getByRole("button", { name: "Standing answers" }).click();
    const standing = alice.page.locator("#jh-standing");
    await standing.getByLabel("Always resist").check();
    await expect
      .poll(() => alice.page.evaluate(() => !!game.user.character.flags["junk-horizon"]?.standing))
      .toBe(true);
    await expectAccessible(alice.page, "#jh-standing .window-content, #jh-news .window-content");
    await standing.locator('[data-action="close"]').click();
    await closeNews(alice);
    await alice.drag("Guardsman", 2, 0);
    await expect(alice.sheet.locator(".jh-turn")).toContainText("1 half action left");
    await alice.target("Winx");
    await alice.use("Lasgun");
    await alice.choose("maneuver", "point-blank");
    await alice.roll(8, 6);
    await queueApply(alice);
    await expect(alice.bar("Winx")).toHaveText("13/13");
    await sayDone(alice);
  });

  await visit("gm", async (gm) => {
    await closeNews(gm, "It is your turn: Winx, Witch, Earth Pony.", "Guardsman fires");
    await expect(gm.bar("Winx")).toHaveText("7/13");
    await expect(gm.bar("Witch")).toHaveText("10/13");
    await gm.openSheet("Witch", "Guardsman");
    await attack(gm, "Dragon", 2, 3, 9);
    await expect(gm.card).toContainText("A standing answer: Guardsman");
    await gm.press("apply", "applied");
    await gm.openSheet("Earth Pony", "Inquisitor");
    await gm.use("Hooves");
    await gm.choose("maneuver", "charge");
    await gm.roll(6, 3);
    await gm.press("apply", "applied");
    await gm.rig(4);
    await closeSide(gm);
    await expect(gm.card).toContainText("Round 2");
  });

  // Round 2. Alice thinks better of her first shot.
  await visit(
    "alice",
    async (alice) => {
      await closeNews(alice, "Раунд 2. Ваш ход: Guardsman.", "Witch");
      await alice.target("Witch");
      await attack(alice, "Лазган", 10);
      await alice.press("undo", "undone");
      await alice.target("Winx");
      await attack(alice, "Лазган", 2, 5);
      await queueApply(alice);
      await sayDone(alice);
    },
    { lang: "ru", theme: "light" },
  );

  await visit("bob", async (bob) => {
    await closeNews(bob, "It is your turn: Inquisitor.", "Earth Pony charges");
    await bob.target("Earth Pony");
    await attack(bob, "Chainsword", 1, 5, 2);
    await queueApply(bob);
    await sayDone(bob);
  });

  await visit("gm", async (gm) => {
    await closeNews(gm, "Round 2. It is your turn");
    await gm.openSheet("Winx", "Guardsman");
    await attack(gm, "Fairy Wand", 10);
    await gm.openSheet("Earth Pony", "Inquisitor");
    await attack(gm, "Hooves", 1, 1);
    await gm.press("apply", "applied");

    await gm.sidebar("combat");
    await gm.page.locator('[data-panel="combat"]').getByRole("button", { name: "Copy as a post" }).first().click();
    const post = gm.page.locator(".jh-post-window");
    const text = post.locator("textarea");
    await post.getByLabel("What to copy").selectOption("The whole battle");
    await expect(text).toHaveValue(/Round 1[^]*Round 2/);
    const english = await text.inputValue();
    await post.locator("label", { hasText: "Russian" }).click();
    await expect(text).toHaveValue(/Раунд 1[^]*Раунд 2/);
    expect(english).toMatchSnapshot("by-post-en.txt");
    expect(await text.inputValue()).toMatchSnapshot("by-post-ru.txt");
  });
});
