import { renumberRounds } from "../../rules/core/durations";
import { say, type Text } from "../../rules/core/text";
import { isSame } from "../canonical";
import { actingOn, byTurn, spanAround } from "./groups";
import { nameOfSide, orderFromFirstTurn, orderOfLatecomers, orderOfRound, type SideTurns } from "./side-order";
import type { Fighter, Progress, Rank, Tracker } from "./tracker";
import type { Upkeep } from "./upkeep";

/** Where a combat is kept: in a Combat document, or in a battle in memory. */
export interface TurnKeeper<Posted> {
  /** The combat as it is now. An upkeep may change its order. */
  read(): Tracker<Fighter & Rank>;
  /** Whether turns are to go by sides. A round that is under way keeps its own order. */
  bySides: boolean;
  /** Stores those turns. For a new round, it also drops the groups that were left, and gives the turn to the first. */
  reorder(sideTurns: SideTurns, isNewRound: boolean): unknown;
  /** Runs the upkeep for the combat's rulesets, and stores the progress in the same step, so that the two never part. */
  runUpkeep(upkeep: Upkeep, progress: Progress): Promise<Posted | null>;
  /** Gives the turn to whoever is first. */
  goToTop(): Promise<unknown>;
  inform(text: Text): void;
}

/** Turns taken with no GM online are processed later, but a round number typed by mistake must not play 1,000 rounds. */
const MOST_ROUNDS_BEHIND = 10;

/** A turn, with those of its fighters that are still to start it. */
interface Slot {
  round: number;
  fighters: Fighter[];
  /** They have joined a group whose turn is under way. */
  joins: boolean;
}

const unfinishedIn = ({ started, open }: Progress): string[] => started.slice(-open);

function turnsToStart({ turns, round: now, turn }: Tracker, progress: Progress): Slot[] {
  const { round: reached, started } = progress;
  const [all, unfinished, acting] = [byTurn(turns), unfinishedIn(progress), turns[turn ?? 0]];
  const current = all.findIndex((members) => members.some((each) => each === acting));
  const open = all.findLastIndex((members) => members.some(({ id }) => unfinished.includes(id)));
  const slots: Slot[] = [];
  for (let round = Math.max(1, reached, now - MOST_ROUNDS_BEHIND); round <= now; round++) {
    all.forEach((members, index) => {
      const isCurrent = round === now && index === current;
      const isAhead = (round > reached || index > open) && (round < now || index <= current);
      if (!isCurrent && !isAhead) return;
      const fighters = round === reached ? members.filter(({ id }) => !started.includes(id)) : members;
      if (fighters.length) slots.push({ round, fighters, joins: round === reached && index === open });
    });
  }
  return slots;
}

const titleOfRound = (n: number): Text => say("Turn.round", { n });

function titleOf({ round, fighters }: Slot): Text {
  const [first, second] = fighters.filter(({ hidden }) => !hidden);
  if (!first) return titleOfRound(round);
  const { name, sideTurn } = first;
  if (sideTurn) return say("Turn.title", { n: round, name: nameOfSide(sideTurn.side) });
  return say("Turn.title", { n: round, name: second ? say("Group.named", { name }) : name });
}

/** A new round may change the order, so it is processed before any of its turns. */
async function openRound(keeper: TurnKeeper<unknown>): Promise<void> {
  const { round, turn, turns, progress } = keeper.read();
  const top = (turn === 0 && turns[0]?.id) || "";
  await keeper.runUpkeep(
    { action: "end-turn", title: titleOfRound(round), pass: (run, rules) => rules.startRound?.(run) },
    { ...progress, opened: round, top },
  );
}

/** A tracker keeps the turn with whoever had it when the order changes, but a new round starts from the top. */
async function startFromTop(keeper: TurnKeeper<unknown>): Promise<void> {
  const { round, turn, turns, progress } = keeper.read();
  const { top, opened } = progress;
  const isUnmoved = opened === round && (turn === 0 || turns[turn ?? -1]?.id === top);
  if (top && isUnmoved && turns[0]?.id !== top) await keeper.goToTop();
}

/** A tracker that is set back by more than one round is taken as meant: the combat is played on from there. */
async function restart(keeper: TurnKeeper<unknown>): Promise<void> {
  const { round, turn, turns, progress } = keeper.read();
  const started = turns.slice(0, round ? spanAround(turns, turn ?? 0).first : 0).map(({ id }) => id);
  const open = Math.max(1, byTurn(turns.slice(0, started.length)).at(-1)?.length ?? 0);
  const resumed = Math.max(1, round);
  const pass: Upkeep["pass"] = (run) => {
    for (const ref of new Set(turns.map((fighter) => fighter.ref))) {
      const entity = run.world.entities.get(ref);
      if (entity) renumberRounds(run, entity, resumed - progress.round);
    }
  };
  await keeper.runUpkeep(
    { action: "end-turn", title: titleOfRound(resumed), pass },
    { round, opened: round, started, open, top: "", restarts: progress.restarts + 1 },
  );
  keeper.inform(say("Turn.restarted", { n: resumed }));
}

/** Ends the turn that is under way, and then starts each of the slots in order and ends all but the last. */
function passingTurns({ turns }: Tracker, progress: Progress, slots: Slot[]): Upkeep["pass"] {
  const open = unfinishedIn(progress);
  const unfinished = turns.filter(({ id }) => open.includes(id));
  const places = turns.filter(({ ref }) => ref);
  return async (run, rules) => {
    const { world } = run;
    const during = async ({ round, fighters }: Slot, phase: "startTurn" | "endTurn"): Promise<void> => {
      for (const fighter of fighters) {
        const entity = world.entities.get(fighter.ref);
        if (!entity || !world.turn) continue;
        world.turn = { ...world.turn, round, current: entity.ref, index: places.indexOf(fighter) };
        await rules[phase](run, entity);
      }
    };
    let previous: Slot = { round: progress.round, fighters: unfinished, joins: false };
    for (const slot of slots) {
      if (!slot.joins) await during(previous, "endTurn");
      await during(slot, "startTurn");
      previous = slot;
    }
  };
}

/** Foundry may skip the defeated as it opens a round. */
const isAtTop = ({ turns, turn }: Tracker): boolean =>
  turns.slice(0, spanAround(turns, turn ?? 0).first).every(({ defeated }) => defeated);

/** Lays out a round in which no turn has started. */
async function orderRound<Posted>(keeper: TurnKeeper<Posted>): Promise<Posted | null> {
  const tracker = keeper.read();
  const { round, turns, progress } = tracker;
  const wanted = keeper.bySides && round ? orderOfRound(turns) : undefined;
  const changes: SideTurns = new Map();
  for (const { id, sideTurn = null, group } of turns) {
    const next = wanted?.get(id) ?? null;
    if (group?.isLeft ?? !isSame(next, sideTurn)) changes.set(id, next);
  }
  if (!changes.size) return null;
  let posted: Posted | null = null;
  if (progress.started.length) {
    // A new order gives turns other stamps, so the last round is played out under its own.
    const slots = turnsToStart(tracker, progress).filter((slot) => slot.round < round);
    const pass = passingTurns(tracker, progress, [...slots, { round, fighters: [], joins: false }]);
    posted = await keeper.runUpkeep(
      { action: "end-turn", title: titleOfRound(round), pass },
      { ...progress, round, started: [], open: 1, top: "" },
    );
  }
  await keeper.reorder(changes, true);
  return posted;
}

/** Brings the order into line with the setting and with everyone's side, as far as the round so far allows. */
async function keepOrder<Posted>(keeper: TurnKeeper<Posted>): Promise<Posted | null> {
  const tracker = keeper.read();
  const { round, turn, turns, progress } = tracker;
  const isFresh = progress.round < round || (progress.round === round && !progress.started.length);
  // As a combat begins, a boss's places or a late roll may have come in above whoever has the turn.
  if (isFresh && (isAtTop(tracker) || (keeper.bySides && !progress.round))) return orderRound(keeper);
  let changes: SideTurns | undefined;
  if (turns.some(({ sideTurn }) => sideTurn)) changes = orderOfLatecomers(tracker);
  else if (keeper.bySides && progress.round === round && !spanAround(turns, turn ?? 0).first) {
    const acting = actingOn(tracker).map(({ id }) => id);
    if (progress.started.every((id) => acting.includes(id))) changes = orderFromFirstTurn(tracker);
  }
  if (changes?.size) await keeper.reorder(changes, false);
  return null;
}

/** Ends and starts every turn that the tracker has passed since this last ran. Returns the last card, if there is one. */
export async function catchUp<Posted>(keeper: TurnKeeper<Posted>): Promise<Posted | null> {
  const found = keeper.read();
  if (found.progress.round > (found.round && found.round + 1)) await restart(keeper);
  const { round, progress: before } = keeper.read();
  if (!round) return orderRound(keeper);
  if (round > Math.max(before.round, before.opened)) await openRound(keeper);
  await startFromTop(keeper);
  const earlier = await keepOrder(keeper);

  const tracker = keeper.read();
  const { progress } = tracker;
  const slots = turnsToStart(tracker, progress);
  const last = slots.at(-1);
  if (tracker.round < progress.round) keeper.inform(say("Turn.steppedBack", { n: progress.round }));
  if (!last) return earlier;
  const sameRound = slots.flatMap(({ round, fighters }) => (round === last.round ? fighters.map(({ id }) => id) : []));
  const started = [...(last.round === progress.round ? progress.started : []), ...sameRound];
  const open = last.fighters.length + (last.joins ? progress.open : 0);
  const posted = await keeper.runUpkeep(
    { action: "end-turn", title: titleOf(last), pass: passingTurns(tracker, progress, slots) },
    { ...progress, round: last.round, started, open, top: "" },
  );
  return posted ?? earlier;
}
