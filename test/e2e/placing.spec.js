import { boxOf } from "./drawn.js";
import { expect, inBothVersions } from "./fixtures.js";

inBothVersions(
  "the GM places eight guardsmen at a click, takes them back, and places them by keyboard",
  async ({ sit }) => {
    const gm = await sit("gm", { viewport: { width: 1366, height: 768 } });
    const { page } = gm;
    const browser = page.locator(".jh-browser");
    const placed = page.locator('[data-token-name^="Krieg Guardsman ("]');
    await gm.sidebar("actors");
    await page.locator('[data-jh-open="npcs"]').click();
    await browser.locator("[data-uuid]", { hasText: "Krieg Guardsman" }).click();
    await expect(browser.locator(".jh-preview h2")).toHaveText("Krieg Guardsman");
    await browser.locator("#jh-place-count").fill("8");

    await browser.locator("#jh-place-at").click();
    await expect(browser).toBeHidden();
    await page.keyboard.press("Escape");
    await expect(browser.locator("#jh-place-at")).toBeFocused();

    const distanceTo = async (token, x, y) => {
      const box = await boxOf(token);
      return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) / box.width;
    };
    await browser.locator("#jh-place-at").click();
    await expect(browser).toBeHidden();
    await page.mouse.move(700, 500, { steps: 2 });
    await expect(page.locator('[data-overlay="placing"] .jh-shape')).toHaveCount(8);
    await page.mouse.click(700, 500);
    await expect(placed).toHaveCount(8);
    expect(await distanceTo(placed.first(), 700, 500)).toBeLessThan(1.5);
    await expect(page.locator('[data-overlay="placing"]')).toHaveCount(0);

    await browser.locator("#jh-place-undo").click();
    await expect(placed).toHaveCount(0);

    await browser.locator("#jh-place-combat").check();
    await browser.locator("#jh-place-count").press("Enter");
    await expect(placed).toHaveCount(8);
    const board = await boxOf(page.locator("#board"));
    expect(await distanceTo(placed.first(), board.x + board.width / 2, board.y + board.height / 2)).toBeLessThan(1.5);
    await expect.poll(() => page.evaluate(() => game.combat?.combatants.size)).toBe(8);
  },
);
