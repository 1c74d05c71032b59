import { DATA_FORMAT } from "../../data/upgrade/format";
import { SYSTEM_ID } from "../../foundry/system";

// A world is upgraded in parts: its collections, each scene and each pack. A setting lists the parts that are done.

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

export const WHOLE_WORLD = "world";

const entryFor = (part: string): string => `${DATA_FORMAT}:${part}`;
const entries = (): string[] => game.settings.get(SYSTEM_ID, "upgraded");

/** Nothing is older than format 1. */
export const isUpgraded = (part: string): boolean => DATA_FORMAT === 1 || entries().includes(entryFor(part));

export async function markUpgraded(part: string): Promise<void> {
  const current = entries().filter((entry) => entry.startsWith(entryFor("")));
  await game.settings.set(SYSTEM_ID, "upgraded", [...current, entryFor(part)]);
}

/**
 * The system's own packs come with the release, and a locked one waits until it is unlocked. A packed scene's tokens
 * have their actors elsewhere, so they are upgraded when it is imported. All of these are read correctly meanwhile.
 */
export const packsToUpgrade = (): Pack[] =>
  game.packs.filter(
    (pack) =>
      !isUpgraded(pack.collection) &&
      ["Actor", "Item"].includes(pack.documentName) &&
      pack.metadata.packageType !== "system" &&
      !pack.locked,
  );
