import type { Card } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { formatNumber, t, translate } from "../../foundry/i18n";
import { keepsNumbersFromPlayers } from "../../foundry/settings";
import type { Line, Term } from "../../rules/core/outcome";
import { signed } from "../../rules/core/text";
import { censored, isWhollyAbout } from "./censor";

const joined = (parts: (string | false | undefined)[], between = " "): string => parts.filter(Boolean).join(between);

const termText = ({ label, dice, value, times }: Term): string =>
  joined([
    dice && `(${dice.flatMap(({ result, dropped }) => (dropped ? [] : result)).join(", ")})`,
    value !== undefined && signed(value),
    times !== undefined && `×${times}`,
    translate(label),
  ]);

function lineText({ text, terms = [], total, verdict = "" }: Line): string {
  const sum = joined([...terms.map(termText), terms.length > 1 && total !== undefined && `= ${formatNumber(total)}`]);
  return joined([translate(text), joined([sum, translate(verdict)], " → ")], ": ");
}

/** Foundry makes links and rolls of `@…[`, `[[` and web addresses, so an invisible joiner keeps users' names plain. */
export const unenriched = (html: string): string => html.replace(/[@[]|:(?=\/\/)|(?<=www)\./gi, "$&\u2060");

const paragraph = (text: string): string => `<p>${unenriched(foundry.utils.escapeHTML(text))}</p>`;

/**
 * The message's stored text, for a saved log and for modules that relay chat. It is in the writer's language, and holds
 * only what every player may see, which of a private card is nothing.
 */
export function contentOf(whole: Card, isPrivate: boolean): string {
  const secrets = whole.cast.filter(({ secret }) => secret);
  const card = censored(whole, secrets, keepsNumbersFromPlayers());
  const { heading, lines, aftermath } = card;
  if (isPrivate || whole.options.secrecy || isWhollyAbout(whole, secrets)) return paragraph(t("Secret.private"));
  const title = joined([translate(heading.title), translate(heading.subtitle)], " · ");
  return [
    joined([title, translate(heading.target)], " → "),
    ...[...lines, ...aftermath].map(lineText),
    phaseOf(card) === "undone" && t("Card.undone"),
  ]
    .flatMap((text) => (text ? paragraph(text) : []))
    .join("\n");
}
