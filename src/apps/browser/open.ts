import type { BrowseOptions } from "./browser";

/** Opens the compendium browser. */
export async function browse(options: BrowseOptions = {}): Promise<void> {
  const { CompendiumBrowser } = await import("./browser");
  await CompendiumBrowser.open(options);
}
