import type { Prompt } from "../core/outcome";
import { REQUESTED_ROLLS, type StandingQuestion } from "../core/standing";
import { areAllies } from "../core/state";
import type { Blow } from "./attack/hits";
import { PROTECT, protectionOf, woundsFrom } from "./attack/landing";
import { characterAt, charactersOf, type JunkWorld } from "./state";
import { hitsOf } from "./stats";
import { RESIST } from "./talents/resistance";

const RESISTING: StandingQuestion<JunkWorld> = {
  id: "resist",
  choices: ["always"],
  usual: "always",
  answer: (_world, prompt) => (RESIST.is(prompt) ? [] : null),
};

/** The hits that the protector can take, in order, without a critical wound. */
function bearableHits(world: JunkWorld, { who, data: blow }: Prompt<Blow>): number[] {
  const protector = characterAt(world, who);
  if (!protector) return [];
  let left = hitsOf(protector) - protector.state.wounds;
  return blow.hits.flatMap((hit, index) => {
    const { total } = woundsFrom(world, blow, protector, hit);
    if (total > left) return [];
    left -= total;
    return index;
  });
}

const PROTECTING: StandingQuestion<JunkWorld> = {
  id: "protect",
  choices: ["safely", "always", "never"],
  usual: "never",
  friendsOf(world, ref) {
    const protector = characterAt(world, ref);
    return charactersOf(world).flatMap((friend) =>
      protector && friend !== protector && areAllies(protector, friend)
        ? { friend, canHelp: !!protectionOf(world, protector, friend) }
        : [],
    );
  },
  answer(world, prompt, choice, friends) {
    if (!PROTECT.is(prompt)) return null;
    if (choice === "never" || !friends.includes(prompt.data.victim)) return [];
    return choice === "safely" ? bearableHits(world, prompt) : [...prompt.choices.keys()];
  },
};

export const JUNK_STANDING = [RESISTING, PROTECTING, REQUESTED_ROLLS];
