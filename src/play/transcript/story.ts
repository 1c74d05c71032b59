// Deeds as paragraphs. Call these within a translator.
import { t, translate } from "../../foundry/i18n";
import { type Block, paragraph, spoiler } from "./blocks";
import type { Deed } from "./deeds";
import { diceOf } from "./dice";
import { hasDice } from "./remarks";
import { sentencesOf, waitingInWords } from "./sentences";
import { asSentence } from "./wording";

/** What the sentence says of the creature, if it begins with its name. */
const predicateOf = (words: string | undefined, who: string): string =>
  who && words?.startsWith(`${who} `) ? words.slice(who.length + 1) : "";

/** A paragraph for each run of deeds by one creature. */
export function paragraphsOf(deeds: Deed[]): string[] {
  const paragraphs: string[][] = [];
  let previous: Deed | undefined;
  /** What the last deed was, if it took one plain clause to tell. */
  let clause = "";
  for (const deed of deeds) {
    const who = translate(deed.who);
    // Each ruleset may have its own card for one battle's end.
    const isSameEnd = deed.action === "end-battle" && previous?.action === deed.action;
    const goesOn = isSameEnd || (!!deed.by && previous?.by === deed.by);
    const [first, ...rest] = sentencesOf(deed, goesOn ? previous : undefined);
    if (!first) continue;
    if (!goesOn) paragraphs.push([]);
    const [sentences = [], second, waiting] = [paragraphs.at(-1), predicateOf(first, who), waitingInWords(deed)];
    // "Anna takes aim, then fires", since no pronoun is known for anyone.
    const runsOn = goesOn && clause && second;
    if (runsOn) sentences.pop();
    const opening = runsOn ? t("Post.then", { first: clause, second }) : first;
    sentences.push(...[opening, ...rest].map(asSentence), ...(waiting ? [waiting] : []));
    const isPlain = !runsOn && !rest.length && !waiting && !deed.lines.some(hasDice) && /^[^,:;.]+$/.test(second);
    [previous, clause] = [deed, isPlain ? first : ""];
  }
  return paragraphs.map((sentences) => sentences.join(" "));
}

/** The story, and after it the dice. */
export function storyOf(deeds: Deed[]): Block[] {
  const [paragraphs, dice] = [paragraphsOf(deeds), deeds.flatMap(diceOf)];
  return [...paragraphs.map(paragraph), ...(dice.length ? [spoiler(t("Post.Dice.title"), dice)] : [])];
}
