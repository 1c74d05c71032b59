import type { Card } from "../../engine/cards/card";
import { formatNumber, t, translate } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { owns } from "../../play/cards/rights";
import type { Line, Term } from "../../rules/core/outcome";
import { type Phrase, signed, type Text } from "../../rules/core/text";
import { allApps } from "../rulesets";
import { diceName } from "../text/format";
import { hinted, hintOf } from "../text/hints";

const isPhrase = (text: Text | number | undefined, key: RegExp): text is Phrase =>
  typeof text === "object" && "key" in text && key.test(text.key);

const isAddend = (text: Text): boolean =>
  typeof text === "object" && "key" in text && allApps().some(({ phrases }) => phrases.addend === text.key);

function termView({ label, dice, value, times }: Term, index: number) {
  const number = value === undefined ? "" : index ? signed(value) : formatNumber(value);
  return {
    ...hinted(label),
    dice: dice?.map((die) => ({ ...die, name: diceName(1, die.faces) })),
    number: times === undefined ? number : `×${times}`,
  };
}

/** Whether the detail lists addends, like the sources of a pool's dice. Each is drawn with its sign and its tooltip. */
const isSum = (detail: Text): detail is Phrase[] => Array.isArray(detail) && detail.every(isAddend);

const partView = ({ args = {} }: Phrase, index: number) =>
  termView({ label: args.label as Text, value: Number(args.n) }, index);

/** The icon of the effect that the line says was gained. Empty for any other line. */
function effectIcon({ costs, changes }: Card, text: Text): string {
  const label = isPhrase(text, /^Line\.gains$/) ? text.args?.effect : undefined;
  if (label === undefined || typeof label === "number") return "";
  if (isPhrase(label, /^Status\./)) return iconPath(`status/${label.key.split(".")[1]}`);
  const effects = [...costs, ...changes].flatMap((change) => (change.kind === "add-effect" ? change.effect : []));
  const icon = effects.find((effect) => translate(effect.label) === translate(label))?.icon;
  return icon ? iconPath(icon) : "";
}

/** For the `cards/line` template. `live` is whether the action that the line offers can still be taken. */
export function lineView(card: Card, line: Line, live: boolean) {
  const { text, tone, terms = [], total, verdict, details = [], wound, offer } = line;
  const parts = details.filter(isSum).flat();
  const lone = terms.length === 1 && !terms[0]?.label ? terms[0] : undefined;
  // A lone plain number would only repeat the verdict, and a lone die needs no row of its own.
  const inHead = !!lone && !parts.length && (lone.dice?.length ?? 0) <= 1;
  return {
    tone,
    icon: effectIcon(card, text),
    text: translate(text),
    hint: hintOf(text),
    dice: inHead ? termView(lone, 0).dice : undefined,
    terms: inHead ? [] : terms.map(termView),
    parts: parts.map(partView),
    total: total === undefined || terms.length === 1 ? "" : formatNumber(total),
    verdict: translate(verdict ?? ""),
    details: details.filter((detail) => !isSum(detail)).map(hinted),
    wound: game.user.isGM ? wound : undefined,
    offer: live &&
      offer &&
      owns(game.user, offer.ref) && { label: t(`Action.${offer.action}.name`), json: JSON.stringify(offer) },
  };
}
