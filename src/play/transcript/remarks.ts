// One line of a card as a sentence.
import { hasPhrase, t, translate } from "../../foundry/i18n";
import type { Line } from "../../rules/core/outcome";
import { subjectOf } from "../cards/censor";
import { argsOf, type Deed, keyOf, textArg } from "./deeds";
import { effectInWords, isDrawnFor, isEffectChange } from "./effects";
import { firstPhrase, thingsInWords } from "./wording";

/** These are about the card and not the story, so they go with the dice. */
const ASIDES = ["Stale.differs", "Stale.forced", "Line.rerolled", "Line.despite"];

/** So does a compendium's description of a rule. */
export const isAside = ({ text, verdict }: Line): boolean =>
  ASIDES.includes(keyOf(text)) || (typeof text === "object" && "texts" in text && !verdict);

/** These only repeat their action's lead. */
const ECHOES = ["Line.tosses", "Ship.Line.passes", "Line.battleOver"];

const isEmptyShare = ({ verdict }: Line): boolean => keyOf(verdict) === "Ship.energyCost" && !argsOf(verdict).n;

const HANDINGS = ["Loot.takes", "Loot.gives"];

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

/** With no full stop. Empty for a line that only the dice need tell. */
export function remarkOn(line: Line, deed: Deed): string {
  const { text, verdict = "", tone, total = 0 } = line;
  const key = keyOf(text);
  if (isAside(line) || isOwnRoll(line, deed) || ECHOES.includes(key) || isEmptyShare(line)) return "";
  if (isEffectChange(line)) return effectInWords(line, deed);
  if (deed.lines.some((each) => isDrawnFor(line, each))) return "";
  const own = { name: subjectOf(text) ?? deed.who, who: deed.who, text, result: verdict, total };
  const args = { ...own, ...argsOf(text), ...argsOf(verdict) };
  if (HANDINGS.includes(key)) Object.assign(args, { what: thingsInWords([textArg(line, "what")]) });
  const said = firstPhrase([`Said.${key}.${tone}`, `Said.${keyOf(verdict)}`, `Said.${key}`], args);
  if (said) return said;
  if (!verdict) return hasDice(line) ? "" : translate(text).replace(/(?<!\.)\.$/, "");
  // A verdict that is no phrase is a name, or a table's row.
  return hasDice(line) && keyOf(verdict) && tone !== "harm" ? "" : t("Post.outcome", args);
}
