import { formatNumber, InputError, t, warn } from "../../foundry/i18n";
import { readFormula, type Variables, fixedPart } from "../../rules/core/formula";
import { signed } from "../../rules/core/text";

export function percent(odds: number): string {
  const rounded = Math.round(odds * 1000) / 10;
  // Only a certainty reads as one.
  return `${formatNumber(odds > 1e-9 && odds < 1 - 1e-9 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded)}%`;
}

export const diceName = (count: number, faces: number): string => t("Dice", { count, faces });

/** A damage formula with the wielder's stats filled in. */
export function damageText(damage: string, values: Variables): string {
  const formula = readFormula(damage);
  const bonus = fixedPart(formula, values);
  const dice = formula.dice.map(({ count, faces }) => diceName(count, faces)).join("+");
  return dice ? dice + (bonus ? signed(bonus) : "") : damage && String(bonus);
}

/** A whole number as people type it: ` 3`, `+2`, `−2`, `12 000`. Null for anything else, like `1 2`. */
export function parseWhole(text: string): number | null {
  const cleaned = text
    .trim()
    .replace(/[−–—]/, "-")
    .replace(/(?<=^[+-])\s+|(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  return /^[+-]?\d{1,9}$/.test(cleaned) ? Number(cleaned) + 0 : null;
}

/** Shows bad input to the user; anything else is a fault, and is thrown on. */
export async function reportingInput<T>(task: Promise<T>): Promise<T | null> {
  try {
    return await task;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.text);
    return null;
  }
}

/** What picks the accent colour: a Junk faction, or the kind of Horizon actor. */
export const factionOf = (actor: Actor.Implementation | null | undefined): string =>
  actor?.model && "faction" in actor.model ? actor.model.faction : (actor?.type ?? "");

/** In Russian the bare adjective would have to agree with the thing that it tags. */
export const tierTag = (tier: string): string => t("Workshop.tierTag", { tier: t(`Tier.${tier}`) });
