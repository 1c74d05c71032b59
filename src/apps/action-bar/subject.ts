import { goesBySides } from "../../data/shared/sides";
import { actorSubtype } from "../../data/shared/subtypes";
import { actingWith, membersWith } from "../../documents/combat-groups";
import { startsAtZero } from "../../documents/combatant";
import { combatOn, turnOf } from "../../play/snapshot/place";
import { hasSaidDone } from "../../rules/core/state";
import { rulesetOf } from "../../rulesets/registry";
import { ownCharacter } from "../actions/own-character";

/** Whom the bar is for. A token says which of an actor's tokens acts, and on which scene. */
export interface Subject {
  actor: Actor.Implementation;
  token: TokenDocument | undefined;
  /** Everyone for whom a GM chooses at once, this actor included. */
  members?: Actor.Implementation[];
}

function subjectOf(actor: Actor.Implementation | null | undefined, token?: TokenDocument | null): Subject[] {
  return actor?.isOwner && !actorSubtype(actor.type)?.isInert ? [{ actor, token: token ?? undefined }] : [];
}

const isDown = ({ actor }: Subject): boolean => ["dead", "broken", "unconscious"].some((id) => actor.statuses.has(id));
const isNpc = ({ actor }: Subject): boolean => !actor.hasPlayerOwner && !startsAtZero({ actor });
const nameOf = ({ actor, token }: Subject): string => token?.name ?? actor.name;

/** The first subject. If it is one of several NPCs, then all of them, led by the first who is not down. */
function asOne(subjects: Subject[]): Subject | undefined {
  const [first] = subjects;
  if (!first || subjects.length < 2 || !game.user.isGM || !isNpc(first)) return first;
  const all = subjects
    .filter((each) => isNpc(each) && rulesetOf(each.actor) === rulesetOf(first.actor))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), game.i18n.lang, { numeric: true }));
  const members = [...new Set(all.map(({ actor }) => actor))];
  return members.length > 1 ? { ...(all.find((each) => !isDown(each)) ?? first), members } : first;
}

const selected = (): Subject[] =>
  (canvas.tokens?.controlled ?? []).flatMap(({ document }) => subjectOf(document.actor, document));

/** The members of the acting side who are up and not done, with the NPCs first. */
function stillToAct(combat: Combat): Combatant.Implementation[] {
  const turn = turnOf(combat);
  return actingWith(combat)
    .filter(({ actor }) => actor && !isDown({ actor, token: undefined }) && !hasSaidDone(turn, actor.uuid))
    .sort((a, b) => Number(a.actor?.hasPlayerOwner) - Number(b.actor?.hasPlayerOwner));
}

/** The user's combatants in the order of their next turns. A GM owns them all, so gets only those whose turn it is. */
function fighting(): Subject[] {
  const { current } = game.scenes;
  const combat = combatOn(current, null);
  if (!combat) return [];
  const [turns, now] = [combat.turns, combat.turn ?? 0];
  const toPost = goesBySides(combat) ? stillToAct(combat) : [];
  const coming = game.user.isGM
    ? [...toPost, ...turns.slice(now)]
        .slice(0, 1)
        .flatMap(membersWith)
        .filter((each) => !toPost.length || toPost.includes(each))
    : [...toPost, ...turns.slice(now), ...turns.slice(0, now)];
  const subjects = coming
    .filter(({ token }) => !token || !current || token.parent === current)
    .flatMap(({ actor, token }) => subjectOf(actor, token));
  // A group's fallen would only fill its every card with skipped orders.
  return game.user.isGM && !subjects.every(isDown) ? subjects.filter((each) => !isDown(each)) : subjects;
}

function character(): Subject[] {
  const actor = ownCharacter();
  const tokens = game.scenes.current?.tokens.filter(({ actorId }) => !!actor && actorId === actor.id) ?? [];
  const token = tokens.find(({ hidden }) => !hidden) ?? tokens[0];
  return subjectOf(token?.actor ?? actor, token);
}

/** The selected tokens, or else the user's combatant, or else the user's own character. */
export const currentSubject = (): Subject | undefined => asOne(selected()) ?? asOne(fighting()) ?? character()[0];
