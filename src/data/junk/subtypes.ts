import type { ActorSubtype } from "../../rulesets/descriptor";
import { DISPOSITION, PLAYER_TOKEN } from "../shared/subtypes";
import type { JUNK_MODELS } from "./models";

const bars = { health: { lostIn: "wounds", overflows: true } };

export const JUNK_ACTORS: Record<keyof typeof JUNK_MODELS.Actor, ActorSubtype> = {
  character: {
    icon: "action/character",
    token: PLAYER_TOKEN,
    bars,
    holds: ["class", "weapon", "ammunition", "gear", "ability", "power"],
  },
  vehicle: {
    icon: "action/vehicle",
    token: { actorLink: false, disposition: DISPOSITION.neutral, width: 2, height: 2 },
    bars,
    holds: ["weapon"],
    isVehicle: true,
  },
};
