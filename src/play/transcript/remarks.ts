// One line of a card as a sentence.
import { hasPhrase, t, translate } from "../../foundry/i18n";
import type { Line } from "../../rules/core/outcome";
import { say, type Text } from "../../rules/core/text";
import { subjectOf } from "../cards/censor";
import { argsOf, type Deed, keyOf, textArg } from "./deeds";
import { firstPhrase, listed } from "./wording";

/** These are about the card and not the story, so they go with the dice. */
const ASIDES = ["Stale.differs", "Stale.forced", "Line.rerolled", "Line.despite"];

export const isAside = ({ text }: Line): boolean => ASIDES.includes(keyOf(text));

export const hasDice = ({ terms = [] }: Line): boolean => terms.some(({ dice }) => dice?.length);

/** Whether the line is a roll that the deed succeeds or fails by, and not one of somebody else's. */
export function isOwnRoll({ text, verdict, tone }: Line, { target }: Deed): boolean {
  const isOpposing = Array.isArray(text) && !!target && translate(text[0] ?? "") === translate(target);
  return (
    /\.(success|special|failure|limited|critical)$/.test(keyOf(verdict)) &&
    !isOpposing &&
    !hasPhrase(`Post.Said.${keyOf(text)}.${tone}`)
  );
}

const statusOf = (effect: Text | number | undefined): string => /^Status\.([^.]+)/.exec(keyOf(effect))?.[1] ?? "";

const isEnd = (line: Line | undefined): line is Line =>
  keyOf(line?.text) === "Line.ends" && !hasPhrase(`Post.Ended.${statusOf(argsOf(line?.text).effect) || "none"}`);

/** The lines, with one for all the effects that end on a creature at once. Its `effect` is their list. */
export function withEndsJoined(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    if (!isEnd(line)) {
      joined.push(line);
      continue;
    }
    const [last, name] = [joined.at(-1), textArg(line, "name")];
    const earlier = isEnd(last) && textArg(last, "name") === name ? joined.pop() : undefined;
    const effect = [...[earlier ? textArg(earlier, "effect") : []].flat(), textArg(line, "effect")];
    joined.push({ ...line, text: say("Line.ends", { name, effect }) });
  }
  return joined;
}

function effectsEnded(line: Line): string {
  const [name, effect] = [textArg(line, "name"), textArg(line, "effect")];
  const effects = [effect].flat().map((what) => say("Post.quoted", { what }));
  const key = effects.length > 1 ? "Post.ends" : "Post.endsOne";
  return firstPhrase([`Ended.${statusOf(effect)}`], { name }) ?? t(key, { name, effects: listed(effects) });
}

/** Whether one line draws a row from a table of injuries or the like, and the other gives it to someone. */
const isDrawnFor = ({ verdict, tone }: Line, gain: Line): boolean =>
  !!verdict &&
  tone === "harm" &&
  !keyOf(verdict) &&
  keyOf(gain.text) === "Line.gains" &&
  translate(textArg(gain, "effect")).startsWith(translate(verdict));

function effectGained(line: Line, deed: Deed): string {
  const [name, effect] = [textArg(line, "name"), textArg(line, "effect")];
  if (translate(effect) === translate(deed.what) && translate(name) === translate(deed.who)) return "";
  if (deed.lines.some((each) => isDrawnFor(each, line))) return t("Post.suffers", { name, effect });
  const keys = [`Status.${statusOf(effect)}`, `Gains.${keyOf(effect)}`];
  return firstPhrase(keys, { name, ...argsOf(effect), bearer: name }) ?? t("Post.gains", { name, effect });
}

/** With no full stop. Empty for a line that only the dice need tell. */
export function remarkOn(line: Line, deed: Deed): string {
  const { text, verdict = "", tone, total = 0 } = line;
  const key = keyOf(text);
  if (isAside(line) || isOwnRoll(line, deed) || deed.lines.some((each) => isDrawnFor(line, each))) return "";
  if (key === "Line.gains") return effectGained(line, deed);
  if (key === "Line.ends") return effectsEnded(line);
  const own = { name: subjectOf(text) ?? deed.who, who: deed.who, text, result: verdict, total };
  const args = { ...own, ...argsOf(text), ...argsOf(verdict) };
  const said = firstPhrase([`Said.${key}.${tone}`, `Said.${keyOf(verdict)}`, `Said.${key}`], args);
  if (said) return said;
  if (!verdict) return hasDice(line) ? "" : translate(text).replace(/(?<!\.)\.$/, "");
  // A verdict that is no phrase is a name, or a table's row.
  return hasDice(line) && keyOf(verdict) && tone !== "harm" ? "" : t("Post.outcome", args);
}
