import type { Tray } from "../dice/tray";
import { type Change, refsOf } from "../rules/core/changes";
import type { Line } from "../rules/core/outcome";
import { Run } from "../rules/core/run";
import { chanceOf } from "./chance";
import { type StageRequest, takeStage } from "./stage";
import { mayWrite, writeStage } from "./writer";

export interface Committed {
  reversals: Change[];
  /** What followed from the changes. */
  lines: Line[];
}

/**
 * Makes the changes on the documents as they are now, with all that follows from them.
 * Null, with nothing written, if that would take more than this user may write.
 */
export async function commit(where: StageRequest, changes: Change[], tray: Tray): Promise<Committed | null> {
  if (!changes.length) return { reversals: [], lines: [] };
  const stage = await takeStage({ ...where, include: refsOf(changes) });
  const run = new Run(stage.world, chanceOf(tray));
  run.change(...changes);
  await stage.rules.aftermath(run);
  // A fall as the battle ends may be a critical wound, whose tally must not reach the next battle.
  if (where.endsBattle) run.change(...run.reversals.filter((each) => each.kind === "mark" && each.by < 0));
  if (!mayWrite(stage, run.reversals)) return null;
  await writeStage(stage, run.reversals, where.dragged?.token);
  return { reversals: run.reversals, lines: run.outcome.lines };
}

/** Takes back a record, newest first. Nothing follows from that: what followed is in the record too. */
export async function takeBack(where: StageRequest, reversals: Change[], tray: Tray): Promise<boolean> {
  const stage = await takeStage({ ...where, include: refsOf(reversals) });
  const run = new Run(stage.world, chanceOf(tray));
  run.change(...reversals.toReversed());
  if (!mayWrite(stage, run.reversals)) return false;
  await writeStage(stage, run.reversals);
  return true;
}
