import type { Card, Named } from "../../engine/cards/card";
import { isSecret } from "../../foundry/secrets";
import { hidesNumbers } from "../../foundry/settings";
import type { Change } from "../../rules/core/changes";
import type { Line } from "../../rules/core/outcome";
import { say, type Text } from "../../rules/core/text";
import { isAllSecret, isBystander, rolledOrders } from "./cast";

// The one filter between a card and a page. Whatever shows or exports a card reads what this returns.

export const SOMEONE = say("Secret.someone");

/** The text with "Someone" for each of those names. */
export function masked(text: Text, secrets: Pick<Named, "name">[]): Text {
  if (typeof text === "string") return secrets.some(({ name }) => name === text) ? SOMEONE : text;
  if (Array.isArray(text)) return text.map((each) => masked(each, secrets));
  if ("texts" in text || !text.args) return text;
  const args = Object.entries(text.args).map(([key, value]) => [
    key,
    typeof value === "number" ? value : masked(value, secrets),
  ]);
  return { ...text, args: Object.fromEntries(args) as typeof text.args };
}

/** The name of whoever a line is about, if it gives one. */
export function subjectOf(text: Text | number | undefined): string | undefined {
  if (typeof text !== "object") return typeof text === "string" ? text : undefined;
  return subjectOf(Array.isArray(text) ? text[0] : "args" in text ? text.args?.name : undefined);
}

const isAbout = (line: Line, those: Named[]): boolean =>
  those.some(({ ref, name }) => ref === line.about || name === subjectOf(line.text));

function maskedLine(line: Line, secrets: Named[]): Line {
  const { text, terms, verdict, details } = line;
  return {
    ...line,
    text: masked(text, secrets),
    ...(terms && { terms: terms.map((term) => ({ ...term, label: masked(term.label, secrets) })) }),
    ...(verdict && { verdict: masked(verdict, secrets) }),
    ...(details && { details: details.map((detail) => masked(detail, secrets)) }),
  };
}

/** Only the dice and the verdict stay. */
const withoutNumbers = ({ total: _total, terms = [], details = [], ...line }: Line): Line => ({
  ...line,
  terms: terms.filter(({ dice }) => dice),
  details: details.filter((detail) => !Array.isArray(detail)),
});

/** The card without what it says of those creatures, and without enemies' numbers if they are hidden. */
export function censored(card: Card, secrets: Named[], numbersHidden: boolean): Card {
  if (!secrets.length && !numbersHidden) return card;
  const isOpen = (ref: string): boolean => !secrets.some((each) => each.ref === ref);
  const isEnemys = card.cast.some(({ ref }) => ref === card.actor);
  const linesOf = (lines: Line[]): Line[] =>
    lines
      .filter((line) => !isAbout(line, secrets))
      .map((line) =>
        maskedLine(numbersHidden && (isEnemys || isAbout(line, card.cast)) ? withoutNumbers(line) : line, secrets),
      );
  // On a group's card, a secret member's order is told only if it is done to a player's creature.
  const rolled = rolledOrders(card.lines);
  const isPlayers = (ref: string): boolean => !!ref && !card.cast.some((each) => each.ref === ref);
  let isTold = true;
  const told = card.lines.filter(({ heads }) => {
    if (heads)
      isTold = isOpen(heads.by) || heads.touches.some(isPlayers) || (rolled.includes(heads) && isPlayers(heads.target));
    return isTold;
  });
  const open = (changes: Change[]): Change[] =>
    changes.filter((change) => isOpen(change.ref) && (change.kind !== "mark" || isOpen(change.about)));
  const changes = open(card.changes);
  const prompts = card.prompts
    .filter(({ who }) => isOpen(who))
    .map((prompt) => ({
      ...prompt,
      text: masked(prompt.text, secrets),
      choices: prompt.choices.map((choice) => masked(choice, secrets)),
    }));
  const { title, subtitle, target } = card.heading;
  // A card that waits only for the hidden must look like one that waits for nothing.
  const waits = changes.length > 0 || prompts.some((prompt) => prompt.open) || !secrets.length;
  return {
    ...card,
    heading: {
      ...card.heading,
      title: masked(title, secrets),
      subtitle: masked(subtitle, secrets),
      target: masked(target, secrets),
    },
    actor: isOpen(card.actor) ? card.actor : "",
    target: isOpen(card.target) ? card.target : "",
    lines: linesOf(told),
    aftermath: linesOf(card.aftermath),
    costs: open(card.costs),
    changes,
    prompts,
    status: card.status === "pending" && !waits ? "applied" : card.status,
  };
}

/** The creatures on the card that are hidden from this user now. */
export const secretsOn = ({ cast, scene, span }: Pick<Card, "cast" | "scene" | "span">): Named[] =>
  cast.filter(({ ref, secret }) => secret && (isBystander({ span }, ref) ? !game.user.isGM : isSecret(ref, scene)));

/** The card as this user may see it. */
export const asSeen = (card: Card): Card => censored(card, secretsOn(card), hidesNumbers());

/** Whether nothing of the card is left without those creatures. */
export const isWhollyAbout = (card: Card, secrets: Named[]): boolean =>
  secrets.length > 0 && isAllSecret(card, (ref) => secrets.some((each) => each.ref === ref));
