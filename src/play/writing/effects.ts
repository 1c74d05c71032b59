import { effectData, isDerived } from "../../data/effects";
import { isRecord, SYSTEM_ID } from "../../foundry/system";
import type { Effect } from "../../rules/core/effects";
import { isSame } from "../canonical";
import { type Data, storedAt, type Write } from "../journal/writes";
import type { Stage } from "../stage";
import { dataOf, differences, listing, type Touched, updating } from "./common";

/** An update merges objects, so it can turn one into another, and back, only if they have the same keys. */
const merges = (a: unknown, b: unknown): boolean =>
  !isRecord(a) ||
  !isRecord(b) ||
  (isSame(Object.keys(a).sort(), Object.keys(b).sort()) && Object.keys(a).every((key) => merges(a[key], b[key])));

/** Null if the effect has to be made anew. */
function effectUpdate(document: ActiveEffect, old: Effect, effect: Effect): Write[] | null {
  const values = differences(`flags.${SYSTEM_ID}.`, old, effect);
  const isOurs = storedAt(document, `flags.${SYSTEM_ID}.key`) !== null;
  const fits = Object.entries(values).every(([path, value]) => merges(storedAt(document, path), value));
  if (!isOurs || !fits || old.status !== effect.status) return null;
  const { name, img } = effectData(effect) as Data;
  const looksSame = isSame([old.label, old.icon], [effect.label, effect.icon]);
  return updating(document, looksSame ? values : { ...values, name, img });
}

export function effectWrites({ actor, before, after }: Touched): Write[] {
  const updates: Write[] = [];
  const kept = new Set<string>();
  for (const old of before.effects) {
    const effect = after.effects.find(({ id }) => id === old.id);
    const document = actor.effects.get(old.id);
    const update = effect && document && effectUpdate(document, old, effect);
    if (update || isSame(old, effect)) kept.add(old.id);
    updates.push(...(update ?? []));
  }
  const gone = before.effects.flatMap(({ id }) => (kept.has(id) ? [] : (actor.effects.get(id) ?? [])));
  const fresh = after.effects.filter(({ id }) => !kept.has(id)).map((effect) => effectData(effect) as Data);
  return [
    ...listing("delete", "ActiveEffect", after.ref, gone.map(dataOf)),
    ...listing("create", "ActiveEffect", after.ref, fresh),
    ...updates,
  ];
}

export function markerWrites({ rules }: Stage, { actor, after }: Touched): Write[] {
  const shown = actor.effects.filter(isDerived).flatMap(({ statuses }) => [...statuses]);
  return isSame(shown.sort(), rules.derivedStatuses(after).toSorted()) ? [] : [{ do: "markers", actor: after.ref }];
}
