import { t } from "../../foundry/i18n";
import { isSecret } from "../../foundry/secrets";
import { isPlayed } from "../../foundry/settings";
import { flagsOf, SYSTEM_ID } from "../../foundry/system";
import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import { appsById, appsOf } from "../rulesets";
import type { Commons } from "./ruleset-party";

type Member = Actor.Implementation;

/** Only a creature of the sidebar can be a member: a token's own actor comes and goes with its scene. */
export const canJoin = (actor: Member): boolean =>
  game.actors.get(actor.id ?? "") === actor && appsOf(actor).creatures.includes(actor.type);

/** The flag `party` is the GM's word on an actor. Without it, the party is the players' characters. */
function isInParty(actor: Member): boolean {
  const { party } = flagsOf(actor);
  return typeof party === "boolean" ? party : actor.type === appsOf(actor).creatures[0] && actor.hasPlayerOwner;
}

export async function setInParty(actor: Member, party: boolean): Promise<void> {
  await actor.update({ flags: { [SYSTEM_ID]: { party } } } as never);
}

export const mayObserve = (actor: Member): boolean => actor.testUserPermission(game.user, "OBSERVER");

function creaturesOf(ruleset: string): Member[] {
  const { creatures } = appsById(ruleset);
  const rank = ({ type }: Member): number => creatures.indexOf(type);
  return game.actors
    .filter((actor) => rulesetOf(actor) === ruleset && rank(actor) >= 0 && !isSecret(actor.uuid))
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
}

/** The members that this user may know of, characters first. */
export const membersOf = (ruleset: string): Member[] => creaturesOf(ruleset).filter(isInParty);

export const outsidersOf = (ruleset: string): Member[] => creaturesOf(ruleset).filter((actor) => !isInParty(actor));

/** The rulesets that the panel offers this user. A GM gets every one that is played, so as to add its first member. */
export function rulesetsOnOffer(): string[] {
  const offered = rulesetIds().filter((id) => membersOf(id).length || (game.user.isGM && isPlayed(id)));
  return offered.length ? offered : rulesetIds().filter(isPlayed);
}

/** The actor of that subtype which holds what the party has in common: the one that the GM has picked, or the first. */
export function commonsOf(type: string): Member | undefined {
  const all = game.actors.filter((actor) => actor.type === type);
  return all.find((actor) => flagsOf(actor).party) ?? all.find((actor) => flagsOf(actor).party !== false) ?? all[0];
}

export async function pickCommons(picked: Member): Promise<void> {
  const old = commonsOf(picked.type);
  if (old && old !== picked) await setInParty(old, false);
  await setInParty(picked, true);
}

let creating: Promise<Member | undefined> | undefined;

/** Finds that actor, or makes it for all players to own. Calls that overlap make only one. */
export async function requireCommons(ruleset: string, commons: Commons): Promise<Member | undefined> {
  const { type } = commons;
  const system = commons.startFor(membersOf(ruleset));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const create = async (): Promise<Member | undefined> =>
    await Actor.create({ type, name: t("Party.Crew.name"), ownership, system } as never);
  return commonsOf(type) ?? (creating ??= create().finally(() => (creating = undefined)));
}
