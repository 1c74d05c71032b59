import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.js";

/** Window frames are Foundry's, so selectors name what is inside them. */
export async function expectAccessible(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
