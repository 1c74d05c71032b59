import { type Effect, isRolledCover, lastRoundOf } from "./effects";
import type { Rule } from "./rule";
import { say, signed, type Text } from "./text";

type Parties = Pick<Effect, "sourceName" | "subjectName">;

/** A scope that `lang/` doesn't know is an item's own identifier, which reads as "this". */
export const scopeLabel = (scope: string): Text => ({ key: `Scope.${scope || "any"}`, otherwise: "Scope.own" });

function describeRule({ kind, value, scope, when }: Rule, parties?: Parties): Text {
  const what = say(`Rule.${kind}`, { n: value, signed: signed(value), scope: scopeLabel(scope) });
  if (!when) return what;
  const names = {
    source: parties?.sourceName || say("When.theSource"),
    subject: parties?.subjectName || say("When.theSubject"),
  };
  return say("Rule.when", { what, when: say(`When.${when}`, names) });
}

/** What the effect does, a sentence for each thing. */
export function describeEffect(effect: Effect): Text[] {
  const { aura, cover, bond, status, note } = effect;
  const share = cover?.share ? say("Effect.share", { share: cover.share }) : say("Effect.byStance");
  const parts: (Text | null)[] = [
    aura &&
      say(`Effect.aura.${aura.affects}`, {
        reach: aura.radius === null ? say("Effect.inSight") : say("Effect.within", { n: aura.radius }),
      }),
    ...effect.rules.map((rule) => describeRule(rule, effect)),
    cover
      ? isRolledCover(effect)
        ? say("Effect.coverDice", { n: cover.rating })
        : say("Effect.cover", { rating: cover.rating, share })
      : status && { key: `Status.${status}.text`, otherwise: "Effect.foreign" },
    bond && say("Effect.bond", { hits: Math.max(0, bond.hits - effect.wear), endurance: bond.endurance }),
    note,
  ];
  return parts.filter((part): part is Text => !!part);
}

export const SECONDS_IN = { days: 86_400, hours: 3600, minutes: 60 };

/** Describes a length of time in the largest unit that fits, rounded up. */
export function describeSpan(seconds: number): Text {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, each]) => seconds >= each) ?? [
    "minutes",
    SECONDS_IN.minutes,
  ];
  return say(`Span.${unit}`, { n: Math.max(0, Math.ceil(seconds / size)) });
}

/** Describes when the effect ends. `clockName` is the name of the creature whose turns are counted. */
export function describeEnding(effect: Effect, clockName: Text, now: number): Text {
  const { until, turns, once, group, at } = effect;
  const lastRound = lastRoundOf(effect);
  if (until === "time") return say("Until.time", { span: describeSpan(at - now) });
  if (lastRound) return say("Until.round", { n: lastRound });
  if (once) return say("Until.used");
  if (group === "critical") return say(until === "removed" ? "Until.permanent" : "Until.temporary");
  return say(until === "turn-end" && turns > 1 ? "Until.turns" : `Until.${until}`, { name: clockName, n: turns });
}
