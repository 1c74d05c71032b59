// What Foundry's own menus, HUD and keys do to documents. Tests and the practice table share these.
import { canvas, CONFIG, game, getDocumentClass } from "./globals.js";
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

/** Ctrl+C and Ctrl+V: a new token on the scene in view, at those pixels, with the old token's own data. */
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

/** Configure Ownership: `levels` has `default` and user ids, and replaces all that was there. */
export const setOwnership = (document, levels) =>
  document.update({ ownership: levels }, { diff: false, recursive: false });

/** Puts tokens in the tracker's combat, or in a new one. A combatant starts as hidden as its token, and stays so. */
export async function addToCombat(tokens) {
  const sceneId = canvas.scene.id;
  const data = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId, actorId, hidden }));
  const combat = game.combat ?? (await getDocumentClass("Combat").create({ scene: sceneId, active: true }));
  await combat?.createEmbeddedDocuments("Combatant", data);
}

export const toggleCombat = (token) => (token.inCombat ? token.combatant.delete() : addToCombat([token]));

/** The tracker's skull marks the combatant, and then its actor. */
export async function toggleDefeated(combatant) {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
}
