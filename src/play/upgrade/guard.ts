import { isNewerWorld } from "../../data/upgrade/format";
import { t, warn } from "../../foundry/i18n";
import { say } from "../../rules/core/text";

/** Ask before doing what a user has asked for. True, and he is told why, if this world must be left as it is. */
export function refusesWrites(): boolean {
  if (isNewerWorld()) warn(say("Upgrade.newerWorld"));
  return isNewerWorld();
}

const GUARDED = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"];
const hooks = Hooks as unknown as { on(name: string, allows: (document: { type?: string }) => boolean): void };

/** This release would drop whatever it doesn't know from the data that it rewrites, whoever asked for the write. */
export function lockNewerWorld(): void {
  ui.notifications.error(t("Upgrade.newerWorld"), { permanent: true });
  for (const write of ["preCreate", "preUpdate", "preDelete"]) {
    for (const documentName of GUARDED) hooks.on(write + documentName, () => !refusesWrites());
    hooks.on(`${write}ChatMessage`, ({ type }) => type !== "action" || !refusesWrites());
  }
}
