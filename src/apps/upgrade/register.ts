import { isNewerWorld } from "../../data/upgrade/format";
import { badFieldsOf } from "../../data/upgrade/mend";
import { isActiveGM, onTakingLead, watchTabs } from "../../foundry/tabs";
import { lockNewerWorld } from "../../play/upgrade/guard";
import { upgradeWorld } from "../../play/upgrade/start";
import type { ActorSheet, ItemSheet } from "../windows/base";

const hooks = Hooks as unknown as { on(name: string, listener: (sheet: ActorSheet | ItemSheet) => void): void };

function noteBadFields(sheet: ActorSheet | ItemSheet): void {
  const { document } = sheet;
  const flawed = [document, ...("items" in document ? document.items : [])].filter((each) => badFieldsOf(each).length);
  if (document.isOwner && (flawed.length || sheet.element.querySelector(".jh-bad-fields")))
    void import("./bad-fields").then(({ showBadFields }) => showBadFields(sheet, flawed));
}

/** Locks a newer world, or upgrades an older one. Call it first at `ready`, before anything can write. */
export function watchFormat(): void {
  if (isNewerWorld()) return lockNewerWorld();
  watchTabs();
  let wasActive = false;
  // A GM who becomes the active one continues the upgrade from where it stopped.
  const takeOver = (): void => {
    if (isActiveGM() && !wasActive) void upgradeWorld();
    wasActive = isActiveGM();
  };
  Hooks.on("userConnected", takeOver);
  onTakingLead(() => void upgradeWorld());
  takeOver();
}

/** Returns what it adds to the public API. */
export function registerUpgrades() {
  for (const hook of ["renderActorSheetV2", "renderItemSheetV2"]) hooks.on(hook, noteBadFields);
  return { upgradeWorld };
}
