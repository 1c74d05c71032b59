// This also runs in the clients, which find pure-rand through node/module-loader.js or the page's import map.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** FNV-1a, since pure-rand takes only a 32-bit number as its seed. */
const hashOf = (text) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 0x01000193), 0x811c9dc5);

/** A repeatable stream of numbers in [0, 1) for any text or number. */
export function seededRandom(seed) {
  const generator = xoroshiro128plus(hashOf(String(seed)));
  // A new generator's first numbers barely depend on its seed.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** A repeatable `randomID`. */
export function idMaker(seed) {
  const random = seededRandom(seed);
  return function randomID(length = 16) {
    return Array.from({ length }, () => ID_LETTERS[Math.floor(random() * ID_LETTERS.length)]).join("");
  };
}

export const isValidId = (id) => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
