import { seededRandom } from "../../common/random.js";
import { CONFIG } from "../globals.js";
import { session } from "../session.js";

const seeded = seededRandom(`dice:${session.seed}`);
const rigged = new Map();
let facesInHand = null;

/** Fixes the next results of dice with that many faces. */
export function rig(faces, ...results) {
  const impossible = results.find((result) => !Number.isInteger(result) || result < 1 || result > faces);
  if (impossible !== undefined) throw new Error(`A d${faces} cannot show ${impossible}`);
  rigged.set(faces, [...(rigged.get(faces) ?? []), ...results]);
}

/** Drops the rigged results that were never rolled, and returns them by faces. */
export function unrig() {
  const left = Object.fromEntries([...rigged].filter(([, results]) => results.length));
  rigged.clear();
  return left;
}

export function randomUniform() {
  const result = rigged.get(facesInHand)?.shift();
  return result === undefined ? seeded() : 1 - (result - 0.5) / facesInHand;
}

/** A low number from `randomUniform` is a high face. */
export function rollFace(faces) {
  facesInHand = faces;
  const face = Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  facesInHand = null;
  return face;
}
