import { expect } from "./fixtures.js";

/** Gives a function that changes one control of the sheet, and waits for the redraw that saving it brings. */
export const changerOf = (sheet) => async (name, value) => {
  const control = sheet.locator(`[name="${name}"]`);
  const old = await control.elementHandle();
  if (await control.evaluate((element) => element.matches("select"))) await control.selectOption(value);
  else await control.fill(value).then(() => control.blur());
  await expect.poll(() => old.evaluate((element) => element.isConnected)).toBe(false);
};
