import { inEveryLanguage, plainDescription } from "../../data/shared/entry";
import { t, translate } from "../../foundry/i18n";
import type { Text } from "../../rules/core/text";
import { COMMON_FACTS } from "../browser/facts";
import { type Listing, textAt, translationsOf } from "../browser/listing";
import { named } from "../browser/search";
import type { Build } from "./draft";
import { type Offer, whyNotOneMore } from "./offers";
import type { RulesetBuilder } from "./ruleset-builder";

/** A longer shelf is cut off here, and the user searches for the rest. */
const MOST_TILES = 48;

/** For the `builder/entry` template. */
export interface EntryView {
  name: string;
  img: string;
  figure: string;
  tags: string;
  hint: string | undefined;
  /** The whole description, for a tooltip. */
  about: string;
  /** The part of the description to show on the tile. */
  gist: string;
  /** What it takes to carry and to use. */
  bulk?: string;
}

/** For a shelf that holds all items of those subtypes. */
export const ofType =
  (...types: string[]) =>
  (listing: Listing): boolean =>
    types.includes(listing.type);

export const nameFor = (listing: Listing, side: string): string =>
  translate(inEveryLanguage(listing.name, translationsOf(listing), "name", side)) || listing.name;

export const descriptionOf = (listing: Listing): Text =>
  plainDescription(
    textAt(listing, "description").replace(/<section[^>]*\bsecret\b[^]*<\/section>/g, ""),
    translationsOf(listing),
  );

/** The description as plain paragraphs, without the GM's secrets. */
export const aboutOf = (listing: Listing): string => translate(descriptionOf(listing));

/** The fields of an `EntryView` that every ruleset fills in alike. Empty tags are left out. */
export const entryBasics = (listing: Listing, side: string, tags: string[]) => ({
  name: nameFor(listing, side),
  img: listing.img,
  tags: tags.filter(Boolean).join(" · "),
  hint: COMMON_FACTS.traits.hint?.(listing),
  about: aboutOf(listing),
});

function tileView(rules: RulesetBuilder, build: Build, offer: Offer, override: boolean) {
  const { key, listing, count } = offer;
  const { suitability } = build;
  const barred = suitability.whyUnusable(listing);
  const isShut = !override && !!whyNotOneMore(build, offer);
  return {
    ...rules.entryView(build, listing),
    key,
    count,
    isShut,
    index: build.offers.indexOf(offer),
    identifier: listing.identifier,
    picked: count > 0,
    dim: isShut && !count,
    stepper: count > 0 && offer.isCounted,
    ...(barred
      ? { barred: translate(barred), bulk: "" }
      : { caution: suitability.cautions?.(listing).map(translate).join(" ") }),
  };
}

/** The step's shelves, narrowed by the search text. What the character can't use goes on a last one, with the reasons. */
export function shelvesView(rules: RulesetBuilder, build: Build, step: string, text: string, override: boolean) {
  const shelved = rules.shelvedSteps[step];
  if (!shelved) return [];
  const shelves = Object.entries(shelved.shelves);
  const found = named(
    build.offers.filter(({ listing }) => shelves.some(([, holds]) => holds(listing))),
    text,
  );
  const barred = new Set(found.filter(({ listing, had }) => !had && build.suitability.whyUnusable(listing)));
  const filled = shelves.map(
    ([id, holds]) => [id, found.filter((each) => !barred.has(each) && holds(each.listing))] as const,
  );
  return [...filled, ["barred", [...barred]] as const].flatMap(([id, offers]) => {
    const shown = offers.filter(({ count, had }, index) => index < MOST_TILES || count || had);
    const more = offers.length - shown.length;
    if (!shown.length) return [];
    return {
      label: t(`Builder.Shelf.${id}`),
      tiles: shown.map((offer) => tileView(rules, build, offer, override)),
      wide: shelved.wide,
      more: more && t("Builder.more", { n: more }),
    };
  });
}
