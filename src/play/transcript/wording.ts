// The phrases under `Post.` are found by the keys that a card stores, so a ruleset's lines need no code here.
import { hasPhrase, language, t, translate } from "../../foundry/i18n";
import type { Text, TextArgs } from "../../rules/core/text";
import { keyOf } from "./deeds";

/** The first of those phrases that exists, in words. A key with an empty part names none. */
export function firstPhrase(keys: string[], args?: TextArgs): string | undefined {
  const key = keys.find((each) => !/\.(\.|$)/.test(each) && hasPhrase(`Post.${each}`));
  return key && t(`Post.${key}`, args);
}

export const asSentence = (words: string): string => (/[.!?…]$/.test(words) ? words : `${words.replace(/:$/, "")}.`);

/** Like "Anna, Boris and Vera". */
export const listed = (texts: Text[]): string =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(texts.map(translate));

/** Like "the Staff, Ammunition ×2 and 5 in money". Only an item's bare name takes an article. */
export const thingsInWords = (things: Text[]): string =>
  listed(things.flat().map((what) => (keyOf(what) ? what : t("Post.thing", { what }))));
