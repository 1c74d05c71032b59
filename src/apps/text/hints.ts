// Tooltips for the terms of the rules. test/unit/apps/text/hints.test.js checks that every term has one.
import { translate } from "../../foundry/i18n";
import { memoized } from "../../rules/core/memo";
import type { Phrase, Text } from "../../rules/core/text";
import { allApps } from "../rulesets";

const STATUS_RULE: [term: RegExp, rule: string] = [/^(Status\.[\w-]+)\.name$/, "$1.text"];

/** The key that a term's rule would have. Empty for a phrase that is no term. */
const ruleKeyOf = memoized((key) => {
  const patterns = [STATUS_RULE, ...allApps().flatMap(({ phrases }) => phrases.rules)];
  const [term, rule = ""] = patterns.find(([pattern]) => pattern.test(key)) ?? [];
  return term ? key.replace(term, rule) : "";
});

function ruleOf({ key, args }: Phrase): string {
  const ruleKey = ruleKeyOf(key);
  return ruleKey && game.i18n.has(`JH.${ruleKey}`) ? translate({ key: ruleKey, ...(args && { args }) }) : "";
}

function phrasesIn(text: Text | number | undefined): Phrase[] {
  if (Array.isArray(text)) return text.flatMap(phrasesIn);
  return typeof text === "object" && "key" in text ? [text, ...Object.values(text.args ?? {}).flatMap(phrasesIn)] : [];
}

/** The rule of every maneuver, trait and condition that the text names, a line for each. Empty if it names none. */
export function hintOf(text: Text | undefined): string {
  if (typeof text !== "object") return "";
  const lines = phrasesIn(text).flatMap((phrase) => {
    const rule = ruleOf(phrase);
    return !rule ? [] : phrase === text ? rule : `${translate(phrase)}: ${rule}`;
  });
  return [...new Set(lines)].join("\n");
}

/** A translated text with its tooltip, for a template. */
export const hinted = (text: Text): { label: string; hint: string } => ({ label: translate(text), hint: hintOf(text) });
