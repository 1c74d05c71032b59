import { DialogV2 } from "../client/apps/dialog.js";
import { FormDataExtended } from "../client/apps/form-data.js";
import { h } from "./dom.js";

/** A dialog of these fields. Resolves to what `read` returns for its form, or null if it is closed. */
export function ask(title, fields, read = (form) => new FormDataExtended(form).object) {
  const callback = (_event, { form }) => read(form);
  return DialogV2.prompt({ window: { title }, content: h("div", {}, fields), ok: { callback } });
}
