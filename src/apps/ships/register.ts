import { SYSTEM_ID } from "../../foundry/system";
import { registerLifestyle } from "../../play/lifestyle";
import { LifestyleTable } from "./lifestyle-table";
import { TransportSheet } from "./transport-sheet";

/** Who is inside is stored on them, so nothing else redraws a vehicle's sheet when they get in or out. */
function refreshVehicles(): void {
  for (const app of foundry.applications.instances.values() as Iterable<unknown>)
    if (app instanceof TransportSheet) void app.render();
}

export function registerShips(): void {
  registerLifestyle();
  game.settings.registerMenu(SYSTEM_ID, "lifestyleTable", {
    ...{ name: "JH.Money.table", label: "JH.Money.edit", hint: "JH.Money.ours", icon: "fa-solid fa-coins" },
    type: LifestyleTable as never,
    restricted: true,
  });
  Hooks.on("updateActor", (_actor, changed) => {
    if (["aboard", "driving"].some((field) => foundry.utils.getProperty(changed, `system.${field}`) !== undefined))
      refreshVehicles();
  });
}
