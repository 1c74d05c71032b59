import type { EntryType } from "../../rulesets/descriptor";
import { allDescriptors, ownerOfSubtype } from "../../rulesets/registry";
import { CardData } from "../message/card";
import { CoverData } from "./cover";

/** The subtypes that belong to no one ruleset. */
const SHARED_MODELS = { Actor: { cover: CoverData }, Item: {} };

export const MESSAGE_MODELS = { action: CardData };

/** Each ruleset adds the type of its models here, by declaration merging. */
export interface ModelGroups {
  shared: typeof SHARED_MODELS;
}

/** One object type with the members of every type in the union. */
type Merged<Union> = {
  [Key in Union extends unknown ? keyof Union : never]: Union extends Record<Key, infer Value> ? Value : never;
};

type ActorModels = Merged<ModelGroups[keyof ModelGroups]["Actor"]>;
type ItemModels = Merged<ModelGroups[keyof ModelGroups]["Item"]>;

export type ActorModel = InstanceType<ActorModels[keyof ActorModels]>;
export type ItemModel = InstanceType<ItemModels[keyof ItemModels]>;

/** The data model of every subtype of the system, by subtype. */
export function modelsOf(documentName: EntryType): Record<string, object> {
  const groups = [...allDescriptors().map(({ models }) => models), SHARED_MODELS];
  return Object.fromEntries(groups.flatMap((group) => Object.entries<object>(group[documentName])));
}

/** False for a subtype that a module has added. */
export const isOurSubtype = (documentName: EntryType, type: string): boolean =>
  !!ownerOfSubtype(documentName, type) || Object.hasOwn(SHARED_MODELS[documentName], type);

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: ActorModels;
    Item: ItemModels;
    ChatMessage: typeof MESSAGE_MODELS;
  }
  interface AssumeHookRan {
    ready: never;
  }
}
