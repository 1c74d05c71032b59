import type { Attribute, Skill } from "../../../rules/horizon/state";

/** The rules give no way to make a character, so these numbers are this project's own. */
export const BUDGET = { attributes: 14, skills: 10, mostAttribute: 5, mostSkill: 3 };

export interface Archetype {
  attributes: Record<Attribute, number>;
  skills: Partial<Record<Skill, number>>;
  /** The identifiers of its items. The first weapon starts in hand. */
  kit: string[];
}

const spread = (strength: number, agility: number, wits: number, empathy: number) => ({
  strength,
  agility,
  wits,
  empathy,
});

/** The stock NPCs, each raised to the whole budget and given a kit. Each has its NPC's identifier and icon. */
export const ARCHETYPES: Record<string, Archetype> = {
  soldier: {
    attributes: spread(4, 5, 3, 2),
    skills: { "ranged-combat": 3, "melee-combat": 2, dexterity: 2, command: 1, observation: 1, force: 1 },
    kit: ["carbine", "blade", "light-armor", "bandage-roll"],
  },
  operative: {
    attributes: spread(2, 4, 4, 4),
    skills: { manipulation: 3, observation: 2, infiltration: 2, "ranged-combat": 2, "data-djinn": 1 },
    kit: ["pocket-pistol", "blade", "protective-clothing", "soft-tread"],
  },
  "ship-pilot": {
    attributes: spread(3, 5, 4, 2),
    skills: { pilot: 3, "data-djinn": 2, "ranged-combat": 2, technology: 1, observation: 1, dexterity: 1 },
    kit: ["pistol", "flight-suit"],
  },
  "ship-worker": {
    attributes: spread(5, 3, 3, 3),
    skills: { force: 3, dexterity: 2, "melee-combat": 2, technology: 2, survival: 1 },
    kit: ["boarding-axe", "protective-clothing", "ear-for-engines"],
  },
  "data-spider": {
    attributes: spread(2, 4, 5, 3),
    skills: { "data-djinn": 3, manipulation: 2, technology: 2, culture: 1, infiltration: 1, "ranged-combat": 1 },
    kit: ["pocket-pistol", "flight-suit"],
  },
  scientist: {
    attributes: spread(3, 3, 5, 3),
    skills: { science: 3, medicurgy: 3, technology: 2, observation: 1, culture: 1 },
    kit: ["pocket-pistol", "protective-clothing", "trauma-kit"],
  },
  negotiator: {
    attributes: spread(2, 3, 4, 5),
    skills: { manipulation: 3, command: 3, culture: 2, observation: 1, "ranged-combat": 1 },
    kit: ["pistol", "protective-clothing"],
  },
  trailblazer: {
    attributes: spread(4, 4, 4, 2),
    skills: { survival: 3, observation: 2, "ranged-combat": 2, dexterity: 1, infiltration: 1, medicurgy: 1 },
    kit: ["rail-rifle", "blade", "protective-clothing", "medkit"],
  },
  fugitive: {
    attributes: spread(3, 4, 2, 5),
    skills: { "mystic-powers": 3, infiltration: 2, "melee-combat": 2, dexterity: 2, manipulation: 1 },
    kit: ["blade", "protective-clothing", "unseen-push"],
  },
  preacher: {
    attributes: spread(3, 2, 4, 5),
    skills: { manipulation: 3, culture: 2, command: 2, survival: 1, medicurgy: 1, "melee-combat": 1 },
    kit: ["baton", "protective-clothing", "medkit"],
  },
  artist: {
    attributes: spread(3, 4, 2, 5),
    skills: { manipulation: 3, dexterity: 3, "melee-combat": 2, culture: 1, infiltration: 1 },
    kit: ["saber", "flight-suit"],
  },
};
