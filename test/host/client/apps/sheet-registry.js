import { strict } from "../strict.js";

const registrations = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet({ documentName }, _scope, sheetClass, { types, makeDefault = false } = {}) {
    registrations.unshift({ documentName, sheetClass, types, makeDefault });
  },
});

/** On v13, core's sheet wins over one registered without `makeDefault`, so the host never chooses such a sheet. */
export function sheetClassOf(document) {
  const fits = ({ documentName, types, makeDefault }) =>
    makeDefault && documentName === document.documentName && (!types?.length || types.includes(document.type));
  return registrations.find(fits)?.sheetClass ?? null;
}
