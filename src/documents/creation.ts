import { ownIdentity } from "../data/shared/identifier";
import { modelsOf } from "../data/shared/models";
import { actorSubtype, DISPLAY } from "../data/shared/subtypes";
import { isPlayed } from "../foundry/settings";
import { iconPath } from "../foundry/system";
import { allDescriptors, ownerOfSubtype } from "../rulesets/registry";

/** What the world setting hides: the subtypes or packs of the rulesets that this table doesn't play. */
export const hiddenOf = (what: "Actor" | "Item" | "packs"): string[] =>
  allDescriptors()
    .filter(({ id }) => !isPlayed(id))
    .flatMap(({ models, packs }) =>
      what === "packs" ? [...packs.entries, packs.tables, packs.starter] : Object.keys(models[what]),
    );

/**
 * Limits the arguments of `createDialog` to the subtypes that this table plays. With nothing to hide they are left
 * alone, so that modules' subtypes still show.
 */
export function offeringPlayedTypes(what: "Actor" | "Item", args: unknown[]): unknown[] {
  const [data, createOptions, options, ...rest] = args;
  const hidden = hiddenOf(what);
  const types = Object.keys(modelsOf(what)).filter((type) => !hidden.includes(type));
  return hidden.length ? [data, createOptions, { types, ...(options as object | undefined) }, ...rest] : args;
}

/** Token data that puts vehicles and cover under people, so that a player can still click the pilot's token. */
export const layerOf = (type = ""): { sort?: number } =>
  type === "cover" || actorSubtype(type)?.isVehicle ? { sort: -1 } : {};

/** A new actor's portrait and token. Null for one that is imported or copied, since it brings its own. */
export function startingData(
  type: string,
  given: { img?: string | null | undefined; prototypeToken?: unknown },
): object | null {
  const subtype = actorSubtype(type);
  if (given.prototypeToken || !subtype) return null;
  const img = given.img ?? iconPath(subtype.icon);
  // Foundry turns a token to face the way it moves, which doesn't suit a portrait.
  const shared = {
    displayBars: DISPLAY.always,
    displayName: DISPLAY.onHover,
    lockRotation: true,
    texture: { src: img },
  };
  return { img, prototypeToken: { ...shared, ...subtype.token } };
}

/** The `system` data to add to a new item. It gets an identifier if it has none, or is a duplicate under another name. */
export function startingItemData(item: Item.Implementation, given: object): object {
  const { model, name, type } = item;
  if (!model) return {};
  const isOriginal = (other: Item.Implementation): boolean =>
    other.type === type && other.name !== name && other.model?.identifier === model.identifier;
  const isDuplicate = !item.parent && typeof item.label === "string" && game.items.some(isOriginal);
  const identity = !model.identifier || isDuplicate ? ownIdentity(name, foundry.utils.randomID(), model) : {};
  return { ...identity, ...ownerOfSubtype("Item", type)?.startingItemData?.(item, given) };
}
