/** The largest number that anyone may type or pass. */
export const MAX_NUMBER = 9999;
