import { DATA_FORMAT, isNewerWorld, worldFormat } from "../../data/upgrade/format";
import { SYSTEM_ID } from "../../foundry/system";
import { isActiveGM } from "../../foundry/tabs";
import { isUpgraded, markUpgraded, packsToUpgrade, WHOLE_WORLD } from "./progress";

let underWay: Promise<boolean> | undefined;

const isEmpty = (): boolean => [game.actors, game.items, game.messages].every(({ size }) => !size);

async function upgrade(): Promise<boolean> {
  if (!worldFormat() && isEmpty() && !isUpgraded(WHOLE_WORLD)) await markUpgraded(WHOLE_WORLD);
  // Set before any document is saved, so that an older release also refuses a world that is only half upgraded.
  if (worldFormat() < DATA_FORMAT) await game.settings.set(SYSTEM_ID, "dataFormat", DATA_FORMAT);
  if (isUpgraded(WHOLE_WORLD) && !packsToUpgrade().length) return true;
  const { runUpgrade } = await import("./runner");
  return runUpgrade();
}

/** On the active GM's client, saves older data in the current format. Resolves to true if none is left. */
export async function upgradeWorld(): Promise<boolean> {
  if (!isActiveGM() || isNewerWorld()) return false;
  return (underWay ??= upgrade().finally(() => (underWay = undefined)));
}
