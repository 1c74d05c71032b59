import { CharacterData } from "../../../data/junk/character";
import { classItemOf } from "../../../data/junk/class";
import { isSame } from "../../../engine/canonical";
import { iconPath } from "../../../foundry/system";
import { alternativeHeld, loadClass, missingGifts } from "../../../play/junk/classes";
import { whyNoRefit } from "../../../play/junk/refit";
import { sum } from "../../../rules/core/odds";
import { rule } from "../../../rules/core/rule";
import { say, type Text } from "../../../rules/core/text";
import { slotsFor } from "../../../rules/junk/hands";
import type { Belonging, Character, Stats } from "../../../rules/junk/state";
import { hitsOf, slotsOf } from "../../../rules/junk/stats";
import { entryAt, type Library } from "../../browser/library";
import { listAt, type Listing, numberAt, textAt, textsAt, valueAt } from "../../browser/listing";
import type { Suitability } from "../../browser/suitability";
import type { Build, Draft } from "../../builder/draft";
import {
  distinctListings,
  filled,
  isCounted,
  offersOf,
  ownedBy,
  problemsWithPicks,
  type Stock,
} from "../../builder/offers";
import { hasTrait, sideOf } from "../browser/facts";
import { foreignTo, isTrophy, type Profile, profileOf, suitabilityOf } from "../browser/suitability";

const STOCK: Stock = {
  types: ["weapon", "ammunition", "gear", "power"],
  stacking: ["ammunition", "gear"],
  amountOf(listing) {
    if (textAt(listing, "carry") === "ground" || hasTrait(listing, "natural")) return null;
    const isSpent = textAt(listing, "kind") === "grenade" && !numberAt(listing, "loaded");
    return isSpent ? 0 : (numberAt(listing, "quantity") ?? 1);
  },
};

const CLASS_RULES = ["stats", "faction", "side", "hates", "psy", "powers", "grants", "choice"];

export interface JunkDraft extends Draft {
  /** The UUID of the chosen class. */
  role: string;
  /** The identifier of the chosen alternative of that class. */
  choice: string;
}

export interface JunkBuild extends Build {
  classes: Listing[];
  role: Listing | undefined;
  /** The character's own class, if the library has a different version of it. */
  outdated: Listing | undefined;
  granted: Listing[];
  alternatives: Listing[];
  choice: string;
  body: Body;
}

interface Body {
  stats: Stats;
  hits: number;
  slots: number;
}

const isBuiltIn = (listing: Listing): boolean => hasTrait(listing, "natural") || hasTrait(listing, "mounted");

function costOf(listing: Listing): { limit: string; size: number } {
  if (listing.type === "power") return { limit: "powers", size: 1 };
  const item = { type: listing.type, slots: numberAt(listing, "slots") ?? 0, state: { quantity: 1 } } as Belonging;
  return { limit: "slots", size: isBuiltIn(listing) || listing.type === "ability" ? 0 : slotsFor(item) };
}

/** The entries that a class names under `grants` or `choice`. */
export const namedBy = (role: Listing, list: string, listings: readonly Listing[]): Listing[] =>
  textsAt(role, list).flatMap(
    (identifier) => listings.find((each) => each.identifier === identifier && each.documentName === "Item") ?? [],
  );

/** The stats, hits and slots of a character who has just taken the class. */
export function bodyOf(role: Listing | undefined, granted: readonly Listing[]): Body {
  const stat = (id: string): number => (role && numberAt(role, `stats.${id}`)) ?? 3;
  const stats = { combat: stat("combat"), endurance: stat("endurance"), presence: stat("presence") };
  const rules = granted
    .flatMap((each) => listAt(each, "steps").map((system) => ({ system })))
    .filter((step) => textAt(step, "kind") === "grant" && textAt(step, "until") === "always")
    .map((step) => rule("grant", 0, textAt(step, "scope")));
  const entity = { type: "character", base: stats, items: [{ rules }], effects: [] } as unknown as Character;
  return { stats, hits: hitsOf(entity), slots: slotsOf(entity) };
}

/** The profile of a character who has just taken the class. */
function profileFor(role: Listing | undefined, listings: readonly Listing[]): Profile {
  if (!role) return { role: "", side: "", faction: "", psy: 0, foreign: new Set() };
  return {
    role: textAt(role, "basedOn") || role.identifier,
    side: sideOf(role),
    faction: textAt(role, "faction"),
    psy: numberAt(role, "psy") ?? 0,
    foreign: foreignTo(role, listings),
  };
}

/** The browser only warns of a trophy, but a character can't start with one. */
function startingSuitability(profile: Profile): Suitability {
  const usual = suitabilityOf(profile);
  return {
    ...usual,
    whyUnusable: (listing) =>
      usual.whyUnusable(listing) ?? (isTrophy(profile, listing) ? say("Browser.Caution.trophy") : null),
  };
}

/** Loads what the class gives, which may be homebrew that a player's shelves don't show, and notes what is missing. */
async function loadGifts(role: Listing | undefined, library: Library): Promise<{ gifts: Listing[]; missing: Text[] }> {
  const entry = role && (await entryAt(role.uuid));
  if (!(entry instanceof Item)) return { gifts: [], missing: [] };
  const loaded = await loadClass(entry);
  const gifts = [...loaded.grants, ...loaded.alternatives.values()].flatMap((each) => library.listingOf(each) ?? []);
  return { gifts, missing: missingGifts(loaded) };
}

function notesOn(
  { offers, limits, isRefit, granted, outdated }: Omit<JunkBuild, "problems" | "notes">,
  hadClass: boolean,
): Text[] {
  const kit = [...granted, ...offers.filter(({ count }) => count).map(({ listing }) => listing)];
  const has = (type: string): boolean => kit.some((each) => each.type === type);
  const runsDry = kit.some((each) => numberAt(each, "capacity") && textAt(each, "kind") !== "grenade");
  return [
    ...(hadClass ? [say(isRefit ? "Builder.Note.reloaded" : "Builder.Note.newClass")] : []),
    ...(outdated && isRefit ? [say("Builder.Note.outdated")] : []),
    ...(has("weapon") ? [] : [say("Builder.Note.unarmed")]),
    ...(runsDry && !has("ammunition") ? [say("Builder.Note.noAmmunition")] : []),
    ...limits.flatMap(({ id, used, max }) =>
      id === "powers" && used < max ? say("Builder.Note.powers", { n: max - used }) : [],
    ),
  ];
}

export async function weighJunk(
  actor: Actor.Implementation | null,
  draft: JunkDraft,
  library: Library,
): Promise<JunkBuild> {
  const listings = await library.listings();
  const classItem = actor ? classItemOf(actor) : undefined;
  const own = classItem && library.listingOf(classItem);
  const shelved = distinctListings(listings.filter(({ type }) => type === "class"));
  const isNamesake = (listing: Listing): boolean => listing.name === own?.name;
  // A class that has been edited since it was taken is offered beside the character's own copy.
  const isOwn = (listing: Listing): boolean =>
    !!own && isNamesake(listing) && CLASS_RULES.every((path) => isSame(valueAt(listing, path), valueAt(own, path)));
  const classes = [
    ...(own && !shelved.some(isOwn) ? [own] : []),
    ...shelved.map((each) => (own && isOwn(each) ? own : each)),
  ];
  const outdated = !shelved.some(isOwn) && shelved.some(isNamesake) ? own : undefined;
  const picked = listings.find(({ uuid }) => uuid === draft.role);
  const role = picked && !isOwn(picked) ? picked : own;
  // If the class is unchanged, use the actor's own numbers, which the GM may have edited.
  const model = actor?.model instanceof CharacterData && own && role === own ? actor.model : null;

  const tooLate = actor && own && (await whyNoRefit(actor));
  const loaded = await loadGifts(role, library);
  const options = role ? textsAt(role, "choice") : [];
  const held = role && isNamesake(role) ? alternativeHeld(options, actor?.items.contents ?? []) : undefined;
  const choice = options.includes(draft.choice) ? draft.choice : (held ?? "");
  const alternatives = role ? namedBy(role, "choice", loaded.gifts) : [];
  const lacksChoice = alternatives.length > 0 && !choice;
  const granted = role ? namedBy(role, "grants", loaded.gifts) : [];
  const gifts = [...granted, ...alternatives.filter(({ identifier }) => identifier === choice)];
  const body = model ? { stats: model.stats, hits: model.hits, slots: model.slots.max } : bodyOf(role, gifts);

  const isGift = (listing: Listing): boolean =>
    !isCounted(STOCK, listing) &&
    gifts.some(({ identifier, name }) => identifier === listing.identifier && name === listing.name);
  const shelf = listings.filter((each) => STOCK.types.includes(each.type) && !isBuiltIn(each) && !isGift(each));
  const owned = ownedBy(actor, STOCK, library).filter(({ listing }) => !isGift(listing));
  const offers = offersOf(STOCK, shelf, owned, draft);
  const fixed = model
    ? model.slots.used - filled(offers, costOf, "slots", "had")
    : sum(gifts.map(costOf).map(({ limit, size }) => (limit === "slots" ? size : 0)));
  const profile = (actor && model && profileOf(actor, listings)) ?? profileFor(role, listings);
  const powers = {
    id: "powers",
    used: filled(offers, costOf, "powers", "count"),
    max: (role && numberAt(role, "powers")) ?? 0,
  };
  const hasPowers = profile.psy > 0 || offers.some((each) => each.listing.type === "power" && each.had + each.count);
  const hasGifts = !role || granted.length + alternatives.length > 0;

  const build: Omit<JunkBuild, "problems" | "notes"> = {
    classes,
    role,
    outdated,
    granted,
    alternatives,
    choice,
    body,
    offers,
    costOf,
    steps: ["class", ...(hasGifts ? ["abilities"] : []), ...(hasPowers ? ["powers"] : []), "kit"],
    opensAt: !model ? "class" : lacksChoice ? "abilities" : hasPowers && powers.used < powers.max ? "powers" : "kit",
    isStarted: !!role,
    isRefit: !!model,
    title: role?.name ?? "",
    img: role?.img ?? iconPath("action/character"),
    accent: profile.faction,
    side: profile.side,
    suitability: startingSuitability(profile),
    limits: [
      ...(hasPowers ? [powers] : []),
      { id: "slots", used: fixed + filled(offers, costOf, "slots", "count"), max: body.slots },
    ],
  };
  if (!role) return { ...build, limits: [], problems: [], notes: [say("Builder.noClass")] };
  const problems = [
    ...(tooLate ? [say(tooLate)] : []),
    ...(lacksChoice ? [say("Builder.noChoice")] : []),
    ...problemsWithPicks(build),
  ];
  return { ...build, problems, notes: [...loaded.missing, ...notesOn(build, !!own)] };
}
