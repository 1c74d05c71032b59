import { REQUESTED_ROLLS, type StandingQuestion } from "../core/standing";
import { whyCannotDefend } from "./rolls/defense";
import { DEFEND, PARRY } from "./rolls/flow";
import { type HorizonWorld, personAt } from "./state";

const DEFENDING: StandingQuestion<HorizonWorld> = {
  id: "defend",
  choices: ["always", "never"],
  answer(world, prompt, choice) {
    // With no picks, every six of the defense blocks.
    if (PARRY.is(prompt)) return choice === "always" ? [] : null;
    const defender = DEFEND.is(prompt) && personAt(world, prompt.who);
    if (!defender) return null;
    return choice === "always" && !whyCannotDefend(world, defender) ? [0] : [];
  },
};

export const HORIZON_STANDING = [DEFENDING, REQUESTED_ROLLS];
