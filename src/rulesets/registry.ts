// The rulesets that main.ts has registered. Read it inside functions only: it is empty while modules are loading.
import type { Ruleset } from "../rules/core/ruleset";
import type { EntryType, RulesetDescriptor } from "./descriptor";

const descriptors: RulesetDescriptor[] = [];
const owners: Record<EntryType, Map<string, RulesetDescriptor>> = { Actor: new Map(), Item: new Map() };
const loaded = new Map<string, Ruleset>();

/** The first to be registered is the default, for cover and for subtypes that modules add. */
export function registerRuleset(descriptor: RulesetDescriptor): void {
  descriptors.push(descriptor);
  for (const documentName of ["Actor", "Item"] as const)
    for (const type of Object.keys(descriptor.models[documentName])) owners[documentName].set(type, descriptor);
}

export const allDescriptors = (): readonly RulesetDescriptor[] => descriptors;

export const rulesetIds = (): string[] => descriptors.map(({ id }) => id);

/** The descriptor with that id, or with no id the default one. */
export function descriptorById(id?: string): RulesetDescriptor {
  const descriptor = id === undefined ? descriptors[0] : descriptors.find((each) => each.id === id);
  if (!descriptor) throw new Error(`No ruleset is registered as "${id ?? ""}".`);
  return descriptor;
}

/** The ruleset that defines the subtype. Undefined for cover, which all share, and for a module's subtype. */
export const ownerOfSubtype = (documentName: EntryType, type: string): RulesetDescriptor | undefined =>
  owners[documentName].get(type);

type Typed = { type: string } | null | undefined;

/** The ruleset that plays the actor: the owner of its subtype, or else the default. */
export const descriptorOf = (actor: Typed): RulesetDescriptor =>
  (actor ? ownerOfSubtype("Actor", actor.type) : undefined) ?? descriptorById();

/** The id of the ruleset that plays the actor. */
export const rulesetOf = (actor: Typed): string => descriptorOf(actor).id;

export async function loadRuleset(id: string): Promise<Ruleset> {
  const rules = loaded.get(id) ?? (await descriptorById(id).load());
  loaded.set(id, rules);
  return rules;
}

/** An action that is done to a target by fiat, with no actor. */
export interface Ruling {
  /** The id of a ruleset that has it. Usually the target's ruleset plays it, whichever that is. */
  ruleset: string;
  /** It can reach any actor of the world, so `ruleset` plays it with or without a target. */
  everyone: boolean;
}

/**
 * Looks the action up in the rulesets' entries. Null if it is no ruling. Pass the actor or the target where one is
 * known, so that another ruleset is loaded only for an id that is neither in that actor's ruleset nor one of its items.
 */
export async function findRuling(action: string, actor?: Actor.Implementation | null): Promise<Ruling | null> {
  const isOwnItem = (): boolean =>
    !!actor?.items.some(({ id, model }) => id === action || model?.identifier === action);
  for (const ruleset of new Set([...(actor ? [rulesetOf(actor)] : []), ...loaded.keys(), ...rulesetIds()])) {
    const rules = await loadRuleset(ruleset);
    const entry = rules.actions.find(({ id }) => id === action);
    if (entry) return rules.isRuling(action) ? { ruleset, everyone: entry.everyone } : null;
    if (isOwnItem()) break;
  }
  return null;
}

/** Every ruleset, by its id. */
export const loadRulesets = async (): Promise<Map<string, Ruleset>> =>
  new Map(await Promise.all(rulesetIds().map(async (id) => [id, await loadRuleset(id)] as const)));
