import { ALL } from "../tiers.js";
import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";

const MANY = 5000;
const MOST_TABS = 80;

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

/** Reaches it as a keyboard user would, and fails if Tab never gets there. */
async function tabTo(locator, key = "Tab") {
  await expect(locator).toBeVisible();
  const isFocused = () => locator.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < MOST_TABS && !(await isFocused()); presses++)
    await locator.page().keyboard.press(key);
  await expect(locator).toBeFocused();
}

test("a character is built and equipped with the keyboard alone", async ({ sit }) => {
  const gm = await sit("gm");
  const { keyboard } = gm.page;
  const builder = gm.page.locator(".jh-builder");
  const choose = async (selector, key) => {
    const button = builder.locator(selector);
    await tabTo(button, key);
    await keyboard.press("Space");
    await expect(button).toHaveAttribute("aria-pressed", "true");
    await expect(button).toBeFocused();
  };
  await gm.sidebar("actors");
  await gm.page.locator('[data-jh-open="builder"]').press("Enter");
  await expect(builder.locator('[name="name"]')).toBeFocused();
  await keyboard.type("Gale");
  await choose('[data-identifier="pegasus"]');
  await tabTo(builder.locator(".jh-next"));
  await keyboard.press("Enter");
  await expect(builder.locator('.jh-next[data-step="kit"]')).toBeFocused();
  await keyboard.press("Enter");
  await expect(builder.locator(".jh-build-page")).toBeFocused();
  await choose('[data-identifier="laspistol"] > button');
  await tabTo(builder.locator('[data-action="finish"]'));
  await keyboard.press("Enter");
  await expect(gm.sheet.locator("[name=name]")).toHaveValue("Gale");

  await gm.sheet.locator('[data-action="browse"][data-kind="weapon"]').press("Enter");
  const browser = gm.page.locator(".jh-browser");
  await expect(browser.locator('[name="text"]')).toBeFocused();
  await keyboard.type("knife");
  await keyboard.press("Enter");
  await expect(gm.sheet.locator(".jh-row b", { hasText: /^(Laspistol|Knife)$/ })).toHaveCount(2);
  await tabTo(browser.locator('[name="usable"]'));
  await keyboard.press("Space");
  await expect(browser.locator('[name="usable"]')).not.toBeChecked();
  await tabTo(browser.locator('button[data-column="damage"]'));
  await keyboard.press("Enter");
  await expect(browser.locator('[aria-sort="ascending"] button[data-column="damage"]')).toBeFocused();
});

for (const [lang, theme] of [
  ["en", "light"],
  ["ru", "dark"],
]) {
  test(`the browser and each step of the builder pass axe (${lang}, ${theme})`, async ({ sit }) => {
    test.skip(!ALL && lang === "en", "One language is enough for the quick tier");
    const gm = await sit("gm", { lang, theme });
    const { page } = gm;
    const browser = page.locator(".jh-browser");
    await gm.sheet.locator('[data-action="browse"][data-kind="weapon"]').click();
    await browser.locator('[name="usable"]').click();
    await expect(browser.locator(".jh-preview .jh-trouble")).toBeVisible();
    await expectAccessible(page, ".jh-browser > .window-content");
    await browser.locator('[name="text"]').fill("no such thing");
    await expect(browser.locator(".jh-nothing")).toBeVisible();
    await expectAccessible(page, ".jh-browser > .window-content");
    await browser.locator('[data-action="close"]').click();

    await gm.sidebar("actors");
    await page.locator('[data-jh-open="builder"]').click();
    const builder = page.locator(".jh-builder");
    const check = async (step, pick) => {
      await builder.locator(`.jh-build-steps [data-step="${step}"]`).click();
      await expect(builder.locator("[aria-current]")).toHaveAttribute("data-step", step);
      await builder.locator(pick).click();
      await expect(builder.locator(`${pick}[aria-pressed="false"]`)).toHaveCount(0);
      await expectAccessible(page, ".jh-builder > .window-content");
    };
    await check("class", '[data-identifier="specialist"]');
    await check("abilities", '[data-value="sniper"]');
    await check("kit", '[data-identifier="laspistol"] > button');
    await builder.locator('[data-value="horizon"]').click();
    await check("archetype", '[data-identifier="soldier"]');
    await check("points", '[data-id="wits"][data-by="-1"]');
    await check("gifts", '[data-identifier="soft-tread"] > button');
  });
}
