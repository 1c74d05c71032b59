import { ALL } from "../tiers.js";
import { expectAccessible } from "./axe.js";
import { expect, inBothVersions, test } from "./fixtures.js";
import { furnish, GALLERY_SIZE, openSheets, postCards, tile, turnTo } from "./gallery.js";

const CONTENT = ".junk-horizon > .window-content";
// axe can't judge text on a gradient. Under each of ours lies its lightest colour, which is the worst for white text.
const FLAT = ".junk-horizon * { background-image: none !important }";

const DIALOGS = {
  soldier: ['[data-do="attack"]', '[data-do="afflict"]'],
  fairy: ['[data-do="cast"]'],
  captain: ['[data-do="attack"]', '[data-do="roll"]', '[data-do="lifestyle"]'],
  ship: ['[data-do="fire"]'],
};

/** Whatever does something on a click, but that Tab passes by. */
const outOfReach = (selector) =>
  [...document.querySelectorAll(`${selector} :is([data-action], [data-card])`)]
    .filter(({ tabIndex }) => tabIndex < 0)
    .map(({ outerHTML }) => outerHTML);

test.describe("in an empty world", () => {
  test.use({ table: { skirmish: false } });

  for (const [lang, theme] of [
    ["ru", "light"],
    ["en", "dark"],
  ]) {
    test(`every sheet, dialog and card passes axe, with AA contrast (${lang}, ${theme})`, async ({ sit }) => {
      test.skip(!ALL && lang === "en", "One language is enough for the quick tier");
      const { page, dialog } = await sit("gm", { lang, theme });
      const inspect = async (selector) => {
        await expectAccessible(page, selector);
        expect(await page.evaluate(outOfReach, selector)).toEqual([]);
      };
      await page.setViewportSize(GALLERY_SIZE);
      await page.addStyleTag({ content: FLAT });
      await page.evaluate(furnish);

      for (const kind of ["Item", "Actor"]) {
        const types = await page.evaluate((name) => Object.keys(game.system.documentTypes[name]), kind);
        expect((await page.evaluate(openSheets, kind)).sort()).toEqual(types.sort());
        await page.evaluate(tile);
        let tab = 0;
        do await inspect(CONTENT);
        while (await page.evaluate(turnTo, ++tab));
      }

      for (const [role, buttons] of Object.entries(DIALOGS)) {
        const sheet = page.locator(`#${await page.evaluate((name) => window.gallery.cast[name].sheet.id, role)}`);
        for (const button of buttons) {
          await sheet.locator(button).first().dispatchEvent("click");
          await expect(dialog).toHaveCount(1);
          await page.evaluate(tile);
          await inspect(".jh-dialog > .window-content");
          await dialog.locator('[data-action="close"]').click();
          await expect(dialog).toHaveCount(0);
        }
      }

      await page.locator('.jh-darkness [data-action="fold"]').dispatchEvent("click");
      await page.evaluate(postCards);
      await inspect(".jh-card");
      await page.evaluate(() =>
        Promise.all(window.host.apps.filter((app) => "document" in app).map((app) => app.close())),
      );
      await inspect(".jh-darkness");
    });
  }
});

async function tabTo(page, control) {
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

inBothVersions("Tab walks a sheet while it saves, from a field to a button too", async ({ sit }) => {
  const { page, sheet } = await sit("alice");
  const { keyboard } = page;
  const saved = () => page.evaluate(() => [game.user.character.name, game.user.character.system.wounds]);
  const focused = () =>
    page.evaluate(() =>
      document.activeElement.outerHTML.match(/^<[^>]*>/)[0].replace(/ (value|data-keyboard-focus)="[^"]*"/g, ""),
    );
  const next = async (name, text, result) => {
    await sheet.locator(`[name="${name}"]`).focus();
    await keyboard.press("Tab");
    const neighbour = await focused();
    await keyboard.press("Shift+Tab");
    const drawn = await sheet.locator(".jh-header").elementHandle();
    await keyboard.type(text);
    await keyboard.press("Tab");
    await expect.poll(saved).toEqual(result);
    await expect.poll(() => drawn.evaluate(({ isConnected }) => isConnected)).toBe(false);
    expect(await focused()).toBe(neighbour);
  };
  await next("name", "Ada", ["Ada", 0]);
  await next("system.wounds", "3", ["Ada", 3]);

  const carry = sheet.locator("[data-item-id]", { hasText: "Lasgun" }).locator('[data-do="stow"], [data-do="draw"]');
  await tabTo(page, carry);
  await keyboard.press("Shift+Enter");
  await expect(carry).toHaveAttribute("data-do", "draw");
  await expect(carry).toBeFocused();
});

inBothVersions("a shot is rolled, applied and undone with the keyboard alone", async ({ sit }) => {
  const gm = await sit("gm");
  const { page, sheet, dialog, card } = gm;
  const { keyboard } = page;
  const goTo = async (pane) => {
    const hasFocus = () => pane.evaluate((element) => element.contains(document.activeElement));
    for (let presses = 0; presses < 4 && !(await hasFocus()); presses++) await keyboard.press("F6");
    expect(await hasFocus()).toBe(true);
  };
  const lasgun = sheet.locator(".jh-use", { hasText: "Lasgun" });

  await goTo(sheet);
  await tabTo(page, lasgun);
  await keyboard.press("Enter");
  await expect(dialog.locator("[type=submit]")).toBeFocused();
  const target = dialog.locator("[name=target]");
  for (let presses = 0; presses < 20 && !(await target.evaluate((box) => box === document.activeElement)); presses++)
    await keyboard.press("Shift+Tab");
  await keyboard.type("Winx");
  await expect(dialog.locator(".jh-odds")).toContainText("%");
  await tabTo(page, dialog.locator("[type=submit]"));
  await gm.rig(1, 8, 10);
  await keyboard.press("Enter");
  await expect(card).toHaveAttribute("data-status", "pending");
  await expect(lasgun).toBeFocused();

  await goTo(card);
  for (const [button, status] of Object.entries({ apply: "applied", undo: "undone" })) {
    await tabTo(page, card.locator(`[data-card="${button}"]`));
    await keyboard.press("Enter");
    await expect(card).toHaveAttribute("data-status", status);
    await expect(card).toBeFocused();
  }
  await goTo(sheet);
  await expect(lasgun).toBeFocused();
});
