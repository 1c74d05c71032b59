import AxeBuilder from "@axe-core/playwright";
import { chatDrawn } from "./drawn.js";
import { expect } from "./fixtures.js";

/** Window frames are Foundry's, so selectors name what is inside them. */
export async function expectAccessible(page, selector) {
  await page.locator(selector).first().waitFor({ state: "attached" });
  await chatDrawn(page);
  // Every rule still runs. By default axe also describes each node that passes, and opens a second page to merge frames.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  const { violations } = await axe.include(selector).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
