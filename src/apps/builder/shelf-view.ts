import { inEveryLanguage, plainDescription } from "../../data/shared/entry";
import { t, translate } from "../../foundry/i18n";
import type { Text } from "../../rules/core/text";
import { type FactId, FACTS } from "../browser/facts";
import { type Listing, numberAt, textAt, translationsOf } from "../browser/listing";
import { named } from "../browser/search";
import { cautions } from "../browser/suitability";
import type { Build, Step } from "./draft";
import { isCounted, type Offer, whyBarred, whyNotOneMore } from "./offers";

/** A long shelf is narrowed by searching. */
const MOST_TILES = 48;

const isWeapon = ({ type }: Listing): boolean => type === "weapon" || type === "arms";
const isMelee = (listing: Listing): boolean => textAt(listing, "kind") === "melee";
const ofType =
  (...types: string[]) =>
  (listing: Listing): boolean =>
    types.includes(listing.type);

const SHELVES: Partial<Record<Step, Record<string, (listing: Listing) => boolean>>> = {
  powers: { powers: ofType("power") },
  kit: {
    ranged: (listing) => isWeapon(listing) && !isMelee(listing),
    melee: (listing) => isWeapon(listing) && isMelee(listing),
    armor: ofType("armor"),
    supplies: ofType("ammunition", "gear", "equipment"),
  },
  gifts: { talents: ofType("talent"), mystic: ofType("mystic") },
};

const TAGS: Record<string, FactId[]> = {
  weapon: ["traits"],
  arms: ["traits"],
  armor: ["helps", "weight"],
  equipment: ["helps", "weight"],
  talent: ["helps"],
  ability: ["cost"],
};

const DESCRIBED = ["power", "ability", "talent", "mystic"];

export const hasShelves = (step: Step): boolean => step in SHELVES;

export const nameFor = (listing: Listing, side: string): string =>
  translate(inEveryLanguage(listing.name, translationsOf(listing), "name", side)) || listing.name;

const textOf = (listing: Listing): Text =>
  plainDescription(
    textAt(listing, "description").replace(/<section[^>]*\bsecret\b[^]*<\/section>/g, ""),
    translationsOf(listing),
  );

/** As plain paragraphs, and without the GM's secrets. */
export const aboutOf = (listing: Listing): string => translate(textOf(listing));

/** A stock power's text opens with a joke and ends with how any power is cast. Twenty of those are a wall of words. */
function gistOf(listing: Listing): string {
  const paragraphs = aboutOf(listing).split("\n");
  const isStockPower = listing.type === "power" && typeof textOf(listing) !== "string" && paragraphs.length > 2;
  return (isStockPower ? paragraphs.slice(1, -1) : paragraphs).join("\n");
}

/** What a Junk weapon or supply takes to carry and to use. */
function bulkOf(build: Build, listing: Listing): string {
  const { type } = listing;
  const [hands, capacity] = [numberAt(listing, "hands"), numberAt(listing, "capacity")];
  const { limit, size } = build.costOf(listing);
  if (limit !== "slots") return "";
  const parts = [
    size ? t("Sheet.fillsSlots", { n: size }) : t("Builder.noSlot"),
    type === "weapon" && hands && t("Builder.hands", { n: hands }),
    type === "weapon" && capacity && textAt(listing, "kind") !== "grenade" && t("Builder.rounds", { n: capacity }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function entryView(listing: Listing, side: string) {
  const { type, img, threshold } = listing;
  const show = (id: FactId): string => FACTS[id].show(listing);
  const tags = [
    threshold === null ? "" : t("Sheet.threshold", { n: threshold }),
    type === "power" && show("range") ? t("Sheet.range", { n: show("range") }) : "",
    type === "arms"
      ? t("Horizon.Sheet.arms", { damage: show("damage"), crit: show("crit"), initiative: show("initiative") })
      : "",
    type === "arms" && !isMelee(listing) ? show("band") : "",
    ...(TAGS[type] ?? []).map(show),
  ];
  return {
    name: nameFor(listing, side),
    img,
    figure: show(type === "arms" ? "bonus" : "damage"),
    tags: tags.filter(Boolean).join(" · "),
    hint: FACTS.traits.hint?.(listing),
    about: aboutOf(listing),
    gist: DESCRIBED.includes(type) ? gistOf(listing) : "",
  };
}

function tileView(build: Build, offer: Offer, override: boolean) {
  const { key, listing, count } = offer;
  const barred = whyBarred(build.profile, listing);
  const isShut = !override && !!whyNotOneMore(build, offer);
  return {
    ...entryView(listing, build.profile.side),
    key,
    count,
    isShut,
    index: build.offers.indexOf(offer),
    identifier: listing.identifier,
    bulk: barred ? "" : bulkOf(build, listing),
    picked: count > 0,
    dim: isShut && !count,
    stepper: count > 0 && isCounted(listing),
    barred: barred ? translate(barred) : "",
    caution: barred ? "" : cautions(build.profile, listing).map(translate).join(" "),
  };
}

/** What he may not have goes on a last shelf, with its reasons. */
export function shelvesView(build: Build, step: Step, text: string, override: boolean) {
  const shelves = Object.entries(SHELVES[step] ?? {});
  const found = named(
    build.offers.filter(({ listing }) => shelves.some(([, holds]) => holds(listing))),
    text,
  );
  const barred = new Set(found.filter(({ listing, had }) => !had && whyBarred(build.profile, listing)));
  const filled = shelves.map(
    ([id, holds]) => [id, found.filter((each) => !barred.has(each) && holds(each.listing))] as const,
  );
  return [...filled, ["barred", [...barred]] as const].flatMap(([id, offers]) => {
    const shown = offers.filter(({ count, had }, index) => index < MOST_TILES || count || had);
    const more = offers.length - shown.length;
    if (!shown.length) return [];
    return {
      label: t(`Builder.Shelf.${id}`),
      tiles: shown.map((offer) => tileView(build, offer, override)),
      wide: step !== "kit",
      more: more && t("Builder.more", { n: more }),
    };
  });
}
