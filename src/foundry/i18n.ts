import { memoized } from "../rules/core/memo";
import { type Phrase, say, type Text, type TextArgs } from "../rules/core/text";

const PLURAL_FORMS: Record<string, Intl.LDMLPluralRule[]> = { ru: ["one", "few", "many"] };

/** A language's phrases, with the members of `game.i18n` that read them. */
export interface Dictionary {
  lang: string;
  has(key: string): boolean;
  localize(key: string): string;
}

let borrowed: Dictionary | undefined;

const dictionary = (): Dictionary => borrowed ?? game.i18n;

/** Runs `work` with every translation made from that dictionary. It must not be async: the viewer's is back at once. */
export function withDictionary<T>(other: Dictionary, work: () => T): T {
  const before = borrowed;
  borrowed = other;
  try {
    return work();
  } finally {
    borrowed = before;
  }
}

/** The viewer's language if the system has it, or else English. */
export const language = (): "en" | "ru" => (dictionary().lang === "ru" ? "ru" : "en");

/** Making an Intl object costs far more than using it. */
function forEachLanguage<T>(make: (lang: string) => T): () => T {
  const made: Record<string, T> = {};
  return () => (made[language()] ??= make(language()));
}

/** Intl is slow to use too, and nearly all of a game's numbers are the same few small ones. */
function forSmallNumbers<T>(find: (n: number) => T): (n: number) => T {
  const found: T[] = [];
  return (n) => (Number.isInteger(n) && n > 0 && n <= 100 ? (found[n] ??= find(n)) : find(n));
}

const pluralCategory = forEachLanguage((lang) => {
  const rules = new Intl.PluralRules(lang);
  return forSmallNumbers((n) => rules.select(n));
});

const numberText = forEachLanguage((lang) => {
  const numbers = new Intl.NumberFormat(lang, { maximumFractionDigits: 2, useGrouping: "min2" });
  return forSmallNumbers((n) => numbers.format(n).replace("-", "−"));
});

/** `{n|wound|wounds}` in English, `{n|рана|раны|ран}` in Russian. A fraction takes the second form in both. */
function pluralForm(n: number, forms: string[]): string {
  const category = pluralCategory()(n);
  const index = (PLURAL_FORMS[language()] ?? ["one", "other"]).indexOf(category);
  return forms[index < 0 ? 1 : index] ?? "";
}

export const formatNumber = (value: number): string => numberText()(value);

/** Each `{name}` or `{name|forms}` of a pattern, with the text before it. The last has no name, only the text. */
const slotsOf = memoized((pattern) =>
  [...pattern.matchAll(/([^]*?)(?:\{(\w+)(?:\|([^}]*))?\}|$)/g)].map(([, before = "", name = "", forms]) => ({
    before,
    name,
    forms: forms?.split("|"),
  })),
);

export const hasPhrase = (key: string): boolean => dictionary().has(`JH.${key}`);

function translatePhrase({ key, args = {}, otherwise }: Phrase): string {
  const known = otherwise === undefined || hasPhrase(key);
  const pattern = dictionary().localize(`JH.${known ? key : otherwise}`);
  if (!pattern.includes("{")) return pattern;
  let text = "";
  for (const { before, name, forms } of slotsOf(pattern)) {
    const value = args[name] ?? "";
    text += before;
    if (forms) text += pluralForm(Number(value), forms);
    else text += typeof value === "number" ? formatNumber(value) : translate(value);
  }
  return text;
}

/** Plain text in this viewer's language. Templates escape it. */
export function translate(text: Text): string {
  if (typeof text === "string") return text;
  if (Array.isArray(text)) return text.map(translate).join(", ");
  return "texts" in text
    ? (text.texts[language()] ?? text.texts.en ?? Object.values(text.texts)[0] ?? "")
    : translatePhrase(text);
}

export const t = (key: string, args?: TextArgs): string => translate(say(key, args));

/** Shows a warning. It is escaped, since Foundry may read it as HTML and it may hold names that users typed. */
export function warn(text: Text): void {
  ui.notifications.warn(foundry.utils.escapeHTML(translate(text)));
}

export function inform(text: Text): void {
  ui.notifications.info(foundry.utils.escapeHTML(translate(text)));
}

/** Bad input, with a message that is fit to show. */
export class InputError extends Error {
  constructor(readonly text: Text) {
    super(translate(text));
  }
}
