// What a post ends with.
import { say } from "../../rules/core/text";
import { type Block, fixed, heading, list, paragraph } from "../transcript/blocks";
import { type RoundEnd, roundEndOf } from "./battles";
import { mapsOf, stateOf } from "./telling";

/** Everyone's state, by side. */
const stateBlocks = (roundEnd: RoundEnd): Block[] =>
  stateOf(roundEnd).flatMap(({ side, rows }, index) => [
    ...(index ? [] : [heading(say("Chronicle.state"))]),
    paragraph(say("Chronicle.side", { side })),
    list(rows.map((row) => say("Chronicle.row", row))),
  ]);

/** The lettered map with its legend. Names stay out of the fixed-width block, so a long one can't widen it. */
const mapBlocks = (roundEnd: RoundEnd): Block[] =>
  mapsOf(roundEnd).flatMap(({ title, rows, legend, notes }) => [
    heading(title),
    fixed(rows),
    paragraph(say("Chronicle.Map.line", { entries: legend })),
    paragraph(say("Chronicle.Map.key", { entries: notes })),
  ]);

/** The state and the map at the end of that round, or now for the round under way. None if it is not on record. */
export async function roundEndBlocks(battle: string, round: number): Promise<Block[]> {
  const roundEnd = await roundEndOf(battle, round);
  return roundEnd ? [...stateBlocks(roundEnd), ...mapBlocks(roundEnd)] : [];
}
