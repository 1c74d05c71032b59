import { canHold } from "../../data/shared/holdings";
import { originOf } from "../../data/shared/identifier";
import { type Phrase, say } from "../../rules/core/text";
import type { Workshop } from "../../rules/horizon/state";
import { fitsAShip } from "../../rules/horizon/workshop/means";
import { whyUnfit } from "../../rules/junk/attack/weapons";
import { whyCannotHold } from "../../rules/junk/hands";
import type { Character, Weapon } from "../../rules/junk/state";
import { type Listing, textAt, textsAt } from "./listing";

/** As much of an actor, or of one being built, as decides what he can use. */
export interface Profile {
  type: string;
  faction: string;
  side: string;
  role: string;
  psy: number;
  isMystic: boolean;
  /** The identifiers of what only other classes grant. */
  foreign: ReadonlySet<string>;
}

export const NOBODY: Profile = {
  type: "",
  faction: "",
  side: "",
  role: "",
  psy: 0,
  isMystic: false,
  foreign: new Set(),
};

/** Under `system`, what this file reads. */
export const SUITABILITY_PATHS = ["grants", "choice", "traits", "tier", "basedOn"];

export const giftsOf = (role: Pick<Listing, "system">): string[] => [
  ...textsAt(role, "grants"),
  ...textsAt(role, "choice"),
];

export function foreignTo(role: Pick<Listing, "system"> | undefined, listings: readonly Listing[]): Set<string> {
  const own = role ? giftsOf(role) : [];
  const classes = listings.filter(({ type }) => type === "class");
  return new Set(classes.flatMap(giftsOf).filter((identifier) => !own.includes(identifier)));
}

// The rules are asked about him with empty hands, and read no more of either than this.
const asCharacter = (profile: Profile) => ({ ...profile, items: [], effects: [] }) as unknown as Character;
const asWeapon = (listing: Listing) => ({ type: "weapon", hands: 0, traits: textsAt(listing, "traits") }) as Weapon;

const hasTrait = (listing: Listing, trait: string): boolean => textsAt(listing, "traits").includes(trait);

/** An injury is not held, but suffered. */
export const canReceive = (actorType: string, { documentName, type }: Listing): boolean =>
  documentName === "Item" && (canHold(actorType, type) || (type === "injury" && canHold(actorType, "arms")));

/** Why he can't use it, or null if he can. */
export function whyUnusable(profile: Profile, listing: Listing): Phrase | null {
  const { type, side, identifier } = listing;
  if (!canReceive(profile.type, listing)) return say("Browser.Unusable.kind");
  if (type === "mystic" && !profile.isMystic) return say("Browser.Unusable.noMystic");
  if (type === "workshop" && profile.type === "ship" && !fitsAShip({ tier: textAt(listing, "tier") } as Workshop))
    return say("Workshop.misfit");
  if (profile.type !== "character" || type === "class") return null;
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

/** What he should know about something that he can use. */
export function cautions(profile: Profile, listing: Listing): Phrase[] {
  const found = isTrophy(profile, listing) ? [say("Browser.Caution.trophy")] : [];
  const isAwkward = listing.type === "weapon" && !hasTrait(listing, "natural") && !hasTrait(listing, "pony-friendly");
  if (profile.faction !== "pony" || !isAwkward) return found;
  const needsStrap = whyCannotHold(asCharacter(profile), asWeapon(listing));
  return [...found, say(needsStrap ? "Browser.Caution.strap" : "Browser.Caution.teeth")];
}

export function profileOf(actor: Actor.Implementation, listings: readonly Listing[]): Profile {
  const { model, type, classItem } = actor;
  if (model && "mind" in model) return { ...NOBODY, type, isMystic: !!model.toEntity().skills["mystic-powers"] };
  if (!model || !("psy" in model)) return { ...NOBODY, type };
  const { faction, side, psy } = model;
  const role = originOf(classItem?.system);
  return { ...NOBODY, type, faction, side, psy, role, foreign: foreignTo(classItem, listings) };
}
