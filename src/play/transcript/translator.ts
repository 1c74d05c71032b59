import { type Dictionary, InputError, language, translate, withDictionary } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { say, type Text } from "../../rules/core/text";

export const LANGUAGES = ["en", "ru"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Translates into one language, whichever the client's own is. */
export interface Translator {
  lang: Language;
  translate: (text: Text) => string;
  /** Runs `work`, which must not be async, with `t`, `translate` and `formatNumber` in this language. */
  within: <T>(work: () => T) => T;
}

const loaded: Partial<Record<Language, Dictionary>> = {};

/** Foundry loads only the client's language, so another is read from the system's own file. */
async function loadDictionary(lang: Language): Promise<Dictionary> {
  const phrases = await fetch(`systems/${SYSTEM_ID}/lang/${lang}.json`)
    .then((response) => response.json() as Promise<object>)
    .catch(() => {
      throw new InputError(say("Post.Refusal.noLanguage", { lang: say(`Post.Language.${lang}`) }));
    });
  const find = (key: string): string | undefined => {
    const phrase: unknown = foundry.utils.getProperty(phrases, key);
    return typeof phrase === "string" ? phrase : undefined;
  };
  return { lang, has: (key) => find(key) !== undefined, localize: (key) => find(key) ?? key };
}

export async function translatorFor(lang: Language = language()): Promise<Translator> {
  const dictionary = lang === language() ? game.i18n : (loaded[lang] ??= await loadDictionary(lang));
  const within = <T>(work: () => T): T => withDictionary(dictionary, work);
  return { lang, within, translate: (text) => within(() => translate(text)) };
}
