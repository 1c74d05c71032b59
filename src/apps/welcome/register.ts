import { rulesetOf } from "../../rulesets/registry";
import type { ActorSheet } from "../windows/base";
import { reportingInput } from "../text/format";
import { registerDiceSoNice } from "../dice-so-nice/register";
import { registerEnrichers } from "../links/register";
import { registerWelcome } from "./greeting";
import { offerToHotbar, registerHotbar } from "../hotbar/dragging";
import { showLimited } from "../sheets/limited";
import type { Shortcut } from "../hotbar/shortcuts";

const openGuide = async (identifier: string): Promise<void> => (await import("./guides")).openGuide(identifier);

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
    for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-guide]")) {
      // Whoever may read the sheet may read the rules.
      button.disabled = false;
      button.onclick = () => void reportingInput(openGuide(`${rulesetOf(sheet.document)}-${button.dataset.guide}`));
    }
  });
  return {
    openGuide,
    importStarter: async () => (await import("./starter")).importStarter(),
    async shortcut(shortcut: Shortcut, event?: { shiftKey?: boolean }) {
      await (await import("../hotbar/shortcuts")).runShortcut(shortcut, event);
    },
  };
}
