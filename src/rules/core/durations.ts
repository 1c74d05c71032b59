import { countEffect, editEffect } from "./changes";
import { type Duration, type Effect, lastRoundOf, throughRound } from "./effects";
import type { Run } from "./run";
import { type Entity, lastTurnOf, type Ref, roundStampOf, stampOf, type World } from "./state";
import { clearTallies } from "./tallies";
import { say, type Text } from "./text";

const SAVE_AT = 6;

export const lasting = (until: Duration["until"]): Duration => ({ until, clock: "", turns: 0, since: "" });

/** Lasts until the end of the creature's current turn, or of its next turn if it isn't acting now. */
export const untilEndOfTurn = (who: Ref): Duration => ({ until: "turn-end", clock: who, turns: 1, since: "" });

/** Lasts until the creature has ended that many turns, not counting the current one. */
export const forRounds = (world: World, who: Ref, turns: number): Duration => ({
  until: "turn-end",
  clock: who,
  turns,
  since: stampOf(world.turn),
});

export const untilNextTurnStarts = (who: Ref): Duration => ({ until: "turn-start", clock: who, turns: 1, since: "" });

/** Puts the bearer's current name in a sequel's note, since the bearer may have been renamed or copied. */
const withBearersName = (note: Text, { name }: Entity): Text =>
  typeof note === "object" && "key" in note && note.args?.name ? { ...note, args: { ...note.args, name } } : note;

/** Ends the matching effects, and applies their sequels. */
function expire(run: Run, entity: Entity, matches: (effect: Effect) => boolean): void {
  for (const effect of entity.effects.filter(matches)) {
    if (effect.sequel) {
      run.removeEffects(entity, (other) => other === effect);
      run.note(withBearersName(effect.sequel.note, entity));
      run.change(...effect.sequel.changes);
    } else run.endEffects(entity, (other) => other === effect);
  }
}

function countDown(run: Run, who: Entity, until: "turn-start" | "turn-end"): void {
  const { world } = run;
  const now = stampOf(world.turn);
  for (const entity of world.entities.values()) {
    // If the creature whose turns were counted has left the combat, count the bearer's turns.
    const clockOf = (effect: Effect): Ref => (world.turn?.order.includes(effect.clock) ? effect.clock : entity.ref);
    const due = entity.effects.filter((e) => e.until === until && clockOf(e) === who.ref && e.since !== now);
    const over = due.filter(({ turns }) => turns <= 1);
    run.change(...due.filter((e) => !over.includes(e)).map((e) => countEffect(entity, e, "turns", -1)));
    expire(run, entity, (effect) => over.includes(effect));
  }
}

export function passTurnStart(run: Run, who: Entity): void {
  const kept = ["", roundStampOf(run.world.turn), stampOf(run.world.turn), lastTurnOf(run.world, who.ref)];
  run.change(
    ...clearTallies(
      who,
      who.marks.filter(({ when }) => !kept.includes(when)),
    ),
  );
  countDown(run, who, "turn-start");
}

export async function passTurnEnd(run: Run, who: Entity): Promise<void> {
  countDown(run, who, "turn-end");
  expire(run, who, ({ until, since }) => until === "sustained" && since !== stampOf(run.world.turn));
  for (const effect of who.effects.filter(({ until }) => until === "save-ends")) {
    const die = await run.rollOne("save", 10);
    const saved = die.result >= SAVE_AT;
    run.show({
      text: say("Line.save", { name: who.name, effect: effect.label }),
      terms: [{ label: say("Term.needs", { n: SAVE_AT }), dice: [die] }],
      verdict: say(saved ? "Verdict.ends" : "Verdict.stays"),
      tone: saved ? "good" : "bad",
    });
    if (saved) run.removeEffects(who, (other) => other === effect);
  }
}

/** Ends the entity's timed effects that are due by `world.now`, earliest first. */
export function passClock(run: Run, entity: Entity): void {
  const due = entity.effects
    .filter(({ until, at }) => until === "time" && at <= run.world.now)
    .sort((a, b) => a.at - b.at);
  for (const effect of due) expire(run, entity, (other) => other === effect);
}

const COUNTED_IN_TURNS = ["turn-start", "turn-end", "sustained", "save-ends"];

export const countsTurns = (effect: Effect): boolean =>
  COUNTED_IN_TURNS.includes(effect.until) || lastRoundOf(effect) !== undefined;

/** No turns pass outside a combat, so a minute on the clock ends the effects that count turns. */
export function passIdleMinute(run: Run, entity: Entity): void {
  expire(run, entity, countsTurns);
}

/** Shifts the last round of effects when the combat's rounds are renumbered, so that they last as long as before. */
export function renumberRounds(run: Run, entity: Entity, by: number): void {
  for (const effect of entity.effects) {
    const last = lastRoundOf(effect);
    if (last !== undefined)
      run.change(editEffect(entity, effect, { data: { ...effect.data, ...throughRound(last + by) } }));
  }
}

export const outlastsBattle = ({ until }: Effect): boolean =>
  ["removed", "treated", "repaired", "time"].includes(until);

export function passBattleEnd(run: Run): void {
  const entities = [...run.world.entities.values()];
  // A sequel may itself leave something that lasts only the battle, so sequels go first.
  for (const entity of entities) expire(run, entity, (effect) => !outlastsBattle(effect) && effect.sequel !== null);
  for (const entity of entities) {
    expire(run, entity, (effect) => !outlastsBattle(effect));
    run.change(...clearTallies(entity, entity.marks));
  }
}
