import { hasTrait } from "../hands";
import type { Weapon } from "../state";
import { CHARGE_BONUS } from "./charge";

export interface Maneuver {
  cost: "half" | "full";
  bonus: number;
  /** The rounds fired from each gun. */
  rounds: number;
  /** The most hits that one check can score: one, and one more for each point of margin. */
  hits: number;
  suits: (weapon: Weapon) => boolean;
}

const single = { rounds: 1, hits: 1 };
const isWielded = ({ kind }: Weapon): boolean => kind === "melee" || kind === "ranged";

export const MANEUVERS = {
  standard: { cost: "half", bonus: 0, ...single, suits: isWielded },
  "point-blank": { cost: "half", bonus: 3, ...single, suits: ({ kind }) => kind === "ranged" },
  burst: { cost: "full", bonus: 1, rounds: 3, hits: 3, suits: (weapon) => hasTrait(weapon, "burst") },
  charge: { cost: "full", bonus: CHARGE_BONUS, ...single, suits: ({ kind }) => kind === "melee" },
  "multi-attack": { cost: "full", bonus: -2, ...single, suits: isWielded },
  throw: {
    cost: "half",
    bonus: 0,
    ...single,
    suits: (weapon) => weapon.kind === "grenade" || hasTrait(weapon, "knife"),
  },
} satisfies Record<string, Maneuver>;

export type ManeuverId = keyof typeof MANEUVERS;
export const MANEUVER_IDS = Object.keys(MANEUVERS) as ManeuverId[];

export const hitsScored = ({ hits }: Pick<Maneuver, "hits">, margin: number): number => Math.min(hits, 1 + margin);
