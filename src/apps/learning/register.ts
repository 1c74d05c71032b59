import type { ActorSheet } from "../base";
import { registerDiceSoNice } from "./dice-so-nice";
import { registerEnrichers } from "./enrichers";
import { registerWelcome } from "./greeting";
import { offerToHotbar, registerHotbar } from "./hotbar";
import { showLimited } from "./limited";
import type { Shortcut } from "./shortcuts";

/** Returns what it adds to the public API. */
export function registerLearning() {
  registerWelcome();
  registerHotbar();
  registerEnrichers();
  registerDiceSoNice();
  Hooks.on("renderActorSheetV2", (application, element) => {
    if (!element.matches(".junk-horizon.jh-sheet")) return;
    const sheet = application as unknown as ActorSheet;
    offerToHotbar(sheet.document, element);
    showLimited(sheet);
  });
  return {
    importStarter: async () => (await import("./starter")).importStarter(),
    async shortcut(shortcut: Shortcut, event?: { shiftKey?: boolean }) {
      await (await import("./shortcuts")).runShortcut(shortcut, event);
    },
  };
}
