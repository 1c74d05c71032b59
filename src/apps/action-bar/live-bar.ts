import { changesQueue } from "../../play/away/queue";
import { storedCardOf } from "../../play/cards/messages";
import { onTableSettingChange } from "../../foundry/settings";
import { flagsOf } from "../../foundry/system";
import { onViewChange } from "../canvas/view";
import { ActionBar } from "./action-bar";

const WRITES = ["create", "update", "delete"] as const;

/** Any creature can matter to the subject: as its vehicle, its crew, its target or the bearer of an aura. */
const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"] as const;

const EVENTS = ["controlToken", "targetToken", "canvasReady", "userConnected", "updateScene", "deleteScene"] as const;

function watchTable(bar: ActionBar): void {
  const refresh = (): void => bar.refreshSoon();
  for (const hook of EVENTS) Hooks.on(hook, refresh);
  for (const write of WRITES) {
    for (const name of DOCUMENTS) Hooks.on(`${write}${name}`, refresh);
    Hooks.on(`${write}ChatMessage`, (message: ChatMessage) => {
      if (storedCardOf(message)) refresh();
    });
  }
  // Each step writes its log to a user's flags, and that changes nothing here.
  Hooks.on("updateUser", (_user, changed) => {
    if (!("flags" in changed) || "darkness" in flagsOf(changed) || changesQueue(changed)) refresh();
  });
  onTableSettingChange(refresh);
  onViewChange(() => bar.refreshIfAiming());
}

let bar: ActionBar | undefined;

/** The one bar. The first call draws it, and has it follow the table from then on. */
export function liveBar(): ActionBar {
  if (!bar) {
    bar = new ActionBar();
    watchTable(bar);
    bar.refreshSoon();
  }
  return bar;
}
