import { subtypesOf } from "../data/core-fields.js";
import { CONFIG } from "../globals.js";
import { i18n } from "../i18n.js";
import { escapeHTML } from "../utils.js";
import { DialogV2 } from "./dialog.js";

const field = (key, input) => `<label class="form-group"><span>${i18n.localize(key)}</span>${input}</label>`;

/** Asks for a name and a type, then creates the document and opens its sheet. Resolves to null when closed. */
export async function createDialog(cls, data = {}, createOptions = {}, { types, ...dialogOptions } = {}) {
  const { documentName } = cls;
  const offered = subtypesOf(documentName).filter((type) => !types || types.includes(type));
  if (offered.length === 0) throw new Error(`createDialog was left with no type of ${documentName} to offer`);
  const labelOf = (type) => i18n.localize(CONFIG[documentName].typeLabels[type]);
  const option = (type) =>
    `<option value="${type}" ${type === data.type ? "selected" : ""}>${escapeHTML(labelOf(type))}</option>`;
  const content =
    field("HOST.Name", `<input type="text" name="name" value="${escapeHTML(data.name ?? "")}" autofocus>`) +
    field("HOST.Type", `<select name="type">${offered.map(option).join("")}</select>`);
  const answer = await DialogV2.input({ window: { title: "HOST.Create" }, content, ...dialogOptions });
  if (!answer) return null;
  const { name, type } = answer;
  return cls.create({ ...data, name: name.trim() || labelOf(type), type }, { renderSheet: true, ...createOptions });
}
