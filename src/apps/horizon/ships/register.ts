import { SYSTEM_ID } from "../../../foundry/system";
import { registerLifestyle } from "../../../play/horizon/lifestyle";
import { PieceSheet } from "../../sheets/actor-sheet";
import { TabbedSheet } from "../../sheets/tabbed-sheet";
import { LifestyleTable } from "./lifestyle-table";

/** For what a sheet shows of others: who is inside is stored on them, and who is hidden on their tokens. */
function refreshSheets(vehiclesOnly: boolean): void {
  for (const app of [...foundry.applications.instances.values()] as unknown[])
    if (app instanceof PieceSheet && !(vehiclesOnly && app instanceof TabbedSheet))
      void (app.isVisible ? app.render() : app.close());
}

export function registerShips(): void {
  registerLifestyle();
  game.settings.registerMenu(SYSTEM_ID, "lifestyleTable", {
    name: "JH.Money.table",
    label: "JH.Money.edit",
    hint: "JH.Money.ours",
    icon: "fa-solid fa-coins",
    type: LifestyleTable as never,
    restricted: true,
  });
  Hooks.on("updateActor", (_actor, changed) => {
    if (["aboard", "driving"].some((field) => foundry.utils.getProperty(changed, `system.${field}`) !== undefined))
      refreshSheets(true);
  });
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed && !game.user.isGM) refreshSheets(false);
  });
}
