/** Text as a search compares it: in lower case, with ё as е, and no accents or punctuation. Й stays a letter of its own. */
export const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/и\u0306/g, "й")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

const LATIN_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const RUSSIAN_KEYS = "ёйцукенгшщзхъфывапролджэячсмитьбю";

/** What the same keys would have typed in the other keyboard layout. */
export const inOtherLayout = (text: string): string =>
  text
    .toLowerCase()
    .replace(/./gu, (key) => RUSSIAN_KEYS[LATIN_KEYS.indexOf(key)] ?? LATIN_KEYS[RUSSIAN_KEYS.indexOf(key)] ?? key);
