import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

const MANY = 5000;

async function expectAccessible(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(`${selector} > .window-content`).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

async function openBrowser(seat) {
  await seat.sidebar("compendia");
  await seat.page.locator('[data-jh-open="browser"]').click();
  await expect(seat.page.locator('.jh-browser [name="text"]')).toBeFocused();
  return seat.page.locator(".jh-browser");
}

test.describe("with a module of 5,000 entries", () => {
  const documents = Array.from({ length: MANY }, (_, n) => ({ name: `Zapper ${n + 1}`, type: "weapon" }));
  test.use({
    version: 13,
    table: { modules: [{ id: "arsenal", packs: [{ name: "guns", type: "Item", documents }] }] },
  });

  test("the browser draws a window of rows, and is worked by keyboard and by dragging", async ({ sit }) => {
    const alice = await sit("alice");
    const { page, sheet } = alice;
    const browser = await openBrowser(alice);
    const rows = browser.locator("[data-uuid]");
    await page.keyboard.type("zapper");
    await expect(browser.locator(".jh-count")).toHaveText(`${MANY} entries`);
    expect(await rows.count()).toBeLessThan(100);

    await browser.locator(".jh-results").evaluate((grid) => (grid.scrollTop = grid.scrollHeight / 2));
    await expect(rows.filter({ hasText: "Zapper 2505" })).toBeInViewport();
    await browser.locator(".jh-results").focus();
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowUp");
    await expect(browser.locator('[aria-selected="true"]')).toContainText("Zapper 4999");
    await expect(browser.locator('[aria-selected="true"]')).toBeInViewport();
    await expect(browser.locator(".jh-preview h2")).toHaveText("Zapper 4999");
    await page.keyboard.press("Enter");
    await expect(sheet.locator(".jh-row", { hasText: "Zapper 4999" })).toHaveCount(1);
    await expect(browser.locator('[aria-selected="true"] .jh-held')).toBeInViewport();
    await expect(browser.locator(".jh-results")).toBeFocused();

    await browser.locator('[name="text"]').fill("катана");
    await rows.filter({ hasText: "Katana" }).dragTo(sheet, { targetPosition: { x: 30, y: 400 } });
    await expect(sheet.locator(".jh-row", { hasText: "Katana" })).toHaveCount(1);
    expect(await page.evaluate(() => game.packs.get("arsenal.guns").size)).toBeLessThan(10);
  });
});

for (const [lang, theme] of [
  ["en", "light"],
  ["ru", "dark"],
]) {
  test(`the browser and the builder pass axe, and keep the keyboard's place (${lang}, ${theme})`, async ({ sit }) => {
    const gm = await sit("gm", { lang, theme });
    const { page } = gm;
    const browser = page.locator(".jh-browser");
    await gm.sheet.locator('[data-action="browse"][data-kind="weapon"]').press("Enter");
    await browser.locator('[name="usable"]').press("Space");
    await expect(browser.locator(".jh-preview .jh-trouble")).toBeVisible();
    await expect(browser.locator('[name="usable"]')).toBeFocused();
    await expectAccessible(page, ".jh-browser");
    await browser.locator('[data-action="close"]').click();

    await gm.sidebar("actors");
    await page.locator('[data-jh-open="builder"]').press("Enter");
    const builder = page.locator(".jh-builder");
    const choose = async (selector) => {
      const button = builder.locator(selector);
      await button.press("Space");
      await expect(button).toHaveAttribute("aria-pressed", "true");
      await expect(button).toBeFocused();
    };
    await choose('[data-identifier="pegasus"]');
    await expectAccessible(page, ".jh-builder");
    await builder.locator(".jh-next").press("Enter");
    await expect(builder.locator('.jh-next[data-step="kit"]')).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(builder.locator(".jh-build-page")).toBeFocused();
    await choose('[data-identifier="laspistol"] > button');
    await expectAccessible(page, ".jh-builder");

    await choose('[data-value="horizon"]');
    await builder.locator('[data-identifier=""]').press("Enter");
    await builder.locator('[data-id="wits"][data-by="1"]').press("Enter");
    await expect(builder.locator('[data-rating="wits"] .jh-die')).toHaveText("4");
    await expectAccessible(page, ".jh-builder");
  });
}
