import type { ItemState } from "../../rules/core/state";
import { CARRY } from "../../rules/junk/state";
import { entrySchema, inEveryLanguage, type Translation } from "./entry";
import { choiceOf, oneOf, text } from "./fields";

export const itemSchema = () => ({
  ...entrySchema(),
  /** The class that gave it, and takes it away again. */
  grantedBy: text(),
  /** For an edited copy, the identifier of its first original. The rules still know it by that one. */
  basedOn: text(),
});

export const belongingSchema = () => ({ carry: oneOf(CARRY), groundAt: text(), offeredTo: text(), markedBy: text() });

export const whereabouts = ({
  carry,
  groundAt,
  offeredTo,
  markedBy,
}: Record<keyof ReturnType<typeof belongingSchema>, string>) => ({
  carry: choiceOf(CARRY, carry),
  groundAt,
  offeredTo,
  markedBy,
});

/** Whose item it is, as far as the item needs to know. */
export interface Owner {
  ref: string;
  side: string;
}

interface Stored {
  identifier: string;
  basedOn: string;
  translations: Translation[];
  parent: { id: string | null; name: string; img: string | null };
}

export function itemState(
  { identifier, basedOn, translations, parent }: Stored,
  { ref, side }: Owner,
): Omit<ItemState, "state"> {
  const label = inEveryLanguage(parent.name, translations, "name", side);
  const state = { id: parent.id ?? "", owner: ref, identifier, label, img: parent.img ?? "", rules: [] };
  return basedOn ? { ...state, basedOn } : state;
}
