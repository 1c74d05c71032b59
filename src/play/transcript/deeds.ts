// A card as the things that were done on it: one, or for a group's card one for each order.
import { openPrompts } from "../../engine/cards/card";
import { isOpen } from "../../engine/cards/phase";
import type { Options } from "../../rules/core/options";
import { ordersIn, TOGETHER } from "../../rules/core/orders";
import type { Line } from "../../rules/core/outcome";
import type { Ref } from "../../rules/core/state";
import type { Text, TextArgs } from "../../rules/core/text";
import { subjectOf } from "../cards/censor";
import type { PublicCard } from "./public-cards";

export interface Deed {
  action: string;
  options: Options;
  /** Empty where `who` is, and for a hidden creature. */
  by: Ref;
  /** Empty for a ruling, and for the passing of turns and time. */
  who: Text;
  /** The card's title and subtitle, like a weapon and a maneuver. */
  what: Text;
  how: Text;
  target: Text;
  lines: Line[];
  /** Undefined once it is applied. Until then, those who have still to answer. */
  awaits: Text[] | undefined;
}

export const argsOf = (text: Text | undefined): TextArgs =>
  (typeof text === "object" && "key" in text ? text.args : undefined) ?? {};

export const keyOf = (text: Text | number | undefined): string =>
  typeof text === "object" && "key" in text ? text.key : "";

export const isBuiltIn = ({ what }: Deed): boolean => keyOf(what).startsWith("Action.");

/** One of the values of a line's phrase. */
export function textArg({ text }: Line, name: string): Text {
  const value = argsOf(text)[name];
  return typeof value === "number" ? "" : (value ?? "");
}

function awaited({ card, nameOf }: PublicCard, order?: number): Deed["awaits"] {
  const asked = openPrompts(card).filter((prompt) => !prompt.idle && (order === undefined || prompt.order === order));
  const changes = card.changes.length > 0 && (order === undefined || touches(card.lines, order));
  if (!isOpen(card) || !(changes || asked.length)) return undefined;
  return [...new Set(asked.map(({ who }) => who).filter(Boolean))].map(nameOf);
}

const touches = (lines: Line[], order: number): boolean =>
  lines.some(({ heads }) => heads?.order === order && heads.touches.length > 0);

/** A card repeats an order's heading for what an answer adds later. */
function ordersOn(told: PublicCard): Deed[] {
  const { card, nameOf } = told;
  const deeds = new Map<number, Deed>();
  let deed: Deed | undefined;
  for (const line of card.lines) {
    const { heads } = line;
    if (!heads) {
      deed?.lines.push(line);
      continue;
    }
    const { action = "", options = {} } = ordersIn(card.options)[heads.order] ?? {};
    deed = deeds.get(heads.order) ?? {
      action,
      options,
      by: typeof nameOf(heads.by) === "string" ? heads.by : "",
      who: textArg(line, "who"),
      what: textArg(line, "what"),
      how: textArg(line, "how"),
      target: textArg(line, "target"),
      lines: [],
      awaits: awaited(told, heads.order),
    };
    if (!heads.skipped) deeds.set(heads.order, deed);
  }
  return [...deeds.values()];
}

/** Puts what befell each creature after the last blow on it, and returns the lines that follow no blow. */
function shareOut(aftermath: Line[], deeds: Deed[]): Line[] {
  const rest: Line[] = [];
  let into = rest;
  for (const line of aftermath) {
    const name = subjectOf(line.text);
    const harms = ({ text, tone }: Line): boolean => tone === "harm" && subjectOf(text) === name;
    // A line that names nobody goes on from the one before it.
    if (name) into = deeds.findLast(({ lines }) => lines.some(harms))?.lines ?? rest;
    into.push(line);
  }
  return rest;
}

export function deedsOn(told: PublicCard): Deed[] {
  const { action, options, actor, heading, lines, aftermath } = told.card;
  const { title: what, subtitle: how, target } = heading;
  const deed: Deed = { action, options, by: actor, who: told.who, what, how, target, lines, awaits: awaited(told) };
  if (action !== TOGETHER) return [{ ...deed, lines: [...lines, ...aftermath] }];
  const orders = ordersOn(told);
  const rest = shareOut(aftermath, orders);
  const after: Deed = { ...deed, by: "", who: "", target: "", lines: rest, awaits: undefined };
  return [...orders, ...(rest.length ? [after] : [])];
}
