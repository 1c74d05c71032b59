/** Returns what it adds to the public API. */
export function registerUpgrades() {
  return {};
}
