import { SECONDS_IN } from "./describe";
import { passIdleMinute } from "./durations";
import type { Ruleset } from "./ruleset";
import type { Run } from "./run";
import type { Ref } from "./state";

/** Seconds on the world clock. */
export interface Span {
  from: number;
  to: number;
}

const minuteOf = (seconds: number): number => Math.floor(seconds / SECONDS_IN.minutes);

export const beginsAMinute = ({ from, to }: Span): boolean => minuteOf(to) > minuteOf(from);

/**
 * Stops at each timer in turn and settles what it does, so that what one starts may itself run out on the way.
 * `fighting` are in some combat, whose turns go on counting for them.
 */
export async function passSpan(run: Run, rules: Ruleset, { from, to }: Span, fighting: Set<Ref>): Promise<void> {
  const { world } = run;
  const { clock } = rules;
  world.now = from;
  for (const entity of beginsAMinute({ from, to }) ? world.entities.values() : []) {
    if (fighting.has(entity.ref) || clock?.standsStill(entity)) continue;
    passIdleMinute(run, entity);
    clock?.rest(run, entity);
  }
  await rules.aftermath(run);
  for (let next = clock?.nextTimer(world) ?? Infinity; next <= to; next = clock?.nextTimer(world) ?? Infinity) {
    world.now = Math.max(world.now, next);
    clock?.fire(run);
    await rules.aftermath(run);
  }
  world.now = to;
}
