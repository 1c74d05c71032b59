import { canHold } from "../../data/shared/holdings";
import { modelsOf } from "../../data/shared/models";
import { formatNumber, language, t, translate } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { capitalized } from "../text/format";
import { addLabel } from "./adding";
import { COMMON_FACTS, type Fact, factIn } from "./facts";
import type { Finder } from "./finder";
import type { Listing } from "./listing";
import { sorted } from "./search";

/** In pixels. The styles read it from the template. */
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

/** The pages that have any entry, after the one that lists everything. */
export function pagesView({ layout, all, counts, page }: Finder) {
  const present = new Set(["", page, ...all.map(({ section }) => section.page.id)]);
  return [{ id: "", icon: "layer-group" }, ...layout.pages]
    .filter(({ id }) => present.has(id))
    .map(({ id, icon }) => ({
      id,
      icon,
      label: t(`Browser.Kind.${id || "all"}`),
      count: counts.get(id) ?? 0,
      current: id === page,
    }));
}

/** Only the filters that could narrow this page, each with only the values that occur on it. */
export function filtersView(finder: Finder) {
  const { layout, all, values } = finder;
  const page = all.filter(({ section }) => !finder.page || section.page.id === finder.page);
  return layout.filters.flatMap((filter) => {
    const { name } = filter;
    const chosen = finder.chosen[name] ?? "";
    const offered = filter.options({ all, page, chosen, values });
    // A filter that is in force stays in sight, even once nothing has its value.
    const kept = chosen && !offered.some(({ value }) => value === chosen) ? [{ value: chosen, label: chosen }] : [];
    const list = [...offered, ...kept].map((option) => ({ ...option, selected: option.value === chosen }));
    return list.length ? { name, label: t(`Browser.Filter.${name}`), options: list, on: !!chosen } : [];
  });
}

export const columnsView = ({ layout, page, sort }: Finder) =>
  [COMMON_FACTS.name, ...layout.columnsOf(page)].map(({ id, label, short = label, width = "" }) => {
    const order = sort.by !== id ? "none" : sort.descending ? "descending" : "ascending";
    return { id, label: t(label), short: t(short), width, order };
  });

function cellView(listing: Listing, { id, width }: Fact) {
  const fact = factIn(listing, id);
  const text = fact?.show(listing) ?? "";
  return { id, width, text: id === COMMON_FACTS.traits.id ? capitalized(text) : text, hint: fact?.hint?.(listing) };
}

/** How many the actor has. A renamed copy of a system entry counts, but homebrew must match by name. */
function countHeld(actor: Actor.Implementation | undefined, { type, identifier, name, source }: Listing): number {
  const copies = actor?.items.filter(
    (item) =>
      item.type === type &&
      (translate(item.label) === name || (source === SYSTEM_ID && item.model?.identifier === identifier)),
  );
  return (copies ?? []).reduce((sum, { model }) => sum + (model && "quantity" in model ? model.quantity : 1), 0);
}

/** The rows around the scroll position, from index `first`. The rest are not drawn. */
export function rowsView({ layout, found, page, actor, suitability, selected }: Finder, first: number) {
  const columns = layout.columnsOf(page);
  const rows = found.slice(first, first + ROWS_DRAWN).map((listing, offset) => {
    const { uuid, name, img } = listing;
    const unusable = listing.documentName === "Item" && suitability?.whyUnusable(listing);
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
      cells: columns.map((column) => cellView(listing, column)),
    };
  });
  return { rows, above: first * ROW_HEIGHT, height: found.length * ROW_HEIGHT };
}
