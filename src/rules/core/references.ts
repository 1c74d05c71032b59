import { type Change, set } from "./changes";
import type { Effect } from "./effects";
import type { Ruleset } from "./ruleset";
import type { Run } from "./run";
import type { Entity, Mutable, Ref, World } from "./state";
import { say, type Text } from "./text";

// Every way in which one creature's data points to another. A copy has none of them, and none outlives a deletion.

/** The fields of an actor or an item that hold a UUID. */
const TIED_FIELDS = ["aboard", "tokenHolder", "offeredTo", "markedBy"];

/** These mean nothing without whoever caused them. */
const SOURCED_STATUSES = ["grabbed", "frightened", "taunted"];

export const isGrab = ({ status }: Effect): boolean => status === "grabbed";

/** Who must still be there for the effect to go on. */
export function anchorsOf({ status, source, subject, until, rules }: Effect): Ref[] {
  const needsSource =
    SOURCED_STATUSES.includes(status) || until === "sustained" || rules.some(({ when }) => when.includes("source"));
  return [needsSource ? source : "", subject].filter(Boolean);
}

const refsIn = (state: Mutable): [field: string, ref: Ref][] =>
  TIED_FIELDS.flatMap((field) => (state[field] ? [[field, String(state[field])]] : []));

/** All that the entity's own data and its items' point to, without its effects. */
export const pointersOf = (entity: Entity): Ref[] =>
  [entity, ...entity.items].flatMap(({ state }) => refsIn(state).map(([, ref]) => ref));

export function cutPointers(run: Run, entity: Entity, isCut: (ref: Ref) => boolean): void {
  for (const holder of [entity, ...entity.items]) {
    for (const [field] of refsIn(holder.state).filter(([, ref]) => isCut(ref))) {
      run.change(set(holder, field, ""));
      if (field === "offeredTo" && holder.state.carry === "offered") run.change(set(holder, "carry", "stowed"));
      if (field !== "aboard") continue;
      run.change(set(holder, "driving", false));
      run.note(say("Line.onFoot", { name: entity.name }));
    }
  }
}

/** Why the grab that this change puts on can't hold, as things now stand. Null for any other change. */
export function whyNoGrab(world: World, rules: Ruleset, change: Change): Text | null {
  if (change.kind !== "add-effect" || !isGrab(change.effect)) return null;
  const [holder, victim] = [world.entities.get(change.effect.source), world.entities.get(change.ref)];
  if (!holder || !victim) return null;
  const names = { holder: holder.name, name: victim.name };
  const isHeld = (other: Entity): boolean => other.effects.some((each) => isGrab(each) && each.source === holder.ref);
  const other = [...world.entities.values()].find((each) => each !== victim && isHeld(each));
  if (!rules.keepsHold(holder)) return say("Refusal.cannotHold", names);
  if (other) return say("Refusal.holdsAnother", { ...names, name: other.name });
  return rules.inReach(world, holder, victim) === false ? say("Refusal.holderApart", names) : null;
}

/** A grab ends when its holder can't keep it up. */
export function freeFromTheFallen<E extends Entity>(run: Run<E>, victim: E, keepsHold: (holder: E) => boolean): void {
  run.endEffects(victim, (effect) => {
    const holder = isGrab(effect) && run.world.entities.get(effect.source);
    return !!holder && !keepsHold(holder);
  });
}

/** The effect as it is on `bearer`, if it was written for another: a copy, or a token of that actor. */
export function reboundTo(bearer: Ref, effect: Effect, first = effect.sequel?.changes[0]?.ref ?? bearer): Effect {
  const rebind = (ref: Ref): Ref => (ref === first ? bearer : ref);
  const { clock, source, subject, sequel } = effect;
  // A sequel does nothing but to its bearer, and only the first bearer's places or removes a prop.
  const changes = (sequel?.changes ?? []).flatMap((change) =>
    "token" in change && first !== bearer ? [] : { ...change, ref: "token" in change ? change.ref : bearer },
  );
  return {
    ...effect,
    clock: rebind(clock),
    source: rebind(source),
    subject: rebind(subject),
    sequel: sequel && { ...sequel, changes },
  };
}
