import type { Ground } from "../core/ground";
import type { Plan } from "../core/plan";
import type { Run } from "../core/run";
import type { CoverProp } from "../core/scenery";
import type { Darkness, Entity, ItemState, Mutable, Ref, World } from "../core/state";
import type { Tactics } from "../core/tactics";
import type { Text } from "../core/text";
import type { HorizonOptions } from "./options";
import type { Ship } from "./ships/ship";
import type { Step, Use } from "./steps/vocabulary";
import type { Market } from "./trade/market";
import type { Store } from "./trade/store";

export const ATTRIBUTES = ["strength", "agility", "wits", "empathy"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ICONS = [
  "dancer",
  "deckhand",
  "faceless",
  "merchant",
  "gambler",
  "judge",
  "traveler",
  "messenger",
  "lady-of-tears",
] as const;

/** An advanced skill can't be rolled at 0. */
export const SKILLS = {
  dexterity: { attribute: "agility", icon: "dancer", advanced: false },
  force: { attribute: "strength", icon: "deckhand", advanced: false },
  infiltration: { attribute: "agility", icon: "faceless", advanced: false },
  manipulation: { attribute: "empathy", icon: "merchant", advanced: false },
  "melee-combat": { attribute: "strength", icon: "dancer", advanced: false },
  observation: { attribute: "wits", icon: "gambler", advanced: false },
  "ranged-combat": { attribute: "agility", icon: "judge", advanced: false },
  survival: { attribute: "wits", icon: "traveler", advanced: false },
  command: { attribute: "empathy", icon: "judge", advanced: true },
  culture: { attribute: "empathy", icon: "traveler", advanced: true },
  "data-djinn": { attribute: "wits", icon: "messenger", advanced: true },
  medicurgy: { attribute: "wits", icon: "lady-of-tears", advanced: true },
  "mystic-powers": { attribute: "empathy", icon: "faceless", advanced: true },
  pilot: { attribute: "agility", icon: "gambler", advanced: true },
  science: { attribute: "wits", icon: "messenger", advanced: true },
  technology: { attribute: "wits", icon: "messenger", advanced: true },
} as const satisfies Record<string, { attribute: Attribute; icon: (typeof ICONS)[number]; advanced: boolean }>;

export type Skill = keyof typeof SKILLS;
export const SKILL_IDS = Object.keys(SKILLS) as [Skill, ...Skill[]];
/** The stored levels by their paths, so that a card can count them. */
export type SkillLevels = Record<`skills.${Skill}`, number>;

export const BANDS = ["close", "short", "long", "extreme"] as const;
export type Band = (typeof BANDS)[number];
export const BULKS = ["normal", "small", "large", "huge"] as const;
export const UPBRINGINGS = ["plebeian", "stationary", "privileged"] as const;
export const USUAL_SPEED = 10;
export const WEIGHTS = ["normal", "tiny", "light", "heavy"] as const;
export const ARMS_KINDS = ["melee", "ranged", "grenade"] as const;
export const ARMS_TRAITS = ["light", "heavy", "energy", "automatic", "natural"] as const;

/** Levels of technology, from the lowest. */
export const TIERS = ["primitive", "ordinary", "advanced"] as const;
export type Tier = (typeof TIERS)[number];
export const PURPOSES = ["", "tools", "parts"] as const;

/** What homebrew adds to an item. Each field is absent from an item that has no need of it. */
interface Stepped extends ItemState {
  steps?: Step[];
  use?: Use;
  /** The Darkness Points that a use gives the GM, or costs if the user is an NPC. */
  darkness?: number;
}

interface Carried extends Stepped {
  /** Free text, for what the rules leave to the table. */
  features?: string;
  tier: Tier;
  weight: (typeof WEIGHTS)[number];
}

/** Armor that is `held` is worn. What is `broken` is of no use until it is repaired. */
type Whereabouts = Ground & Record<"carry", string> & Record<"broken", boolean>;

export interface Arms extends Carried {
  type: "arms";
  melee: boolean;
  bonus: number;
  initiative: number;
  damage: number;
  crit: number;
  range: Band;
  traits: string[];
  /** `radius` is in metres. `power` is the dice rolled against each victim, or 0 if all are simply hit. */
  blast?: { radius: number; power: number };
  /** It deals stress in place of damage. */
  stun?: boolean;
  /** The armor dice that it ignores. */
  piercing?: number;
  /** Only a grenade has a `quantity`. */
  state: Whereabouts & { loaded: boolean; jammed: boolean; magazines: number } & Partial<Record<"quantity", number>>;
}

export interface Armor extends Carried {
  type: "armor";
  rating: number;
  state: Whereabouts & { spent: number };
}

export interface Equipment extends Carried {
  type: "equipment";
  skill: string;
  bonus: number;
  purpose: string;
  state: Whereabouts & { quantity: number; spent: number };
}

export const WORKSHOP_STOCK = 10;

export interface Workshop extends Stepped {
  type: "workshop";
  tier: Tier;
  bonus: number;
  /** The price of a full stock of parts. */
  restock: number;
  description: Text;
  state: Mutable & { parts: number };
}

export interface Gift extends Stepped {
  type: "talent" | "mystic";
  description: Text;
  darkness: number;
  /** `spent` counts the uses since the last rest. */
  state: Mutable & { spent: number };
}

export type Belonging = Arms | Armor | Equipment;
export type HorizonItem = Belonging | Gift | Workshop;

export interface Person extends Entity {
  type: "person";
  npc: boolean;
  tactics: Tactics;
  attributes: Record<Attribute, number>;
  skills: Record<Skill, number>;
  reputation: number;
  bulk: (typeof BULKS)[number];
  /** Metres in a fast action, before any modifier. */
  speed: number;
  /** The personal problem. */
  problem: string;
  /**
   * `damage` and `stress` are points lost, and `scars` is maximum mind lost for good. `aboard` is the person's vehicle.
   */
  state: {
    damage: number;
    stress: number;
    scars: number;
    money: number;
    aboard: Ref;
    driving: boolean;
    radiation: number;
    experience: number;
  } & SkillLevels;
  items: HorizonItem[];
}

/** A vehicle. */
export interface Transport extends Entity {
  type: "transport";
  bonus: number;
  hits: number;
  /** Metres in a fast action. */
  speed: number;
  armor: number;
  seats: number;
  tier: Tier;
  hovers: boolean;
  bulk: (typeof BULKS)[number];
  state: { damage: number; running: boolean };
  items: never[];
}

export type HorizonEntity = Person | Ship | Transport | Store | CoverProp;

/** The switches on a scene. */
export const SURROUNDINGS = ["dark", "zeroG", "rough"] as const;

/** An item that can be crafted. */
export interface Blueprint {
  uuid: string;
  identifier: string;
  label: Text;
  tier: string;
}

/** A talent or a mystic power that experience can buy. */
export interface Lesson {
  uuid: string;
  type: "talent" | "mystic";
  identifier: string;
  label: Text;
  description: Text;
  /** Missing only for another module's entry, until it is chosen. */
  seen?: ItemState;
}

export interface HorizonExtras extends Darkness {
  settings: {
    /** The formula for the loss to bleeding. */
    horizonBleeding: string;
    countMagazines: boolean;
  };
  blueprints: Blueprint[];
  market?: Market;
  /** The prices that the GM has changed in the lifestyle table. */
  lifestyle: Record<string, number>;
  /** Only a snapshot for learning has them. */
  lessons?: Lesson[];
  /** The budgets and the costs in experience that the GM has changed. */
  characterNumbers: Record<string, number>;
  surroundings: Record<(typeof SURROUNDINGS)[number], boolean>;
}

export type HorizonWorld = World<HorizonEntity, HorizonExtras>;
export type HorizonPlan = Plan<HorizonEntity, HorizonExtras, HorizonOptions>;
export type HorizonRun = Run<HorizonEntity, HorizonExtras>;

export const isPerson = (entity: HorizonEntity | undefined): entity is Person => entity?.type === "person";
export const peopleOf = (world: HorizonWorld): Person[] => [...world.entities.values()].filter(isPerson);

export function personAt(world: HorizonWorld, ref: Ref): Person | undefined {
  const entity = world.entities.get(ref);
  return isPerson(entity) ? entity : undefined;
}

export const isShip = (entity: HorizonEntity | undefined): entity is Ship => entity?.type === "ship";
export const shipsOf = (world: HorizonWorld): Ship[] => [...world.entities.values()].filter(isShip);

export function shipAt(world: HorizonWorld, ref: Ref): Ship | undefined {
  const entity = world.entities.get(ref);
  return isShip(entity) ? entity : undefined;
}

export const isTransport = (entity: HorizonEntity | undefined): entity is Transport => entity?.type === "transport";
export const transportsOf = (world: HorizonWorld): Transport[] => [...world.entities.values()].filter(isTransport);
