// Retakes the README's pictures: `npm run build`, then `node test/e2e/picture.js`.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/bootstrap/chromium.js";
import { serve } from "../host/serve.js";

const LASGUN = { en: "Lasgun", ru: "Лазган" };
const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
const browser = await chromium.launch({ executablePath: findChromium(), args });

for (const [lang, lasgun] of Object.entries(LASGUN)) {
  const { url, close } = await serve({ seed: 1 });
  const page = await browser.newPage({ viewport: { width: 1720, height: 820 } });
  await page.goto(`${url}?user=gm&lang=${lang}&theme=dark`);
  const burstAt = async (name) => {
    await page.click(`[data-token-name="${name}"] [data-action="target"]`);
    await page.locator(".jh-use", { hasText: lasgun }).click();
    await page.click('.jh-dialog [value="burst"]');
  };
  await burstAt("Witch");
  await page.evaluate(() => window.host.rig(10, 5, 8, 3, 6, 9));
  await page.click(".jh-dialog [type=submit]");
  await page.click('[data-card="apply"]');
  await page.waitForSelector('[data-status="applied"]');
  await burstAt("Winx");
  await page.waitForSelector(".jh-modifiers");
  await page.evaluate(() => window.host.apps.at(-1).setPosition({ left: 552, top: 150 }));
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/images/firefight.${lang}.png`, import.meta.url)) });
  await page.close();
  await close();
}
await browser.close();
