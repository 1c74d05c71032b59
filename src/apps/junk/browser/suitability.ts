import { CharacterData } from "../../../data/junk/character";
import { classItemOf } from "../../../data/junk/class";
import { originOf } from "../../../data/shared/identifier";
import { type Phrase, say } from "../../../rules/core/text";
import { whyUnfit } from "../../../rules/junk/attack/weapons";
import { whyCannotHold } from "../../../rules/junk/hands";
import type { Character, Weapon } from "../../../rules/junk/state";
import { type Listing, textsAt } from "../../browser/listing";
import type { Suitability } from "../../browser/suitability";
import { hasTrait, sideOf } from "./facts";
import { giftsOf } from "./sections";

/** What decides which items a character can use. The builder has one before the character exists. */
export interface Profile {
  faction: string;
  side: string;
  /** The identifier under which the rules know the character's class. */
  role: string;
  psy: number;
  /** The identifiers of what only other classes grant. */
  foreign: ReadonlySet<string>;
}

export function foreignTo(role: Pick<Listing, "system"> | undefined, listings: readonly Listing[]): Set<string> {
  const own = role ? giftsOf(role) : [];
  const classes = listings.filter(({ type }) => type === "class");
  return new Set(classes.flatMap(giftsOf).filter((identifier) => !own.includes(identifier)));
}

/** Undefined for an actor that is no character. */
export function profileOf(actor: Actor.Implementation, listings: readonly Listing[]): Profile | undefined {
  if (!(actor.model instanceof CharacterData)) return undefined;
  const { faction, side, psy } = actor.model;
  const classItem = classItemOf(actor);
  return { faction, side, psy, role: originOf(classItem?.system), foreign: foreignTo(classItem, listings) };
}

// The rules are asked about an empty-handed character, and read no other fields of either than these.
const asCharacter = (profile: Profile) =>
  ({ ...profile, type: "character", items: [], effects: [] }) as unknown as Character;
const asWeapon = (listing: Listing) => ({ type: "weapon", hands: 0, traits: textsAt(listing, "traits") }) as Weapon;

function whyUnusable(profile: Profile, listing: Listing): Phrase | null {
  const { type, identifier } = listing;
  if (type === "class") return null;
  const side = sideOf(listing);
  if (type === "power" && !profile.psy) return say("Browser.Unusable.noPsy");
  if ((type === "ability" || hasTrait(listing, "natural")) && profile.foreign.has(identifier))
    return say("Browser.Unusable.otherClass");
  if (type !== "weapon")
    return side && side !== profile.side ? say("Browser.Unusable.side", { side: say(`Side.${side}`) }) : null;
  if (hasTrait(listing, "mounted")) return say("Browser.Unusable.mounted");
  const unfit = whyUnfit(asCharacter(profile), asWeapon(listing));
  return unfit ? say(unfit) : null;
}

export const isTrophy = ({ side }: Profile, listing: Listing): boolean =>
  listing.type === "weapon" && side === "equestria" && hasTrait(listing, "imperial");

function cautions(profile: Profile, listing: Listing): Phrase[] {
  const found = isTrophy(profile, listing) ? [say("Browser.Caution.trophy")] : [];
  const isAwkward = listing.type === "weapon" && !hasTrait(listing, "natural") && !hasTrait(listing, "pony-friendly");
  if (profile.faction !== "pony" || !isAwkward) return found;
  const needsStrap = whyCannotHold(asCharacter(profile), asWeapon(listing));
  return [...found, say(needsStrap ? "Browser.Caution.strap" : "Browser.Caution.teeth")];
}

export const suitabilityOf = (profile: Profile): Suitability => ({
  whyUnusable: (listing) => whyUnusable(profile, listing),
  cautions: (listing) => cautions(profile, listing),
});
