import { hiddenOf } from "../../documents/creation";
import { onTableSettingChange } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";

/** The packs of the ruleset that isn't played stay loaded, so that links to them work, but leave the sidebar. */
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
