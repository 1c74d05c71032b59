// What users do in a side's turn: say that they are done, take it back, and close it.
import { doneInOf, goesBySides, sideTurnOf } from "../../data/shared/sides";
import { whyWait } from "../../engine/cards/waiting";
import { isBefore } from "../../engine/turns/side-order";
import type { SideTurn } from "../../engine/turns/tracker";
import { inform, warn } from "../../foundry/i18n";
import { isSecret } from "../../foundry/secrets";
import { takesTurnsBySides } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { actingIn, hasSaidDone, type Ref, stampOf } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { SOMEONE } from "../cards/censor";
import { owns } from "../cards/rights";
import { openCardsIn } from "../cards/waiting";
import { actorAt, combatOf } from "../snapshot/actors";
import { turnOf } from "../snapshot/place";
import { loadSnapshot } from "../snapshot/snapshot";
import { refusesWrites } from "../upgrade/guard";
import { inWriteQueue } from "../writes/queue";

/** Keeps only the stamps that pass, and adds those given. */
async function storeDone(actor: Actor.Implementation, keeps: (stamp: string) => boolean, added: string[] = []) {
  const had = doneInOf(actor);
  const turns = [...had.filter(keeps), ...added];
  if (turns.join() !== had.join())
    await actor.update({ flags: { [SYSTEM_ID]: { done: { by: actor.uuid, turns } } } } as never);
}

const isOf = ({ id }: Combat, stamp: string): boolean => !!id && stamp.startsWith(id);

/** Those that were named. With none named, all of this user's whose turn it is. */
const meant = (combat: Combat, named: readonly Ref[]): readonly Ref[] =>
  named.length ? named : actingIn(turnOf(combat)).filter((ref) => owns(game.user, ref));

function whyNotSpeakFor(combat: Combat, named: readonly Ref[]): Text | null {
  const refs = meant(combat, named);
  if (!refs.length) return game.user.isGM ? null : say("Sides.notYourSide");
  const acting = actingIn(turnOf(combat));
  for (const ref of refs) {
    const combatant = combat.turns.find(({ actor }) => actor?.uuid === ref);
    const name = combatant?.name ?? actorAt(ref)?.name ?? "";
    const isHidden = !!combatant?.hidden || isSecret(ref, combatant?.token?.parent?.id ?? "");
    if (!owns(game.user, ref)) return say("Refusal.notYours", { name: isHidden ? SOMEONE : name });
    if (!acting.includes(ref)) return say("Refusal.notYourTurn", { name });
  }
  return null;
}

/** Why this user can't say that those are done, or null. */
export async function whyNotDone(combat: Combat, named: readonly Ref[]): Promise<Text | null> {
  const obstacle = whyNotSpeakFor(combat, named);
  // With no GM online a card may not be answerable. The side's turn then waits for it instead.
  if (obstacle || game.user.isGM || !game.users.activeGM) return obstacle;
  const open = openCardsIn(turnOf(combat));
  for (const focus of open.length ? meant(combat, named) : []) {
    const awaited = whyWait(await loadSnapshot({ combat, focus }), open, focus);
    if (awaited) return awaited;
  }
  return null;
}

/** Runs the task in this client's queue, unless the turn has passed by then. */
function inThisTurn(combat: Combat, task: (stamp: string) => Promise<unknown>): Promise<unknown> {
  const stamp = stampOf(turnOf(combat));
  return inWriteQueue(async () => stampOf(turnOf(combat)) === stamp && task(stamp));
}

function setDone(combat: Combat, named: readonly Ref[], isDone: boolean): Promise<unknown> {
  const isElsewhere = (stamp: string): boolean => game.combats.some((each) => each !== combat && isOf(each, stamp));
  const actors = meant(combat, named).flatMap((ref) => actorAt(ref) ?? []);
  return inThisTurn(combat, (stamp) =>
    Promise.all(actors.map((actor) => storeDone(actor, isElsewhere, isDone ? [stamp] : []))),
  );
}

/** Says that those are done; ask `whyNotDone` first. A GM who names nobody closes the side's turn. */
export const sayDone = (combat: Combat, named: readonly Ref[]): Promise<unknown> =>
  game.user.isGM && !named.length ? combat.nextTurn() : setDone(combat, named, true);

/** Why this user can't take back that those are done, or null. */
export function whyNotResume(named: readonly Ref[], combat = combatOf(named[0])): Text | null {
  if (!combat) return say("Refusal.noCombat");
  const turn = turnOf(combat);
  const isAnyDone = meant(combat, named).some((ref) => hasSaidDone(turn, ref));
  return whyNotSpeakFor(combat, named) ?? (isAnyDone ? null : say("Sides.nobodyDone"));
}

/** Takes back that those are done, or says why it can't. */
export async function resumeTurn(named: readonly Ref[], combat = combatOf(named[0])): Promise<void> {
  const obstacle = whyNotResume(named, combat);
  if (obstacle) warn(obstacle);
  else if (combat && !refusesWrites()) await setDone(combat, named, false);
}

/** Foundry's Next turn and Previous turn. A GM's move the turn, and a player's speak for their own creatures. */
export async function stepBySides(combat: Combat, way: "next" | "previous", step: () => Promise<unknown>) {
  if (game.user.isGM) return inThisTurn(combat, step);
  if (way === "previous") return resumeTurn([], combat);
  const obstacle = await whyNotDone(combat, []);
  if (obstacle) warn(obstacle);
  else if (!refusesWrites()) await sayDone(combat, []);
  return undefined;
}

/** The side's turn in which this client last saw each combat. */
const seen = new WeakMap<Combat, { round: number; turn: SideTurn }>();

/** A turn that the GM has stepped back to is to be played on, so nobody is done in it. */
export async function reopenIfSteppedBack(combat: Combat): Promise<void> {
  const [last, turn, { round }] = [seen.get(combat), sideTurnOf(combat.combatant), combat];
  if (!turn) return;
  seen.set(combat, { round, turn });
  if (!last || !(round === last.round ? isBefore(turn, last.turn) : round < last.round)) return;
  const now = turnOf(combat);
  const actors = (now?.done ?? []).flatMap((ref) => actorAt(ref) ?? []);
  await Promise.all(actors.map((actor) => storeDone(actor, (stamp) => stamp !== stampOf(now))));
}

/** Tells the GM if a round under way keeps the turn order that it began with. */
export function tellOfLateChange(): null {
  const isBehind = (combat: Combat): boolean =>
    combat.started && combat.turns.length > 0 && goesBySides(combat) !== takesTurnsBySides(combat);
  if (game.combats.some(isBehind)) inform(say("Sides.fromNextRound"));
  return null;
}
