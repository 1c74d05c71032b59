import { glyph, type Glyph } from "../core/icons";
import { rule, type Rule } from "../core/rule";

export interface Status {
  /** Drawn as `status/<id>`. Token markers are very small, so each should differ from the rest in outline. */
  icon: Glyph;
  rules: Rule[];
  /** Whether it needs a source. It has one source at a time: a new one replaces the old. */
  sourced?: boolean;
}

/**
 * The nine conditions, for both rulesets. Scopes are tags that each ruleset puts on its rolls:
 * `any` is a power roll, `ability` an ability roll, and `physical` a Might or Agility test.
 */
export const CONDITIONS = {
  dazed: {
    icon: glyph("knocked-out-stars", "amber"),
    rules: [rule("action-cap", 1), rule("forbid", 0, "reaction"), rule("forbid", 0, "free")],
  },
  bleeding: { icon: glyph("drop", "crimson"), rules: [rule("grant", 0, "bleeds")] },
  frightened: {
    icon: glyph("screaming", "violet"),
    sourced: true,
    rules: [
      rule("edge", -1, "ability", "source"),
      rule("exposure-edge", 1, "ability", "source"),
      rule("forbid", 0, "approach"),
    ],
  },
  prone: {
    icon: glyph("falling", "brown"),
    rules: [
      rule("edge", -1, "attack"),
      rule("exposure-edge", 1, "melee"),
      rule("move-cost", 2),
      rule("forbid", 0, "fly"),
    ],
  },
  restrained: {
    icon: glyph("crossed-chains", "green"),
    rules: [
      rule("speed-cap", 0),
      rule("forbid", 0, "stand-up"),
      rule("forbid", 0, "forced-move"),
      rule("edge", -1, "ability"),
      rule("edge", -1, "physical"),
      rule("exposure-edge", 1, "ability"),
    ],
  },
  grabbed: {
    icon: glyph("grab", "rust"),
    sourced: true,
    rules: [
      rule("speed-cap", 0),
      rule("forbid", 0, "forced-move", "not-source"),
      rule("edge", -1, "ability", "not-source"),
    ],
  },
  slowed: { icon: glyph("snail", "teal"), rules: [rule("speed-cap", 2)] },
  taunted: {
    icon: glyph("shouting", "magenta"),
    sourced: true,
    rules: [rule("edge", -2, "ability", "ignoring-source")],
  },
  weakened: { icon: glyph("broken-shield", "steel"), rules: [rule("edge", -1, "any")] },
} satisfies Record<string, Status>;

/** The rulesets' own states that can be put on a creature by hand. */
const STATES = {
  stunned: { icon: glyph("focused-lightning", "navy"), rules: [rule("lose-actions", 2)] },
  burning: { icon: glyph("flame", "rust"), rules: [] },
} satisfies Record<string, Status>;

export const AFFLICTIONS: Record<string, Status> = { ...CONDITIONS, ...STATES };

/** Markers that follow from other facts or are set by an action. */
export const MARKERS = [
  "dead",
  "critical",
  "flying",
  "in-cover",
  "crouching",
  "peeking",
  "broken",
  "breakdown",
  "unconscious",
  "overwatch",
  "stasis",
  "disabled",
  "wrecked",
  "decompression",
] as const;

export const isAffliction = (id: string): boolean => Object.hasOwn(AFFLICTIONS, id);
