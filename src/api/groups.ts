// The members of the API that take several creatures.
import { InputError } from "../foundry/i18n";
import type { Intent } from "../play/actions/intent";
import { badOption, checkLimits, creature, type Given, readIntent, tokenIn } from "../play/actions/options";
import { several } from "../play/actions/several";
import { actorAt } from "../play/snapshot/actors";
import { sceneOf } from "../play/snapshot/place";
import { groupTokens, ungroupTokens } from "../play/turns/grouping";
import type { Ref } from "../rules/core/state";
import { say } from "../rules/core/text";
import { rulesetOf } from "../rulesets/registry";

export function refsIn(name: string, given: unknown[]): Ref[] {
  const refs = given.map((each) => creature(each) ?? "");
  checkLimits(name, refs);
  if (!refs.length || refs.includes("")) throw badOption(name);
  return [...new Set(refs)];
}

/** Converts the arguments of `api.act` for a list of actors. Its `target` may be a list too. */
export function readSeveral(actors: unknown[], action: string, given: Given): Intent {
  const members = refsIn("actor", actors);
  const listed: unknown[] = Array.isArray(given.target) ? given.target : [given.target];
  const targets = Array.isArray(given.target) ? refsIn("target", listed) : [];
  const present = members.flatMap((ref) => actorAt(ref) ?? []);
  if (new Set(present.map(rulesetOf)).size > 1) throw new InputError(say("Group.mixed"));
  const first = actors.find((each) => creature(each) === present[0]?.uuid) ?? actors[0];
  return { ...readIntent(first, action, { ...given, target: listed[0] }), several: several(members, () => targets) };
}

/** An actor stands for its token on the scene where it would act. */
function tokensIn(given: unknown): TokenDocument[] {
  const list: unknown[] = Array.isArray(given) ? given : [given];
  checkLimits("tokens", refsIn("tokens", list));
  return list.map((each) => {
    const actor = actorAt(creature(each) ?? "");
    const token = tokenIn(each) ?? (actor && sceneOf(actor)?.tokens.find((one) => one.actor === actor));
    if (!token) throw badOption("tokens");
    return token;
  });
}

/** Gives the tokens one initiative and one turn. Resolves to whether it was done. */
export const group = async (tokens: unknown): Promise<boolean> => groupTokens(tokensIn(tokens));

/** Takes the tokens out of their groups. Resolves to whether any was in one. */
export const ungroup = async (tokens: unknown): Promise<boolean> => ungroupTokens(tokensIn(tokens));
