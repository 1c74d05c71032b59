// A redraw replaces elements. One that falls between finding an element and using it loses a click, or measures nothing.
import { expect } from "@playwright/test";

/** Waits until the chat has drawn every change that the page knows of. A new card is drawn again once it is paid for. */
export const chatDrawn = (page) => expect(page.locator("#chat[data-drawing]")).toHaveCount(0);

/** What `read` makes of the element in the page. It reads again if the element was replaced meanwhile. */
export async function measure(locator, read) {
  let result;
  await expect(async () => {
    const element = await locator.elementHandle();
    result = await element.evaluate(read);
    expect(await element.isVisible()).toBe(true);
  }).toPass({ timeout: 20_000 });
  return result;
}

/** The element's place and size on the screen. */
export const boxOf = (locator) => measure(locator, (element) => element.getBoundingClientRect().toJSON());
