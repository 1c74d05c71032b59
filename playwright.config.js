import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/bootstrap/chromium.js";

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "*.spec.js",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    browserName: "chromium",
    actionTimeout: 40_000,
    screenshot: "only-on-failure",
    launchOptions: {
      // When none is found, Playwright uses the one that it installed itself.
      executablePath: findChromium(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"],
    },
  },
});
