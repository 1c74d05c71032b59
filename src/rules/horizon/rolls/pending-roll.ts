import type { Ref } from "../../core/state";
import type { Text } from "../../core/text";
import type { Shelter } from "../field";
import { sixesAmong } from "../odds";
import type { HorizonOptions } from "../options";
import type { PersonPlan } from "../person-plan";
import { type Pool, successesIn } from "../pool";

export type Spent = Record<string, number>;

export interface Weapon {
  id: string;
  label: Text;
  damage: number;
  crit: number;
}

export interface Defense {
  weapon: Weapon;
  sixes: number;
  /** Null until he has chosen. */
  spent: Spent | null;
}

export interface Attack {
  weapon: Weapon;
  /** What is struck decides what sixes can buy. */
  against: "person" | "transport" | "ship";
  melee: boolean;
  automatic: boolean;
  /** Set for a melee attack whose maker has no way to take hold of the target. */
  noGrip?: boolean;
  shelter: Shelter | null;
  defense: Defense | null;
  /** Sixes passed on from the previous target of a burst; null for the first target. */
  passed: number | null;
  struck: Ref[];
}

/**
 * A roll on its way to its result, as plain data: the card keeps it between a prayer, a defense and the spending of
 * sixes. `deed` names what follows from it.
 */
export interface PendingRoll {
  deed: string;
  actor: Ref;
  /** The ship that he does it for, if any. */
  ship: Ref;
  target: Ref;
  others: Ref[];
  /** The deed's own choice, like the weapon to clear or the injury to stabilize. */
  choice: string;
  /** The deed's own number, like a price or a distance. */
  amount: number;
  pool: Pool;
  /** The other side's pool in an opposed roll, and the sixes that it got. */
  opposition: Pool | null;
  cancelled: number;
  faces: number[];
  extra: number[];
  prayed: boolean;
  attack: Attack | null;
  /** Answers given before the card asked. */
  wishes: Pick<HorizonOptions, "pray" | "extra" | "spend" | "defend">;
  bled: Ref[];
}

export function pendingRollOf(
  plan: PersonPlan,
  deed: string,
  pool: Pool,
  more: Partial<PendingRoll> = {},
): PendingRoll {
  const { pray, extra, spend, defend, others = [] } = plan.options;
  return {
    deed,
    pool,
    others,
    actor: plan.actor.ref,
    target: plan.target?.ref ?? "",
    choice: "",
    bled: plan.bled,
    opposition: null,
    cancelled: 0,
    faces: [],
    extra: [],
    prayed: false,
    attack: null,
    ship: "",
    amount: 0,
    wishes: { pray, extra, spend, defend },
    ...more,
  };
}

/** Before any are cancelled. */
export const sixesOf = ({ pool, faces, extra }: PendingRoll): number => successesIn(pool, faces) + sixesAmong(extra);

export function netSixesOf(pending: PendingRoll): number {
  const { attack, cancelled } = pending;
  return attack?.passed ?? Math.max(0, sixesOf(pending) - cancelled - (attack?.defense?.spent?.block ?? 0));
}
