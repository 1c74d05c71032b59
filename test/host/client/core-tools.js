// What Foundry's own menus, HUD and keys do to documents. Tests and the practice table share these.
import { canvas, getDocumentClass } from "./globals.js";
import { i18n } from "./i18n.js";

/** The text of the file that the sidebar's Export Data saves. */
export const exportJSON = (document) => JSON.stringify(document.toCompendium(null, { keepId: false }), null, 2);

/** The sidebar's Duplicate. The items and effects of the copy keep their ids. */
export function duplicate(document) {
  const data = document.toObject();
  data.name = i18n.format("HOST.Copy", { name: data.name });
  data._stats.duplicateSource = document.uuid;
  return getDocumentClass(document.documentName).create(data);
}

/** Ctrl+C and Ctrl+V: a new token on the scene in view, at those pixels, with all that the old one has of its own. */
export async function pasteToken(token, { x, y }) {
  return (await canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), x, y }]))[0];
}

/** Typing in a bar's box in the token HUD: "7" and "=-7" set the value, and "+2" and "-2" change it. */
export async function typeInBar(token, barName, text) {
  const bar = token.getBarAttribute(barName);
  if (!token.isOwner || !bar?.editable) throw new Error(`The HUD of ${token.name} has no ${barName} to type in`);
  const [, equals, sign, digits] = /^(=?)([+-]?)(\d+)$/.exec(String(text).trim()) ?? [];
  if (!digits) return;
  const isDelta = Boolean(sign) && !equals;
  await token.actor.modifyTokenAttribute(bar.attribute, Number(sign + digits), isDelta, bar.type === "bar");
}
