import { hiddenOf } from "../../documents/creation";
import { onTableSettingChange } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";

/** Hides the packs of unplayed rulesets from the sidebar. They stay loaded, so that links to them still work. */
export function hideUnplayedPacks(): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    for (const pack of hiddenOf("packs")) {
      for (const lang of ["en", "ru"]) element.querySelector(`[data-pack="${SYSTEM_ID}.${pack}-${lang}"]`)?.remove();
    }
  });
  onTableSettingChange((key) => {
    if (key === "ruleset") void ui.compendium.render();
  });
}
