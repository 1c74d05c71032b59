import { canHold } from "../../data/shared/holdings";
import { modelsOf } from "../../data/shared/models";
import { rulesetIds } from "../../rulesets/registry";
import { formatNumber, language, t, translate } from "../../foundry/i18n";
import { isPlayed } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { SIDES } from "../../rules/junk/state";
import type { Option } from "../sheets/form";
import { addLabel } from "./adding";
import { FACTS } from "./facts";
import type { FilterName, Finder } from "./finder";
import { columnsOf, KINDS } from "./kinds";
import { WORLD } from "./library";
import { averageDamage, type Listing } from "./listing";
import { sorted } from "./search";
import { whyUnusable } from "./suitability";

/** In pixels; the styles take it from here. */
export const ROW_HEIGHT = 40;
const ROWS_DRAWN = 60;
const ROWS_AHEAD = 10;

/** The first row to draw. It moves in steps, so that most scrolling draws nothing. */
export const firstRowAt = (scrollTop: number): number =>
  Math.max(0, Math.floor(scrollTop / ROW_HEIGHT / ROWS_AHEAD) - 1) * ROWS_AHEAD;

export const holdsItems = ({ type }: Actor.Implementation): boolean =>
  Object.keys(modelsOf("Item")).some((itemType) => canHold(type, itemType));

export function holdersView({ actor }: Finder) {
  const owned = game.actors.filter((each) => each.isOwner && holdsItems(each));
  const all = new Set([...(actor ? [actor] : []), ...sorted(owned, ({ name }) => name, language())]);
  return [...all].map((each) => ({ value: each.uuid, label: each.name, selected: each === actor }));
}

export function kindsView({ all, counts, kind }: Finder) {
  const present = new Set(["", kind, ...all.map((each) => each.kind)]);
  return ["", ...Object.keys(KINDS)]
    .filter((id) => present.has(id))
    .map((id) => ({
      id,
      label: t(`Browser.Kind.${id || "all"}`),
      icon: KINDS[id]?.icon ?? "layer-group",
      count: counts.get(id) ?? 0,
      current: id === kind,
    }));
}

const distinct = <T>(values: (T | null)[]): T[] => [...new Set(values)].filter((each) => each !== null);

const steps = (values: (number | null)[], key: string): Option[] =>
  distinct(values)
    .sort((a, b) => a - b)
    .map((n) => ({ value: String(n), label: t(key, { n }) }));

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function sourceName(source: string): string {
  if (source === SYSTEM_ID || source === WORLD) return t(`Browser.Source.${source === WORLD ? WORLD : "system"}`);
  return game.modules.get(source)?.title ?? source;
}

/** Only the filters that could narrow this page, each with only the values that occur on it. */
export function filtersView({ all, kind, filters, values }: Finder) {
  const page = all.filter((each) => !kind || each.kind === kind);
  const sources = distinct(all.map(({ source }) => source));
  const damage = page.map((each) => averageDamage(each, values)).map((n) => n && Math.floor(n));
  const traits = distinct(page.flatMap((each) => each.traits)).map((value) => ({
    value,
    label: capitalized(t(value)),
  }));
  const options: Record<Exclude<FilterName, "text">, Option[]> = {
    ruleset: rulesetIds().every(isPlayed)
      ? rulesetIds().map((value) => ({ value, label: t(`Browser.Ruleset.${value}`) }))
      : [],
    source: sources.length > 1 ? sources.map((value) => ({ value, label: sourceName(value) })) : [],
    side:
      filters.side || page.some(({ side }) => side) ? SIDES.map((value) => ({ value, label: t(`Side.${value}`) })) : [],
    trait: sorted(traits, ({ label }) => label, language()),
    threshold: steps(
      page.map(({ threshold }) => threshold),
      "Browser.atMost",
    ),
    damage: steps(damage, "Browser.atLeast"),
  };
  return Object.entries(options).flatMap(([name, offered]) => {
    const chosen = filters[name as FilterName];
    // A filter that is in force stays in sight, even once nothing has its value.
    const kept = chosen && !offered.some(({ value }) => value === chosen) ? [{ value: chosen, label: chosen }] : [];
    const list = [...offered, ...kept].map((option) => ({ ...option, selected: option.value === chosen }));
    return list.length ? { name, label: t(`Browser.Filter.${name}`), options: list, on: !!chosen } : [];
  });
}

export function columnsView({ kind, sort }: Finder) {
  return (["name", ...columnsOf(kind)] as const).map((id) => {
    const { label, short = label, width = "" } = FACTS[id];
    const order = sort.by !== id ? "none" : sort.descending ? "descending" : "ascending";
    return { id, label: t(label), short: t(short), width, order };
  });
}

/** A copy of a compendium's entry may have a nickname. Homebrew that still has the identifier is another thing. */
function countHeld(actor: Actor.Implementation | undefined, { type, identifier, name, source }: Listing): number {
  const copies = actor?.items.filter(
    (item) =>
      item.type === type &&
      (translate(item.label) === name || (source === SYSTEM_ID && item.model?.identifier === identifier)),
  );
  return (copies ?? []).reduce((sum, { model }) => sum + (model && "quantity" in model ? model.quantity : 1), 0);
}

/** Only a window of the rows is ever drawn. */
export function rowsView({ found, kind, actor, profile, selected }: Finder, first: number) {
  const rows = found.slice(first, first + ROWS_DRAWN).map((listing, offset) => {
    const { uuid, name, img } = listing;
    const unusable = profile && listing.documentName === "Item" && whyUnusable(profile, listing);
    const held = countHeld(actor, listing);
    return {
      uuid,
      name,
      img,
      index: first + offset,
      // The headings are row 1.
      position: first + offset + 2,
      selected: listing === selected,
      inWorld: !listing.pack,
      held: held ? t("Browser.held", { n: formatNumber(held) }) : "",
      unusable: unusable ? translate(unusable) : "",
      add: addLabel(actor, listing),
      cells: columnsOf(kind).map((id) => ({
        id,
        text: id === "traits" ? capitalized(FACTS[id].show(listing)) : FACTS[id].show(listing),
        width: FACTS[id].width,
        hint: FACTS[id].hint?.(listing),
      })),
    };
  });
  return { rows, above: first * ROW_HEIGHT, height: found.length * ROW_HEIGHT };
}
