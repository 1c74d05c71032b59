import type { ActorSubtype } from "../../rulesets/descriptor";
import { DISPOSITION, NPC_TOKEN, PLAYER_TOKEN } from "../shared/subtypes";
import type { HORIZON_MODELS } from "./models";

const health = { lostIn: "damage" };

const person = {
  bars: { health, mind: { lostIn: "stress" } },
  holds: ["arms", "armor", "equipment", "talent", "mystic", "workshop"],
};

export const WARES = ["arms", "armor", "equipment", "workshop", "shipWeapon", "module"];

const token = { actorLink: true, disposition: DISPOSITION.neutral };

export const HORIZON_ACTORS: Record<keyof typeof HORIZON_MODELS.Actor, ActorSubtype> = {
  explorer: { ...person, icon: "action/explorer", token: PLAYER_TOKEN },
  npc: { ...person, icon: "action/character", token: NPC_TOKEN },
  ship: {
    icon: "action/ship",
    token: PLAYER_TOKEN,
    bars: { health },
    holds: WARES,
  },
  transport: {
    icon: "action/vehicle",
    token,
    bars: { health },
    isVehicle: true,
  },
  merchant: { icon: "action/merchant", token, bars: {}, holds: WARES, isInert: true },
  crew: { icon: "action/crew", token, bars: {}, holds: WARES, isInert: true, isCommons: true },
};
