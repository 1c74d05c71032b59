import { ownIdentity } from "../data/shared/identifier";
import { GRENADES_IN_A_SLOT } from "../data/junk/weapon";
import { modelsOf } from "../data/shared/models";
import { allDescriptors } from "../rulesets/registry";
import { isPlayed } from "../foundry/settings";
import { iconPath } from "../foundry/system";

/** What the world setting hides: the subtypes or packs of the rulesets that this table doesn't play. */
export const hiddenOf = (what: "Actor" | "Item" | "packs"): string[] =>
  allDescriptors()
    .filter(({ id }) => !isPlayed(id))
    .flatMap(({ models, packs }) =>
      what === "packs" ? [...packs.entries, packs.tables, packs.starter] : Object.keys(models[what]),
    );

/** The arguments of `createDialog`. With nothing to hide they are left alone, so that modules' subtypes still show. */
export function offeringPlayedTypes(what: "Actor" | "Item", args: unknown[]): unknown[] {
  const [data, createOptions, options, ...rest] = args;
  const hidden = hiddenOf(what);
  const types = Object.keys(modelsOf(what)).filter((type) => !hidden.includes(type));
  return hidden.length ? [data, createOptions, { types, ...(options as object | undefined) }, ...rest] : args;
}

/** Token data. Vehicles and cover lie under people, so that a pilot's player can still reach the pilot's token. */
export const layerOf = (type: string | undefined): { sort?: number } =>
  type === "vehicle" || type === "transport" || type === "cover" ? { sort: -1 } : {};

const [HOSTILE, NEUTRAL, FRIENDLY] = [-1, 0, 1];
const [ON_HOVER, ALWAYS] = [30, 50];

/** Someone whom a player plays is one actor on every scene, and sees. In Horizon, disposition says who is an enemy. */
const PLAYED = { actorLink: true, disposition: FRIENDLY, sight: { enabled: true } };

const STARTS: Record<string, { icon: string; token: object }> = {
  character: { icon: "action/character", token: PLAYED },
  explorer: { icon: "action/explorer", token: PLAYED },
  ship: { icon: "action/ship", token: PLAYED },
  npc: { icon: "action/character", token: { actorLink: false, disposition: HOSTILE } },
  transport: { icon: "action/vehicle", token: { actorLink: true, disposition: NEUTRAL } },
  vehicle: { icon: "action/vehicle", token: { actorLink: false, disposition: NEUTRAL, width: 2, height: 2 } },
  cover: { icon: "status/in-cover", token: { actorLink: false, disposition: NEUTRAL, displayBars: ON_HOVER } },
};

/** A new actor's portrait and token. One that is imported or copied brings its own, and gets nothing. */
export function startingData(
  type: string,
  given: { img?: string | null | undefined; prototypeToken?: unknown },
): object | null {
  const start = STARTS[type];
  if (given.prototypeToken || !start) return null;
  const img = given.img ?? iconPath(start.icon);
  // Foundry turns a token to face the way it moves, which doesn't suit a portrait.
  const shared = { displayBars: ALWAYS, displayName: ON_HOVER, lockRotation: true, texture: { src: img } };
  return { img, prototypeToken: { ...shared, ...start.token } };
}

/** A new item gets an identifier, as does a duplicate under another name. A gun comes loaded. */
export function startingItemData(item: Item.Implementation, given: object): object {
  const { model, name, type } = item;
  if (!model) return {};
  const isOriginal = (other: Item.Implementation): boolean =>
    other.type === type && other.name !== name && other.model?.identifier === model.identifier;
  const isDuplicate = !item.parent && typeof item.label === "string" && game.items.some(isOriginal);
  const identity = !model.identifier || isDuplicate ? ownIdentity(name, foundry.utils.randomID(), model) : {};
  if (!("capacity" in model)) return identity;
  const isGiven = (field: string): boolean => foundry.utils.getProperty(given, `system.${field}`) !== undefined;
  const capacity = model.kind === "grenade" && !isGiven("capacity") ? GRENADES_IN_A_SLOT : model.capacity;
  return { ...identity, capacity, loaded: isGiven("loaded") ? Math.min(model.loaded, capacity) : capacity };
}
