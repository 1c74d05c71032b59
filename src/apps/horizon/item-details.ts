import { BLEEDS, INJURY_FLAGS, PARALYSES } from "../../data/horizon/items";
import { DEADLINES } from "../../rules/horizon/injuries";
import { BANDS, SKILL_IDS, WEIGHTS } from "../../rules/horizon/state";
import { type Control, type Controls, optionsOf } from "../sheets/form";

const weight = (c: Controls): Control => c.select("system.weight", "weight", optionsOf("Weight", WEIGHTS));

const skillBonus = (c: Controls): Control[] => [
  c.select("system.skill", "skill", optionsOf("Skill", ["", ...SKILL_IDS])),
  c.whole("system.bonus", "bonus", -9, 9),
];

export const HORIZON_DETAILS: Record<string, (controls: Controls) => Control[]> = {
  arms: (c) => [
    c.select("system.kind", "kind", optionsOf("WeaponKind", ["melee", "ranged"])),
    c.whole("system.bonus", "bonus", -9, 9),
    c.whole("system.initiative", "initiative", -9, 9),
    c.whole("system.damage", "damage", 0, 99),
    c.whole("system.crit", "crit", 1, 9),
    c.select("system.range", "band", optionsOf("Band", BANDS)),
    weight(c),
    c.whole("system.magazines", "magazines"),
    c.checkbox("system.loaded", "loaded"),
    c.checkbox("system.jammed", "jammed"),
  ],
  armor: (c) => [c.whole("system.rating", "armorRating", 0, 30), weight(c)],
  equipment: (c) => [...skillBonus(c), c.whole("system.quantity", "quantity"), weight(c)],
  talent: skillBonus,
  mystic: (c) => [c.whole("system.darkness", "darkness", 1, 99)],
  injury: (c) => [
    c.whole("system.roll", "d66", 0, 66),
    c.select("system.deadline", "deadline", optionsOf("Horizon.Deadline", DEADLINES)),
    c.whole("system.stabilize", "stabilize", -9, 9),
    c.whole("system.healing", "healing", 0, 30),
    c.whole("system.stun", "stun", 0, 9),
    c.whole("system.penalty", "penalty", -9, 0),
    c.text("system.skills", "skills"),
    c.select("system.bleeds", "bleeds", optionsOf("Horizon.Bleeds", BLEEDS)),
    c.select("system.paralysis", "paralysis", optionsOf("Horizon.Paralysis", PARALYSES)),
    ...INJURY_FLAGS.map((name) => c.checkbox(`system.${name}`, name)),
  ],
};
