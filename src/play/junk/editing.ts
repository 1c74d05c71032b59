import { isRolled } from "../../data/junk/talent";
import { GRENADES_IN_A_SLOT } from "../../data/junk/weapon";
import { quoted, textOf, whyNotFormula } from "../../data/shared/input";
import type { Stored } from "../../data/upgrade/migration";
import { warn } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { say, type Text } from "../../rules/core/text";
import type { ItemData } from "../inventory/likeness";
import type { EditRules } from "../inventory/rules";

/** The fields of `use` that hold formulas. */
const MEASURES = ["range", "radius", "rounds", "uses"];

/** A form sends a list as an object with numbered keys. */
const recordsIn = (list: unknown): Stored[] =>
  typeof list === "object" ? Object.values(list ?? []).filter(isRecord) : [];

/** Each formula of the item, with the key of its label and whether it may have dice. */
function formulasOf({ type, system: { damage, use, steps } }: ItemData) {
  return [
    ...(type === "weapon" ? [{ label: "damage", text: textOf(damage), rolled: true }] : []),
    ...(isRecord(use) ? MEASURES.map((label) => ({ label, text: textOf(use[label]), rolled: false })) : []),
    ...recordsIn(steps).map(({ kind, amount }) => ({
      label: "amount",
      text: textOf(amount),
      rolled: isRolled(textOf(kind)),
    })),
  ];
}

/** Checks only the formulas that the edit brings, so that a bad stored one doesn't block an edit of something else. */
function whyRefused(before: ItemData, after: ItemData): Text | null {
  const [stored, wanted] = [formulasOf(before), formulasOf(after)];
  for (const [index, { label, text, rolled }] of wanted.entries()) {
    if (stored.some((each) => each.label === label && each.text === text && each.rolled === rolled)) continue;
    const [reason, old] = [whyNotFormula(say(`Label.${label}`), text, rolled), stored[index]?.text];
    if (reason) return old ? say("Input.kept", { reason, old: quoted(old) }) : reason;
  }
  return null;
}

/** A full gun stays full when its capacity changes, and none holds more than its capacity. */
function roundsFor(before: ItemData, after: ItemData): Stored {
  if (after.type !== "weapon") return {};
  const [had, held] = [Number(before.system.loaded), Number(before.system.capacity)];
  const becomesGrenade = after.system.kind === "grenade" && before.system.kind !== "grenade";
  const capacity = Number(after.system.capacity) || (becomesGrenade ? GRENADES_IN_A_SLOT : 0);
  const wanted = Number(after.system.loaded);
  if (wanted === had)
    return capacity === held ? {} : { capacity, loaded: had >= held ? capacity : Math.min(had, capacity) };
  if (wanted <= capacity) return {};
  warn(say("Input.overloaded", { item: after.name, n: capacity }));
  return { capacity, loaded: capacity };
}

export const JUNK_EDITS: EditRules = { whyRefused, followUp: roundsFor };
