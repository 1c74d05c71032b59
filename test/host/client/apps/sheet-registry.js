import { strict } from "../strict.js";

const registrations = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet({ documentName }, _scope, sheetClass, { types, makeDefault = false } = {}) {
    registrations.unshift({ documentName, sheetClass, types, makeDefault });
  },
});

/** A sheet that is not made the default would lose to core's on v13, so it is never chosen. */
export function sheetClassOf(document) {
  const fits = ({ documentName, types, makeDefault }) =>
    makeDefault && documentName === document.documentName && (!types?.length || types.includes(document.type));
  return registrations.find(fits)?.sheetClass ?? null;
}
