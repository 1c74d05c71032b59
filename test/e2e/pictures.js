// Retakes the pictures in docs/images: `npm run pictures`, or `npm run pictures -- ship builder` for some.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/bootstrap/chromium.js";
import { serve } from "../host/serve.js";
import { eightGuardsmen } from "./plan-scenes.js";

const BOTH = ["en", "ru"];
const SMALL = { width: 1366, height: 768 };
const WIDE = { width: 1280, height: 840 };

async function importStarter(page) {
  await page.click('.jh-welcome [data-welcome="import"]');
  await page.evaluate(() => {
    window.starter = (id) => game.actors.find(({ system }) => system.identifier === id);
  });
  await page.waitForFunction(() => window.host.notifications.some(({ type }) => type === "info"));
}

const place = (page, position) => page.evaluate((to) => void window.host.apps.at(-1).setPosition(to), position);

/** Closes the sheet, and puts the skirmish above the bar, with the guardsman selected. */
async function clearMap(page, grid = {}) {
  await page.click('.jh-character [data-action="close"]');
  await page.evaluate(async (changes) => {
    const scene = game.scenes.current;
    await scene.update({ grid: changes });
    const cells = {
      Guardsman: [2, 4],
      Inquisitor: [5, 5],
      Bushes: [3, 7],
      Winx: [8, 3],
      Witch: [11, 5],
      Tree: [10, 5],
    };
    for (const [name, [j, i]] of Object.entries({ ...cells, "Earth Pony": [9, 7], "House Wall": [4, 1] }))
      await scene.tokens.getName(name).update(scene.grid.getTopLeftPoint({ i, j }));
    window.host.control(scene.tokens.getName("Guardsman"));
  }, grid);
}

async function arm(page, weapon) {
  await page.locator('.jh-entry[data-use="attack"]').nth(weapon).click();
  await page.waitForSelector('[data-overlay="aim"] button');
}

/** Each sets its scene, and gives the selector of what to take, or nothing for the whole page. */
const PICTURES = {
  map: {
    langs: BOTH,
    skirmish: true,
    viewport: SMALL,
    async stage(page) {
      await clearMap(page);
      await page.evaluate(() => window.host.rig(10, 2, 9, 8));
      await arm(page, 0);
      await page.click('[data-overlay="aim"] button');
      await page.click('#sidebar [data-card="apply"]');
      await page.waitForSelector('[data-status="applied"]');
      await page.waitForSelector(".table-scrolling-text", { state: "detached" });
      await arm(page, 0);
      await page.click('.jh-switch[data-value="burst"]');
    },
  },

  grenade: {
    langs: BOTH,
    skirmish: true,
    viewport: SMALL,
    async stage(page) {
      await clearMap(page, { type: 2 });
      await arm(page, 1);
      await page.evaluate(() => window.host.pointAt(game.scenes.current.grid.getCenterPoint({ i: 4, j: 8 })));
    },
  },

  plan: {
    langs: BOTH,
    skirmish: true,
    viewport: SMALL,
    async stage(page) {
      await page.click('.jh-character [data-action="close"]');
      await page.evaluate(eightGuardsmen);
      await page.click('[data-sidebar-tab="combat"]');
      await page.click('[data-jh-open="plan"]');
      await page.waitForSelector('[data-overlay="plan"] .jh-map-label');
    },
  },

  forecast: {
    langs: BOTH,
    viewport: SMALL,
    async stage(page) {
      await importStarter(page);
      await page.click('[data-sidebar-tab="combat"]');
      await page.click('[data-jh-open="forecast"]');
      await page.waitForFunction(() => document.querySelector(".jh-runs progress")?.value >= 100, null, { timeout: 0 });
      await page.locator('[data-side="equestria"] [data-by="1"]').first().click();
      await page.waitForSelector(".jh-moved");
      await page.waitForFunction(() => document.querySelector(".jh-runs progress").value >= 100, null, { timeout: 0 });
      return ".jh-forecast-window";
    },
  },

  firefight: {
    langs: BOTH,
    skirmish: true,
    viewport: { width: 1720, height: 820 },
    async stage(page, lang) {
      const burstAt = async (name) => {
        await page.click(`[data-token-name="${name}"] [data-action="target"]`);
        await page.locator(".jh-use", { hasText: { en: "Lasgun", ru: "Лазган" }[lang] }).click();
        await page.click('.jh-dialog [value="burst"]');
      };
      await burstAt("Witch");
      await page.evaluate(() => window.host.rig(10, 5, 8, 3, 6, 9));
      await page.click(".jh-dialog [type=submit]");
      await page.click('[data-card="apply"]');
      await page.waitForSelector('[data-status="applied"]');
      await burstAt("Winx");
      await page.waitForSelector(".jh-modifiers");
    },
  },

  starter: { langs: BOTH, stage: importStarter },

  builder: {
    langs: BOTH,
    async stage(page) {
      await page.click('[data-sidebar-tab="actors"]');
      await page.click('[data-jh-open="builder"]');
      await page.click('.jh-builder [data-identifier="battle-sister"]');
      return ".jh-builder";
    },
  },

  browser: {
    langs: BOTH,
    skirmish: true,
    async stage(page) {
      await page.click('[data-action="browse"][data-kind="weapon"]');
      await page.waitForSelector(".jh-browser .jh-preview h2");
      return ".jh-browser";
    },
  },

  horizon: {
    langs: BOTH,
    viewport: { width: 1500, height: 840 },
    async stage(page) {
      await importStarter(page);
      await page.evaluate(async () => {
        const [gunner, raider] = ["crew-gunner", "raider-gunman"].map(window.starter);
        await gunner.sheet.render({ force: true });
        window.host.rig(6, 6, 2, 6, 4, 6, 1, 3, 5, 2);
        const weapon = gunner.items.find(({ type, system }) => type === "arms" && system.range !== "close");
        await game.system.api.act(gunner, "attack", { with: weapon, target: raider, band: "short" });
      });
      await place(page, { left: 10, top: 50 });
      await page.click('.jh-darkness [data-action="fold"]');
      await page.waitForSelector(".jh-darkness .jh-body");
    },
  },

  ship: {
    langs: BOTH,
    async stage(page) {
      await importStarter(page);
      await page.evaluate(() =>
        window
          .starter("crew-ship")
          .sheet.render({ force: true })
          .then(() => {}),
      );
      return ".jh-ship";
    },
  },

  "self-check": {
    langs: ["en"],
    async stage(page) {
      await page.click('[data-sidebar-tab="settings"]');
      await page.click('[data-menu="junk-horizon.selfCheck"]');
      await page.click('.jh-self-check [data-action="start"]');
      await page.waitForSelector('.jh-self-check [data-action="copy"]', { timeout: 300_000 });
      return ".jh-self-check";
    },
  },
};

const wanted = process.argv.slice(2);
const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
const browser = await chromium.launch({ executablePath: findChromium(), args });

for (const [name, { langs, skirmish = false, viewport = WIDE, stage }] of Object.entries(PICTURES)) {
  for (const lang of wanted.length && !wanted.includes(name) ? [] : langs) {
    const { url, close } = await serve({ seed: 1, skirmish });
    const page = await browser.newPage({ viewport });
    await page.goto(`${url}?user=gm&lang=${lang}&theme=dark`);
    await page.waitForSelector("body[data-ready]");
    const selector = await stage(page, lang);
    await page.mouse.move(0, 0);
    await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
    const path = fileURLToPath(new URL(`../../docs/images/${name}.${lang}.png`, import.meta.url));
    await (selector ? page.locator(selector) : page).screenshot({ path, style: "#notifications { display: none }" });
    await page.close();
    await close();
  }
}
await browser.close();
