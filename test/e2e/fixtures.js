import { test as base, expect } from "@playwright/test";
import { serve } from "../host/serve.js";
import { inTiers } from "../tiers.js";
import { boxOf, chatDrawn } from "./drawn.js";

/** One user's tab at the practice table. Whatever a test does, it does by clicking. */
class Seat {
  clicks = 0;

  constructor(page) {
    this.page = page;
    this.sheet = page.locator(".jh-character").last();
    this.dialog = page.locator(".jh-dialog");
    this.card = page.locator(".jh-card").last();
  }

  async click(locator, options) {
    this.clicks++;
    await locator.waitFor();
    await chatDrawn(this.page);
    await locator.click(options);
  }

  /** Waits until the newest card is paid for and drawn for good. */
  async paidFor() {
    await this.page.waitForFunction(() => game.messages.contents.at(-1)?.system.unpaid === false);
    await chatDrawn(this.page);
  }

  token(name) {
    return this.page.locator(`[data-token-name="${name}"]`);
  }

  bar(name) {
    return this.token(name).locator('[data-bar="bar1"]');
  }

  target(name) {
    return this.click(this.token(name).locator('[data-action="target"]'));
  }

  use(name, options) {
    return this.click(this.sheet.locator(".jh-use", { hasText: name }), options);
  }

  async action(id) {
    await this.click(this.sheet.locator('.jh-tabs [data-tab="actions"]'));
    await this.click(this.sheet.locator(`.jh-tiles [data-do="${id}"]`));
    await this.sheet.locator('.jh-tabs [data-tab="combat"]').dispatchEvent("click");
  }

  choose(name, value) {
    return this.click(this.dialog.locator(`[name="${name}"][value="${value}"]`));
  }

  /** Opens or closes a fold of the dialog: `modifiers`, `offsets`, or `barred-` and a field's name. */
  toggleFold(name) {
    return this.click(this.dialog.locator(`[data-fold="${name}"] > summary`));
  }

  /** Spends one step on an effect of the last card, or with "less" takes it back. */
  step(counter, step = "more") {
    return this.click(this.card.locator(`[data-counter="${counter}"] [data-step="${step}"]`));
  }

  rig(...d10s) {
    return this.page.evaluate((results) => window.host.rig(10, ...results), d10s);
  }

  /** Submits the dialog, with these faces on the next d10s, and waits for its card. */
  async roll(...d10s) {
    const cards = this.page.locator(".jh-card");
    const before = await cards.count();
    await this.rig(...d10s);
    await this.click(this.dialog.locator("[type=submit]"));
    await expect(this.dialog).toHaveCount(0);
    await expect(cards).toHaveCount(before + 1);
  }

  async press(button, status) {
    await this.click(this.card.locator(`[data-card="${button}"]`));
    if (status) await expect(this.card).toHaveAttribute("data-status", status);
  }

  /** Closes the tab, which must have met no error. */
  async leave() {
    expect(await this.page.evaluate(() => window.host.errors.map(String))).toEqual([]);
    await this.page.close({ runBeforeUnload: true });
  }

  sidebar(tab) {
    return this.click(this.page.locator(`[data-sidebar-tab="${tab}"]`));
  }

  /** Begins the skirmish from the tracker, with the Imperium first. Resolves to the tracker's rows. */
  async beginCombat() {
    const tracker = (action) => this.page.locator(`[data-panel="combat"] [data-action="${action}"]`).click();
    const fighters = this.page.locator("li.combatant");
    await this.sidebar("combat");
    await tracker("addTokens");
    await expect(fighters).toHaveCount(5);
    await this.rig(10, 9, 9, 5, 1);
    await tracker("rollAll");
    await expect(fighters).toHaveText([/Guardsman/, /Inquisitor/, /Winx/, /Witch/, /Earth Pony/]);
    await tracker("startCombat");
    return fighters;
  }

  /** An open sheet may hide the map, so any target is picked first. */
  async openSheet(name, target) {
    await this.sheet.locator('[data-action="close"]').click();
    await expect(this.sheet).toHaveCount(0);
    if (target) await this.target(target);
    await this.token(name).locator(".table-token-body").dblclick();
    await expect(this.sheet.locator("[name=name]")).toHaveValue(name);
  }

  async drag(name, east, south) {
    const box = await boxOf(this.token(name));
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + east * box.width, y + south * box.height, { steps: 4 });
    await this.page.mouse.up();
  }
}

export const test = base.extend({
  version: [14, { option: true }],
  /** More options for `serve`, like `{ skirmish: false }` for an empty world. */
  table: [{}, { option: true }],

  /** `await sit("alice")` opens a tab at a fresh table. The test fails on an error in any tab. */
  async sit({ browser, version, table }, use) {
    const { url, close } = await serve({ version, seed: 1, ...table });
    const pages = [];
    await use(async (user, { lang = "en", theme = "dark", viewport = { width: 1600, height: 900 } } = {}) => {
      const page = await (await browser.newContext({ viewport })).newPage();
      pages.push(page);
      await page.goto(`${url}?${new URLSearchParams({ user, lang, theme })}`);
      await page.locator("body[data-ready]").waitFor();
      return new Seat(page);
    });
    const errors = await Promise.all(
      pages.filter((page) => !page.isClosed()).map((page) => page.evaluate(() => window.host.errors.map(String))),
    );
    for (const page of pages) await page.context().close();
    await close();
    expect(errors.flat()).toEqual([]);
  },
});

/** Runs the test as each version of Foundry in this tier. */
export const inBothVersions = inTiers(({ versions, skip }, name, body) => {
  for (const version of versions) {
    test.describe(`as v${version}`, () => {
      test.use({ version });
      (skip ? test.skip : test)(name, body);
    });
  }
});

export { expect };
