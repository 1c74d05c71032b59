import { isNewerWorld } from "../../data/upgrade/format";
import { warn } from "../../foundry/i18n";
import { say } from "../../rules/core/text";

/** Ask before doing what a user has asked for. True, and he is told why, if this world must be left as it is. */
export function refusesWrites(): boolean {
  if (isNewerWorld()) warn(say("Upgrade.newerWorld"));
  return isNewerWorld();
}
