import { SYSTEM_ID } from "../../foundry/system";
import { allApps } from "../rulesets";
import { keepSheetsFresh } from "./refresh";

export function registerSheets(): void {
  const documentClasses = { Actor, Item };
  for (const name of ["Actor", "Item"] as const) {
    for (const [sheet, types] of allApps().flatMap(({ sheets }) => sheets[name])) {
      const options = { types: [...types], makeDefault: true, label: "JH.Sheet.label" };
      const { DocumentSheetConfig } = foundry.applications.apps;
      DocumentSheetConfig.registerSheet(documentClasses[name], SYSTEM_ID, sheet as never, options);
    }
  }
  keepSheetsFresh();
}
