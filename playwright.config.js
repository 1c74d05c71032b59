import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/bootstrap/chromium.js";

// Chromium otherwise loads two pages of its address bar beside each of ours, which costs as much as the table does.
// This switch replaces Playwright's own, so the second line repeats those of its features that bear on these tests.
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
];

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "*.spec.js",
  // Each test has a table of its own, on a port of its own.
  fullyParallel: true,
  workers: Math.min(4, availableParallelism()),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // The snapshots are text, and the same on every system.
  snapshotPathTemplate: "{testDir}/snapshots/{arg}{ext}",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    browserName: "chromium",
    actionTimeout: 40_000,
    screenshot: "only-on-failure",
    launchOptions: {
      // When none is found, Playwright uses the one that it installed itself.
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        "--disable-gpu",
        `--disable-features=${UNWANTED_FEATURES.join()}`,
      ],
    },
  },
});
