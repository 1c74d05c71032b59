const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** A repeatable stream of numbers in (0, 1) for any text or number. */
export function seededRandom(seed) {
  let state = 0x811c9dc5;
  for (const letter of String(seed)) state = Math.imul(state ^ letter.codePointAt(0), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (((mixed ^ (mixed >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  };
}

export function idMaker(seed) {
  // Two streams, since one has only 32 bits of state and ids from different clients must not collide.
  const streams = [seededRandom(`${seed}:even`), seededRandom(`odd:${seed}`)];
  return (length = 16) => {
    let id = "";
    while (id.length < length) id += ID_LETTERS[Math.floor(streams[id.length % 2]() * ID_LETTERS.length)];
    return id;
  };
}

export const isValidId = (id) => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
