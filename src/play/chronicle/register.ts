import { isNewerWorld } from "../../data/upgrade/format";
import { UNLISTED_SETTING } from "../../foundry/settings";
import { flagsOf, SYSTEM_ID } from "../../foundry/system";
import { isActiveGM, leadsOrTakesOver } from "../../foundry/tabs";
import { asWriter } from "../writes/as-writer";
import { Superseded } from "../writes/write-log";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.chronicle": unknown[];
  }
}

async function keep(combat: Combat, isDeleted = false): Promise<void> {
  if (isNewerWorld() || !(isActiveGM() || (await leadsOrTakesOver()))) return;
  await asWriter(async () => (await import("./keeping")).keepChronicle(combat, isDeleted)).catch((error: unknown) => {
    if (!(error instanceof Superseded)) throw error;
  });
}

/** Runs at `init`, so that these hooks come before those that process a new round or the battle's end. */
export function registerChronicle(): void {
  game.settings.register(SYSTEM_ID, "chronicle", { ...UNLISTED_SETTING, type: Array, default: [] });
  // A change of the progress is also how a restart shows, and how rounds that passed with no GM online do.
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed || flagsOf(changed).progress) void keep(combat);
  });
  // The last GM may have dropped out between a round's end and its record.
  Hooks.once("ready", () => {
    for (const combat of game.combats) if (combat.round > 1) void keep(combat);
  });
  Hooks.on("deleteCombat", (combat) => void keep(combat, true));
}
