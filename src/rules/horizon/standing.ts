import { REQUESTED_ROLLS, type StandingQuestion } from "../core/standing";
import { whyCannotDefend } from "./rolls/defense";
import { DEFEND, PARRY } from "./rolls/flow";
import { type HorizonWorld, personAt } from "./state";

const DEFENDING: StandingQuestion<HorizonWorld> = {
  id: "defend",
  choices: ["always", "never"],
  usual: "always",
  answer(world, prompt, choice) {
    // With no picks, every six of the defense blocks.
    if (PARRY.is(prompt)) return choice === "always" ? [] : null;
    const defender = DEFEND.is(prompt) && personAt(world, prompt.who);
    if (!defender) return null;
    return choice === "always" && !whyCannotDefend(world, defender) ? [0] : [];
  },
};

const WATCHING: StandingQuestion<HorizonWorld> = {
  id: "overwatch",
  choices: ["always", "never"],
  usual: "always",
  // Nobody is there to pray or to spend sixes, so they go to damage.
  react: ({ options }, choice) =>
    options.maneuver === "overwatch" && choice === "always" ? { ...options, spend: {}, restToDamage: true } : null,
};

export const HORIZON_STANDING = [DEFENDING, WATCHING, REQUESTED_ROLLS];
