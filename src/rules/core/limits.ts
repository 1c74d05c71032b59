// Limits on input. All are far above what real play needs.

/** The largest number that anyone may type or pass. */
export const MAX_NUMBER = 9999;
export const MAX_MONEY = 999_999_999;

/** Entries in one option's list: targets, weapons, riders. */
export const MAX_LISTED = 200;

/** Characters in one option. */
export const MAX_TEXT = 1000;

export const FORMULA_LIMITS = { length: 60, dice: 100, faces: 100 };

/** The range of the whole-number option with that name. */
export const rangeOf = (option: string): { min: number; max: number } =>
  option === "money" ? { min: 0, max: MAX_MONEY } : { min: -MAX_NUMBER, max: MAX_NUMBER };
