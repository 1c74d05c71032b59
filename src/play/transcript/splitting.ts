// Splits a post into numbered parts. It cuts blocks and not their markup, so each part closes every tag that it opens.
import type { Block } from "./blocks";
import { BETWEEN_BLOCKS, type Format, formatted } from "./formats";

/** The lengths, in characters, at which a post may be split. */
export const PART_LENGTHS = { min: 200, max: 100_000 };

export const isPartLength = (n: unknown): n is number =>
  typeof n === "number" && Number.isInteger(n) && n >= PART_LENGTHS.min && n <= PART_LENGTHS.max;

/** A block that is never cut, like the map, is longer than a part. */
export class TooLong extends Error {
  constructor(readonly needed: number) {
    super(`A part needs ${needed} characters`);
  }
}

type Fits = (block: Block<string>) => boolean;

/** The most of those pieces, from the first on, that fit. */
function mostThatFit<Piece>(pieces: Piece[], fits: (first: Piece[]) => boolean): number {
  let [low, high] = [0, pieces.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(pieces.slice(0, middle))) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** After a sentence, or failing that a word, or failing that a letter. */
const CUTS = [/(?<=[.!?]\s+)(?=\S)/u, /(?<=\S\s+)(?=\S)/u, /(?<=\S)(?=\S)/u];

function cutText(text: string, fits: (text: string) => boolean, cuts: RegExp[]): [string, string] | null {
  for (const cut of cuts) {
    const pieces = text.split(cut);
    const n = mostThatFit(pieces.slice(0, -1), (first) => fits(first.join("")));
    if (n) return [pieces.slice(0, n).join(""), pieces.slice(n).join("")];
  }
  return null;
}

/** The start of the block that fits, and the rest. A sentence or an item is cut only if `must`. */
function cutBlock(block: Block<string>, fits: Fits, must: boolean): [Block<string>, Block<string>] | null {
  if (block.kind === "fixed") return null;
  if ("text" in block) {
    const withText = (text: string): Block<string> => ({ ...block, text });
    const halves = must && cutText(block.text, (text) => fits(withText(text)), CUTS);
    return halves ? [withText(halves[0]), withText(halves[1])] : null;
  }
  const withItems = (items: string[]): Block<string> => ({ ...block, items });
  const n = mostThatFit(block.items.slice(0, -1), (first) => fits(withItems(first)));
  if (n) return [withItems(block.items.slice(0, n)), withItems(block.items.slice(n))];
  const [first = "", ...others] = block.items;
  const halves = must && cutText(first, (text) => fits(withItems([text])), CUTS);
  return halves ? [withItems([halves[0]]), withItems([halves[1], ...others])] : null;
}

function pack(blocks: Block<string>[], format: Format, room: number): Block<string>[][] {
  const sizeOf = (some: Block<string>[]): number => formatted(some, format).length;
  const waiting = blocks.toReversed();
  const parts: Block<string>[][] = [];
  let part: Block<string>[] = [];
  let used = 0;
  const add = (block: Block<string>): void => {
    part.push(block);
    used += sizeOf([block]) + BETWEEN_BLOCKS.length;
  };
  const fits: Fits = (block) => used + sizeOf([block]) <= room;
  for (let block = waiting.pop(); block; block = waiting.pop()) {
    if (fits(block)) {
      add(block);
      continue;
    }
    const textEnds = part.findLastIndex(({ kind }) => kind !== "heading") + 1;
    const halves = cutBlock(block, fits, !textEnds);
    if (!halves && !part.length) throw new TooLong(sizeOf([block]));
    waiting.push(halves?.[1] ?? block);
    if (halves) add(halves[0]);
    // A heading goes on with what it heads.
    else if (textEnds) waiting.push(...part.splice(textEnds).reverse());
    parts.push(part);
    [part, used] = [[], 0];
  }
  return part.length ? [...parts, part] : parts;
}

const numberOf = (n: number, of: number): string => `(${n}/${of})${BETWEEN_BLOCKS}`;

/** The post in parts of at most `length` characters each, numbers included. A post that fits is one part, with no number. */
export function split(blocks: Block<string>[], format: Format, length: number): string[] {
  const whole = formatted(blocks, format);
  if (whole.length <= length) return [whole];
  const uncut = blocks.filter(({ kind }) => kind === "fixed").map((block) => formatted([block], format).length);
  for (let most = 9; ; most = most * 10 + 9) {
    const reserved = numberOf(most, most).length;
    const longest = Math.max(0, ...uncut);
    if (longest + reserved > length) throw new TooLong(longest + numberOf(999, 999).length);
    const parts = pack(blocks, format, length - reserved);
    if (parts.length <= most) return parts.map((part, n) => numberOf(n + 1, parts.length) + formatted(part, format));
  }
}
