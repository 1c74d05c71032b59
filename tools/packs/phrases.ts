import { isRecord } from "../lib/files.js";
import { readTranslations } from "../lib/translations.js";
import { Location } from "./location.ts";
import type { Language } from "./text.ts";

export type Translate = (key: string, args?: Record<string, string | number>) => string;

const FORMS: Record<Language, string[]> = { en: ["one", "other"], ru: ["one", "few", "many"] };

/** Translates with the phrases in `folder`, so that a journal says what a tooltip says. A missing key throws. */
export function translatorOf(folder: string, language: Language): Translate {
  const plurals = new Intl.PluralRules(language);
  let table: unknown;
  return (key, args = {}) => {
    table ??= readTranslations(folder, language);
    const phrase = `JH.${key}`
      .split(".")
      .reduce((branch, name) => (isRecord(branch) ? branch[name] : undefined), table);
    if (typeof phrase !== "string") return new Location(folder).fail(`there is no phrase JH.${key} in "${language}"`);
    return phrase.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, forms?: string) => {
      const value = args[name] ?? "";
      const form = FORMS[language].indexOf(plurals.select(Number(value)));
      return forms ? (forms.split("|").at(form) ?? "") : String(value);
    });
  };
}
