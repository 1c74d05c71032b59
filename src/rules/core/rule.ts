/** One thing that an effect, a condition or an owned item does to its bearer. */
export interface Rule {
  kind: RuleKind;
  value: number;
  /** For a modifier, the kind of roll that it applies to. For other kinds, the stat, action or grant that it names. */
  scope: string;
  /** Empty, a relation to the other party (`RELATIONS`), or a tag that the roll must have. */
  when: string;
}

export const RULE_KINDS = [
  "bonus", // on the bearer's rolls
  "exposure", // on rolls aimed at the bearer
  "edge", // as bonus, but counted as edges, or banes if negative
  "exposure-edge",
  "stat",
  "soak", // less damage from each hit
  "multiply", // the damage dealt
  "pierce", // hits ignore Endurance
  "lose-actions", // half actions
  "action-cap",
  "speed-cap",
  "move-cost",
  "forbid",
  "only", // no action but this one
  "grant",
  "suppress", // holds off a group of effects
  "fear",
  "protect", // may take a hit for someone this near
] as const;

export type RuleKind = (typeof RULE_KINDS)[number];

/** An effect's source caused it; its subject is whom it is about, like the enemy that a dodge names. */
export const RELATIONS = ["source", "not-source", "ignoring-source", "subject", "not-subject"] as const;

export function rule(kind: RuleKind, value: number, scope = "", when = ""): Rule {
  return { kind, value, scope, when };
}
