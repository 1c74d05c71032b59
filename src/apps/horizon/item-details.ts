import { BLEEDS, INJURY_FLAGS, PARALYSES } from "../../data/horizon/items";
import { MAX_MONEY } from "../../rules/core/limits";
import { DEADLINES } from "../../rules/horizon/injuries";
import { BANDS, PURPOSES, SKILL_IDS, TIERS, WEIGHTS, WORKSHOP_STOCK } from "../../rules/horizon/state";
import { type Control, type Controls, optionsOf } from "../sheets/form";

const tier = (c: Controls): Control => c.select("system.tier", "tier", optionsOf("Tier", TIERS));

const belonging = (c: Controls): Control[] => [
  c.select("system.weight", "weight", optionsOf("Weight", WEIGHTS)),
  tier(c),
  c.checkbox("system.broken", "broken"),
];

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
    c.whole("system.magazines", "magazines"),
    ...belonging(c),
    c.checkbox("system.loaded", "loaded"),
    c.checkbox("system.jammed", "jammed"),
  ],
  armor: (c) => [c.whole("system.rating", "armorRating", 0, 30), ...belonging(c)],
  equipment: (c) => [
    ...skillBonus(c),
    c.whole("system.quantity", "quantity"),
    c.select("system.purpose", "purpose", optionsOf("Workshop.Purpose", PURPOSES)),
    ...belonging(c),
  ],
  shipWeapon: (c) => [
    c.whole("system.bonus", "bonus", -9, 9),
    c.whole("system.damage", "damage", 0, 99),
    c.whole("system.crit", "crit", 1, 9),
    c.whole("system.range", "steps", 0, 99),
  ],
  module: (c) => [...skillBonus(c), c.checkbox("system.habitable", "habitable")],
  workshop: (c) => [
    tier(c),
    c.whole("system.bonus", "bonus", -9, 9),
    c.whole("system.parts", "parts", 0, WORKSHOP_STOCK),
    c.whole("system.restock", "restock", 0, MAX_MONEY),
  ],
  talent: skillBonus,
  mystic: (c) => [c.whole("system.darkness", "darkness", 1, 99)],
  injury: (c) => [
    c.whole("system.roll", "d66", 0, 66),
    c.select("system.deadline", "deadline", optionsOf("Horizon.Deadline", DEADLINES)),
    c.whole("system.stabilize", "stabilize", -9, 9),
    c.whole("system.healing", "healing", 0, 30),
    c.whole("system.stun", "stun", 0, 9),
    c.whole("system.penalty", "penalty", -9, 0),
    c.select("system.bleeds", "bleeds", optionsOf("Horizon.Bleeds", BLEEDS)),
    c.select("system.paralysis", "paralysis", optionsOf("Horizon.Paralysis", PARALYSES)),
    ...INJURY_FLAGS.map((name) => c.checkbox(`system.${name}`, name)),
  ],
};
