// Effects that begin and end, in words.
import { t, translate } from "../../foundry/i18n";
import type { Line } from "../../rules/core/outcome";
import { say } from "../../rules/core/text";
import { argsOf, type Deed, isBuiltIn, keyOf, textArg } from "./deeds";
import { firstPhrase, listed } from "./wording";

/** Their leads say all that there is to say of the doer: who lies down is prone. */
const STANCES = ["peek", "lie-down", "stand-up", "overwatch"];

/** These run out by themselves, and nobody would post that they have. */
const PASSING = ["Action.aim.name", "Action.dodge.name", "Effect.charged", "Effect.exposed"];

const isGain = ({ text }: Line): boolean => keyOf(text) === "Line.gains";

export const isEffectChange = (line: Line): boolean => isGain(line) || keyOf(line.text) === "Line.ends";

/** Whether one line draws a row from a table of injuries or the like, and the other gives it to someone. */
export const isDrawnFor = ({ verdict, tone }: Line, gain: Line): boolean =>
  !!verdict &&
  tone === "harm" &&
  !keyOf(verdict) &&
  isGain(gain) &&
  translate(textArg(gain, "effect")).startsWith(translate(verdict));

/** Undefined for an effect that has no words of its own, and empty for one that the lead has told or that needs no telling. */
function ownWords(line: Line, deed: Deed): string | undefined {
  const [name, effect] = [textArg(line, "name"), textArg(line, "effect")];
  const [isDoers, isTargets] = [deed.who, deed.target].map((each) => translate(each) === translate(name));
  const status = /^Status\.([^.]+)/.exec(keyOf(effect))?.[1] ?? "";
  if (isDoers && status && STANCES.includes(deed.action)) return "";
  if (!isGain(line)) return PASSING.includes(keyOf(effect)) ? "" : firstPhrase([`Ended.${status}`], { name });
  if (deed.who && isBuiltIn(deed) && (isDoers || isTargets) && translate(effect) === translate(deed.what)) return "";
  const drawn = deed.lines.find((each) => isDrawnFor(each, line));
  if (drawn) return firstPhrase([`Suffers.${keyOf(drawn.text)}`, "suffers"], { name, effect });
  const kinds = [effect, ...(line.details ?? [])].map((each) => `Gains.${keyOf(each)}`);
  return firstPhrase([`Status.${status}`, ...kinds], { name, ...argsOf(effect), bearer: name, effect });
}

/** One sentence tells all the effects that begin, or end, on a creature together. It goes with the first of their lines. */
export function effectInWords(line: Line, deed: Deed): string {
  const own = ownWords(line, deed);
  if (own !== undefined) return own;
  const name = textArg(line, "name");
  const alike = deed.lines.filter(
    (each) =>
      keyOf(each.text) === keyOf(line.text) &&
      translate(textArg(each, "name")) === translate(name) &&
      ownWords(each, deed) === undefined,
  );
  if (alike[0] !== line) return "";
  const effects = [...new Set(alike.map((each) => translate(say("Post.quoted", { what: textArg(each, "effect") }))))];
  const key = `Post.${isGain(line) ? "Gained" : "Lost"}.${effects.length > 1 ? "many" : "one"}`;
  return t(key, { name, effects: listed(effects) });
}
