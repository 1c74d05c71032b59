import { fromUuid } from "../documents/uuid.js";
import { game, getDocumentClass } from "../globals.js";
import { Hooks } from "../hooks.js";
import { strict } from "../strict.js";

export const hotbar = strict("ui.hotbar", { page: 1 });

export const macroInSlot = (slot) => game.macros.get(game.user.hotbar[slot]) ?? null;

/** Unless a hook returns false at once, a dropped document gets a macro that opens its sheet. */
export async function dropOnHotbar(data, slot) {
  if (!Hooks.call("hotbarDrop", hotbar, data, slot)) return;
  const dropped = typeof data.uuid === "string" ? await fromUuid(data.uuid) : null;
  if (!dropped || dropped.documentName !== data.type) return;
  const command = `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
  const opener = { name: dropped.name, type: "script", command };
  const macro = data.type === "Macro" ? dropped : await getDocumentClass("Macro").create(opener);
  await game.user.assignHotbarMacro(macro, slot);
}
