import path from "node:path";
import { ROOT } from "../../tools/lib/project.js";
import { readTranslations } from "../../tools/lib/translations.js";
import { CaseFailure } from "./failure.js";

/** The keys of every phrase on these cards, nested ones included. Fails if `expected` names a key that doesn't exist. */
export function phrasesIn(messages, { stage, expected }) {
  const unknown = [expected].flat().find((key) => !stage.client.game.i18n.has(`JH.${key}`));
  if (unknown) throw new CaseFailure(`unknown phrase "${unknown}"`);
  const shown = messages.filter(Boolean).map(({ system }) => [system.heading, system.lines, system.aftermath]);
  return [...new Set(keysIn(shown))];
}

export const whispersOf = ({ stage, earlier }) =>
  stage.client.game.messages.filter((message) => !earlier.has(message) && message.whisper.length > 0);

/** Whether a notification is an English phrase whose key ends with `ending`, with anything in its blanks. */
export function readsAs(text, ending) {
  const phrases = leavesOf(readTranslations(path.join(ROOT, "lang"), "en"), "");
  const literal = (part) => part.replace(/[$()*+.?[\\\]^|]/g, "\\$&");
  const pattern = (phrase) =>
    phrase
      .split(/\{[^}]*\}/)
      .map(literal)
      .join(".*");
  return phrases.some(([key, phrase]) => key.endsWith(ending) && new RegExp(pattern(phrase)).test(text));
}

function leavesOf(value, key) {
  if (typeof value === "string") return [[key, value]];
  return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, `${key}.${name}`));
}

function keysIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [...(typeof value.key === "string" ? [value.key] : []), ...Object.values(value).flatMap(keysIn)];
}
