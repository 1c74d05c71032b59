// `game.system.api`. Macros and modules rely on it, so nothing may be taken out of it; see docs/api.md.
import type { Giving } from "../play/inventory/outfit";
import { findEntry } from "../play/snapshot/catalogue";
import { allDescriptors } from "../rulesets/registry";
import { act, preview, setCover } from "./act";
import { actions } from "./actions";
import { apply, reroll, respond, undo } from "./cards";

const give = async (actor: Actor.Implementation, item: Item.Implementation | string, how?: Giving) =>
  (await import("../play/inventory/outfit")).give(actor, item, how);

const autoplay = async (options?: object) => (await import("./autoplay")).autoplay(options);
const forecast = async (options?: object) => (await import("./forecast")).forecast(options);
const transcript = async (options?: object) => (await import("./transcript")).transcript(options);
const group = async (tokens: unknown) => (await import("./groups")).group(tokens);
const ungroup = async (tokens: unknown) => (await import("./groups")).ungroup(tokens);

/** The members that serve every ruleset. All are async, and reject rather than throw. */
export const api = {
  act,
  preview,
  actions,
  apply,
  undo,
  respond,
  reroll,
  find: findEntry,
  give,
  setCover,
  autoplay,
  group,
  ungroup,
  forecast,
  transcript,
};

/** The members that the rulesets add, with all their Roll classes under `dice`. */
export function rulesetMembers(): object {
  const members = { dice: {} };
  for (const descriptor of allDescriptors()) {
    Object.assign(members, descriptor.api);
    Object.assign(members.dice, descriptor.dice.classes);
  }
  return members;
}
