// A card doesn't say what kind its weapon was, and the weapon may have been looted or deleted since.
import { isSame } from "../../engine/canonical";
import { SYSTEM_ID } from "../../foundry/system";
import type { Text } from "../../rules/core/text";
import { storedCardOf } from "../cards/messages";
import { actorAt } from "../snapshot/actors";
import { argsOf, type Deed, keyOf, textArg } from "./deeds";

/** The maneuvers and skills that suit one kind of weapon only. */
const SIGNS = {
  ranged: ["point-blank", "burst", "aimed", "auto", "overwatch", "ranged-combat"],
  melee: ["charge", "opportunity", "melee-combat"],
};

/** The kinds of the compendium entries that have been read, by name. */
const stockKinds = new Map<string, string>();

export const maneuverOf = ({ how }: Deed): string => /Maneuver\.([^.]+)/.exec(keyOf(how))?.[1] ?? "standard";

/** The weapon's name in each language. None for bare hands, or for several weapons. */
function namesIn(title: Text): string[] {
  const [label, second] = [title].flat();
  if (!label || second) return [];
  return typeof label === "string" ? [label] : "texts" in label ? Object.values(label.texts) : [];
}

function kindOf(item: Item.Implementation | null | undefined): string {
  const kind: unknown = item && Reflect.get(item.system, "kind");
  return typeof kind === "string" ? kind : "";
}

/** Reads the compendium entries that the chat's cards are named after, since sentences are made with no waiting. */
export async function readStockWeapons(): Promise<void> {
  const titles = game.messages.contents
    .flatMap((message) => storedCardOf(message) ?? [])
    .flatMap(({ action, heading, lines }) => [
      action === "attack" || action === "opportunity" ? heading.title : "",
      ...lines.filter(({ heads }) => heads).map((line) => textArg(line, "what")),
    ]);
  const unread = titles.map(namesIn).filter((names) => !names.some((name) => stockKinds.has(name)));
  const wanted = new Set(unread.flatMap((names) => names[0] ?? []));
  const packs = game.packs.filter(
    ({ documentName, collection, visible }) =>
      visible && documentName === "Item" && collection.startsWith(`${SYSTEM_ID}.`),
  );
  for (const pack of packs) {
    for (const { _id, name = "" } of pack.index.filter((row) => wanted.has(row.name ?? ""))) {
      const entry = await pack.getDocument(_id);
      if (entry instanceof Item && !stockKinds.get(name)) stockKinds.set(name, kindOf(entry));
    }
  }
}

/** Horizon's pools list the skill that they are rolled with. */
const skillsIn = ({ lines, what }: Deed): string[] =>
  lines
    .filter(({ text }) => isSame(text, what))
    .flatMap(({ details = [] }) => details.flat())
    .flatMap((part) => keyOf(argsOf(part).label).split("."));

/** Empty for bare hands, for several weapons, and for one of which nothing is known. */
export function weaponKindOf(deed: Deed): string {
  const names = namesIn(deed.what);
  if (!names.length) return "";
  const own = actorAt(deed.by)?.items.find(({ name, system }) => names.includes(name) && "kind" in system);
  const known = [kindOf(own), ...names.map((name) => stockKinds.get(name))].find(Boolean);
  if (known) return known;
  const signs = [maneuverOf(deed), ...skillsIn(deed)];
  return Object.entries(SIGNS).find(([, those]) => those.some((sign) => signs.includes(sign)))?.[0] ?? "";
}
