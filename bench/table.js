// A user's tab in Chromium, on the stand-in host.
import path from "node:path";
import { chromium } from "@playwright/test";
import playwrightConfig from "../playwright.config.js";
import { serve } from "../test/host/serve.js";

let browser;

export const openBrowser = async () => (browser ??= await chromium.launch(playwrightConfig.use.launchOptions));
export const closeBrowser = async () => browser?.close();

async function sit(page, url, user) {
  await page.goto(`${url}?user=${user}`);
  await page.locator("body[data-ready]").waitFor({ timeout: 300_000 });
}

/**
 * Calls `body({ page, devtools, scripts, label })`. `scripts` are the system's own that the page has fetched so far.
 * A player has the GM online in another tab. `system` is the folder of a build other than today's, and `label` names
 * the tab's profiles.
 */
export async function atTable(saved, body, { user = "gm", system, label = user } = {}) {
  const { url, close } = await serve({ seed: 1, skirmish: false, saved, system });
  const context = await (await openBrowser()).newContext({ viewport: { width: 1600, height: 900 } });
  try {
    if (user !== "gm") await sit(await context.newPage(), url, "gm");
    const page = await context.newPage();
    const scripts = new Set();
    page.on("request", (request) => {
      const [, file] = /\/systems\/junk-horizon\/(.*\.mjs)/.exec(request.url()) ?? [];
      if (file) scripts.add(file);
    });
    await page.addInitScript({ path: path.join(import.meta.dirname, "in-page.js") });
    await sit(page, url, user);
    await page.evaluate(() => window.bench.rest());
    const result = await body({ page, label, scripts, devtools: await context.newCDPSession(page) });
    const [error] = await page.evaluate(() => window.host.errors.map(String));
    if (error) throw new Error(`The page reported: ${error}`);
    return result;
  } finally {
    await context.close();
    await close();
  }
}

/** Calls `body` with two tables that are open at once. Each is given as `{ saved, ...options of atTable }`. */
export const atTwoTables = (first, second, body) =>
  atTable(first.saved, (one) => atTable(second.saved, (other) => body([one, other]), second), first);
