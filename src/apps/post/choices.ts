// What the window offers to copy, by where it was opened from.
import type { Battle } from "../../play/chronicle/battles";
import { battlesIn, currentBattle, type Logged, readLog } from "../../play/transcript/log";
import type { PostSource } from "../../play/transcript/post";
import * as sources from "../../play/transcript/sources";
import type { Ref } from "../../rules/core/state";
import { showPost } from "./window";

const inRound = (log: Logged[], { id }: Battle, round: number): Logged[] =>
  log.filter((each) => each.battle === id && each.round === round);

/** The whole battle, and from the last round back, each round with its turns. */
function choicesIn(battle: Battle, log: Logged[]) {
  const rounds = sources
    .roundsOf(battle, log)
    .toReversed()
    .map((n) => {
      const doers = [...sources.doersIn(inRound(log, battle, n))];
      const turns = new Map(doers.map(([ref, name]) => [ref, sources.turnSource(battle.id, n, ref, name)]));
      return { n, source: sources.roundSource(battle.id, n), turns };
    });
  const whole = sources.battleSource(battle.id);
  return {
    whole,
    all: [whole, ...rounds.flatMap(({ source, turns }) => [source, ...turns.values()])],
    /** A round that has only just begun has nothing to post. */
    latestRound: (rounds.find(({ turns }) => turns.size) ?? rounds[0])?.source,
    latestTurnOf: (ref: Ref) => rounds.find(({ turns }) => turns.has(ref))?.turns.get(ref),
  };
}

const outside = (log: Logged[]): PostSource[] => (sources.outsideBattle(log).length ? [sources.peaceSource()] : []);

/** Starts from the card, or on a battle's last cards from the whole battle. */
export async function openForCard(message: ChatMessage): Promise<void> {
  const log = readLog();
  const entry = log.find((each) => each.message.id === message.id);
  const battle = battlesIn(log).find(({ id }) => id === entry?.battle);
  const [card, choices] = [sources.cardSource(message), battle && choicesIn(battle, log)];
  await showPost([card, ...(choices?.all ?? outside(log))], entry?.isAfter ? choices?.whole : card);
}

/** Starts from the combatant's last turn, or else the last round, or the whole battle once it is over. */
export async function openForTracker(combatant?: Combatant.Implementation): Promise<void> {
  const log = readLog();
  const battle = currentBattle(battlesIn(log));
  if (!battle) return showPost([sources.peaceSource()]);
  const { all, whole, latestRound, latestTurnOf } = choicesIn(battle, log);
  const ref = combatant?.actor?.uuid;
  const turn = ref && (latestTurnOf(ref) ?? sources.turnSource(battle.id, battle.lastRound, ref, combatant.name ?? ""));
  const chosen = turn || (battle.isOver ? whole : latestRound);
  await showPost([...all, ...(turn && !all.includes(turn) ? [turn] : []), ...outside(log)], chosen);
}
