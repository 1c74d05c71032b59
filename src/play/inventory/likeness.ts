// When two items are the same thing. Stacking, having a talent once and telling an edited copy all go by this file.
import { inEveryLanguage, type Translation } from "../../data/shared/entry";
import { comesInSeveral } from "../../data/shared/holdings";
import { type Identified, originOf } from "../../data/shared/identifier";
import { SYSTEM_ID } from "../../foundry/system";
import { isSame } from "../../engine/canonical";

/** An item as it is stored. */
export interface ItemData extends Record<string, unknown> {
  _id: string;
  name: string;
  type: string;
  img: string | null;
  sort: number;
  flags: Record<string, unknown>;
  effects: Record<string, unknown>[];
  system: Identified &
    Record<string, unknown> & {
      description: string;
      translations: Translation[];
      grantedBy: string;
      quantity?: number;
    };
}

export const itemDataOf = (item: Item.Implementation): ItemData => item.toObject() as unknown as ItemData;

/** Like a talent: a second copy is neither a second thing nor more of it. */
export const isHadOnce = ({ type, system }: ItemData): boolean =>
  system.quantity === undefined && !comesInSeveral(type);

const NAMING = ["identifier", "basedOn", "translations", "description"];
const WHEREABOUTS = ["carry", "groundAt", "offeredTo", "markedBy", "grantedBy"];
const WEAR = ["quantity", "loaded", "jammed", "broken", "magazines", "parts"];

const without = (record: object, keys: string[]) => Object.entries(record).filter(([key]) => !keys.includes(key));

const textOf = (item: ItemData, part: "name" | "description"): string =>
  part === "name" ? item.name : item.system.description;

/** As the compendium has it, in either language. */
export const hasStock = (item: ItemData, part: "name" | "description"): boolean =>
  typeof inEveryLanguage(textOf(item, part), item.system.translations, part) !== "string";

const readsAlike = (a: ItemData, b: ItemData, part: "name" | "description"): boolean =>
  textOf(a, part) === textOf(b, part) ||
  (hasStock(a, part) && hasStock(b, part) && originOf(a.system) === originOf(b.system));

export const hasSameName = (a: ItemData, b: ItemData): boolean => readsAlike(a, b, "name");

/** The description counts, since it is all that some talents have. */
export function hasSameRules(a: ItemData, b: ItemData): boolean {
  const rulesOf = ({ system }: ItemData) => Object.fromEntries(without(system, [...NAMING, ...WHEREABOUTS, ...WEAR]));
  return a.type === b.type && readsAlike(a, b, "description") && isSame(rulesOf(a), rulesOf(b));
}

/** An item that was made before all had identifiers goes by its name alone. */
function isSameEntry(a: ItemData, b: ItemData): boolean {
  const [first, second] = [originOf(a.system), originOf(b.system)];
  return a.type === b.type && hasSameName(a, b) && (!first || !second || first === second);
}

/** Whether whoever has `held` has `offered` too, if only under a name of their own. */
export const isTwin = (held: ItemData, offered: ItemData): boolean =>
  isSameEntry(held, offered) ||
  (hasStock(offered, "name") && held.system.identifier === offered.system.identifier && hasSameRules(held, offered));

/** What modules have put on it. */
const extrasOf = ({ flags, effects }: ItemData) => [
  Object.fromEntries(without(flags, ["core", SYSTEM_ID])),
  effects.map((effect) => Object.fromEntries(without(effect, ["_id", "_stats", "origin"]))),
];

export const isAlike = (a: ItemData, b: ItemData): boolean =>
  isSameEntry(a, b) && hasSameRules(a, b) && a.img === b.img && isSame(extrasOf(a), extrasOf(b));

/** In hand or in the pack makes no difference. On the ground, promised, marked, broken or the class's own does. */
export function stacksWith(held: ItemData, offered: ItemData): boolean {
  const tiesOf = ({ system }: ItemData) =>
    ["offeredTo", "markedBy", "grantedBy", "broken"].map((field) => system[field] ?? "");
  const isAtHand = held.system.carry !== "ground" && held.system.carry !== "lost";
  return isAtHand && isAlike(held, offered) && isSame(tiesOf(held), tiesOf(offered));
}

/** Which of the identifiers one of the items has. Failing that, which one an edited copy had. */
export const firstHeld = (identifiers: readonly string[], items: readonly { system: object }[]): string | undefined =>
  (["identifier", "basedOn"] as const)
    .map((field) => identifiers.find((each) => items.some(({ system }) => Reflect.get(system, field) === each)))
    .find(Boolean);
