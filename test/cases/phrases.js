// The English phrases, read from lang/ because the runner is outside the client.
import path from "node:path";
import { ROOT } from "../../tools/lib/project.js";
import { readTranslations } from "../../tools/lib/translations.js";
import { translatorOf } from "../../tools/packs/phrases.ts";

const LANG = path.join(ROOT, "lang");

export const t = translatorOf(LANG, "en");

/** Whether `message` is a phrase whose key ends with `ending`, with anything in its blanks. */
export function isPhrase(message, ending) {
  const literal = (part) => part.replace(/[$()*+.?[\\\]^|]/g, "\\$&");
  const pattern = (phrase) =>
    phrase
      .split(/\{[^}]*\}/)
      .map(literal)
      .join(".*");
  const phrases = leavesOf(readTranslations(LANG, "en"), "");
  return phrases.some(([key, phrase]) => key.endsWith(ending) && new RegExp(pattern(phrase)).test(message));
}

function leavesOf(value, key) {
  if (typeof value === "string") return [[key, value]];
  return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, `${key}.${name}`));
}
