import { describeSpan, SECONDS_IN } from "./describe";
import { passIdleMinute } from "./durations";
import { hasStatus } from "./effects";
import type { Ruleset } from "./ruleset";
import type { Run } from "./run";
import type { Ref } from "./state";
import { say, type Text } from "./text";

/** Seconds on the world clock. */
export interface Span {
  from: number;
  to: number;
}

/** A time at which something happened, with how many changes and lines the run had by then. */
export interface Stop {
  at: number;
  changes: number;
  lines: number;
}

export interface PassedSpan extends Span {
  stops: Stop[];
}

export const titleOfWait = ({ from, to }: Span): Text => say("Turn.waited", { span: describeSpan(to - from) });

const minuteOf = (seconds: number): number => Math.floor(seconds / SECONDS_IN.minutes);

export const beginsAMinute = ({ from, to }: Span): boolean => minuteOf(to) > minuteOf(from);

/**
 * Advances the clock from timer to timer, so that a timer started on the way can also run out within the span.
 * `fighting` are the creatures in a combat, whose effects still count turns.
 */
export async function passSpan(run: Run, rules: Ruleset, { from, to }: Span, fighting: Set<Ref>): Promise<Stop[]> {
  const { world } = run;
  const { clock } = rules;
  const stops: Stop[] = [];
  let minute = (minuteOf(from) + 1) * SECONDS_IN.minutes;
  const nextStop = (): number => Math.max(from, Math.min(minute, clock?.nextTimer(world) ?? Infinity));
  for (world.now = nextStop(); world.now <= to; world.now = Math.max(world.now, nextStop())) {
    for (const entity of world.now >= minute ? world.entities.values() : []) {
      if (fighting.has(entity.ref) || (clock && hasStatus(entity, clock.stoppedBy))) continue;
      passIdleMinute(run, entity);
      clock?.rest(run, entity);
    }
    if (world.now >= minute) minute = Infinity;
    clock?.fire(run);
    await rules.aftermath(run);
    if (run.made.length > (stops.at(-1)?.changes ?? 0))
      stops.push({ at: world.now, changes: run.made.length, lines: run.outcome.lines.length });
  }
  world.now = to;
  return stops;
}
