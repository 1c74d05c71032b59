import { isNewerWorld } from "../../data/upgrade/format";
import { t, warn } from "../../foundry/i18n";
import { say } from "../../rules/core/text";

/** Call before any write that a user has asked for. In a newer release's world it warns the user and returns true. */
export function refusesWrites(): boolean {
  if (isNewerWorld()) warn(say("Upgrade.newerWorld"));
  return isNewerWorld();
}

const GUARDED = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"];
const hooks = Hooks as unknown as { on(name: string, allows: (document: { type?: string }) => boolean): void };

/** Vetoes all writes to our documents, since this release would drop the fields that a newer one has added. */
export function lockNewerWorld(): void {
  ui.notifications.error(t("Upgrade.newerWorld"), { permanent: true });
  for (const write of ["preCreate", "preUpdate", "preDelete"]) {
    for (const documentName of GUARDED) hooks.on(write + documentName, () => !refusesWrites());
    hooks.on(`${write}ChatMessage`, ({ type }) => type !== "action" || !refusesWrites());
  }
}
