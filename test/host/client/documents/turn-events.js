/** Every turn and round boundary between two states of a combat, in order. Turns that were jumped over are `skipped`. */
export async function runTurnEvents(combat, from, to) {
  const { turns } = combat;
  const endTurn = (combatant, context) => combatant && combat._onEndTurn(combatant, context);
  const startTurn = (combatant, context) => combatant && combat._onStartTurn(combatant, context);
  const isForward = to.round > from.round || (to.round === from.round && (to.turn ?? -1) > (from.turn ?? -1));
  if (!isForward) return;

  if (from.round > 0) {
    await endTurn(combat.combatants.get(from.combatantId), { round: from.round, turn: from.turn, skipped: false });
  }
  for (let round = from.round; round <= to.round; round++) {
    if (round > from.round) await combat._onStartRound({ round, skipped: round < to.round });
    if (round === 0) continue;
    const first = round === from.round ? (from.turn ?? turns.length) + 1 : 0;
    const end = round === to.round ? (to.turn ?? 0) : turns.length;
    for (let turn = first; turn < end; turn++) {
      await startTurn(turns[turn], { round, turn, skipped: true });
      await endTurn(turns[turn], { round, turn, skipped: true });
    }
    if (round < to.round) await combat._onEndRound({ round, skipped: round > from.round });
  }
  await startTurn(combat.combatants.get(to.combatantId), { round: to.round, turn: to.turn, skipped: false });
}
