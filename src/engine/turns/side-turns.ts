// When a side's turn is over.
import { hasSaidDone, stampOf } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import type { WorldWithRules } from "../environment";
import { catchUp, type TurnKeeper } from "./catch-up";
import { actingOn } from "./groups";
import { type Fighter, turnIn } from "./tracker";

/** Where a combatant stands with its turn. One that is `owing` is done, but a card still waits for it. */
export type TurnStatus = "due" | "owing" | "done" | "unable";

export const holdsUp = (status: TurnStatus | undefined): boolean => status === "due" || status === "owing";

export function turnStatusOf({ world, rules }: WorldWithRules, { ref, defeated }: Fighter): TurnStatus {
  const entity = world.entities.get(ref);
  if (hasSaidDone(world.turn, ref)) return "done";
  return entity && !defeated && rules.getsActions(world, entity) ? "due" : "unable";
}

export interface SideKeeper<Posted> extends TurnKeeper<Posted> {
  /** By the combatant's id. One that is left out is unable. */
  statuses(): Promise<Map<string, TurnStatus>>;
  /** Moves the tracker past the current turn, and processes nothing. */
  passTurn(): unknown;
}

/** `passed` is how many turns have just ended by themselves. */
async function isOver(keeper: SideKeeper<unknown>, passed: number): Promise<boolean> {
  if (!turnIn(keeper.read())?.done) return false;
  const statuses = await keeper.statuses();
  const tracker = keeper.read();
  const { round, turns, progress } = tracker;
  const [acting, turn] = [actingOn(tracker), turnIn(tracker)];
  if (acting.some(({ id }) => holdsUp(statuses.get(id)))) return false;
  if (turn?.done?.length) return true;

  // Nobody here can act. A GM who has stepped back to this turn means to stay in it.
  const isLatest = progress.round === round && acting.some(({ id }) => id === progress.started.at(-1));
  const halted = stampOf(turn);
  if (!(isLatest || passed) || progress.halted === halted || ![...statuses.values()].includes("due")) return false;
  if (passed <= turns.length) return true;
  // Whoever seemed able loses each turn as it starts, so rounds would pass for ever.
  const title = say("Turn.round", { n: round });
  await keeper.runUpkeep({ action: "end-turn", title, pass: () => undefined }, { ...progress, halted });
  return false;
}

/** Catches up, and then ends each side's turn that waits for nobody. Returns the last card, if there is one. */
export async function followTurns<Posted>(keeper: SideKeeper<Posted>): Promise<Posted | null> {
  const stamp = (): string => stampOf(turnIn(keeper.read()));
  let posted = await catchUp(keeper);
  for (let passed = 0, ended = stamp(); (await isOver(keeper, passed)) && ended === stamp(); passed++) {
    await keeper.passTurn();
    // A module may refuse it.
    if (stamp() === ended) break;
    posted = (await catchUp(keeper)) ?? posted;
    ended = stamp();
  }
  return posted;
}
