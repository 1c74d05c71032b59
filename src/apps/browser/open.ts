import type { BuildOptions } from "../builder/builder";
import type { BrowseOptions } from "./browser";

/** Opens the compendium browser. */
export async function browse(options: BrowseOptions = {}): Promise<void> {
  const { CompendiumBrowser } = await import("./browser");
  await CompendiumBrowser.open(options);
}

/** Opens the builder on an actor, or with none on a new character. */
export async function build(actor: Actor.Implementation | null = null, options: BuildOptions = {}): Promise<void> {
  const { CharacterBuilder } = await import("../builder/builder");
  await CharacterBuilder.open(actor, options);
}
