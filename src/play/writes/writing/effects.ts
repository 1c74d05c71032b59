import { documentIdOf, effectData, isDerived, isForeign, isOurStatus } from "../../../data/shared/effects";
import { isSame } from "../../../engine/canonical";
import { isRecord, SYSTEM_ID } from "../../../foundry/system";
import type { Effect } from "../../../rules/core/effects";
import type { RulesSnapshot } from "../../snapshot/snapshot";
import { type Data, storedAt, type Write } from "../writes";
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
  const { name, img } = effectData(effect, "") as Data;
  const looksSame = isSame([old.label, old.icon], [effect.label, effect.icon]);
  return updating(document, looksSame ? values : { ...values, name, img });
}

/** An effect made by core or a module loses or regains one status at a time, and is deleted with its last. */
function foreignWrites({ actor, before, after }: Touched): Write[] {
  const [had, has] = [before.effects.filter(isForeign), after.effects.filter(isForeign)];
  return [...new Set([...had, ...has].map(documentIdOf))].flatMap((id) => {
    const statusesIn = (effects: Effect[]): string[] =>
      effects.flatMap((effect) => (documentIdOf(effect) === id ? effect.status : []));
    const [old, wanted] = [statusesIn(had), statusesIn(has)];
    if (isSame(old, wanted)) return [];
    const document = actor.effects.get(id);
    if (!document) {
      const saved = JSON.parse(String(has.find((each) => documentIdOf(each) === id)?.data.document)) as Data;
      const others = [saved.statuses].flat().filter((status) => !isOurStatus(String(status)));
      return listing("create", "ActiveEffect", after.ref, [{ ...saved, _id: id, statuses: [...others, ...wanted] }]);
    }
    const kept = [...document.statuses].filter((status) => !old.includes(status) || wanted.includes(status));
    const statuses = [...new Set([...kept, ...wanted])];
    return statuses.length
      ? updating(document, { statuses, ...(document.disabled && { disabled: false }) })
      : listing("delete", "ActiveEffect", after.ref, [dataOf(document)]);
  });
}

export function effectWrites(touched: Touched): Write[] {
  const { actor, after } = touched;
  const [had, has] = [touched.before, after].map(({ effects }) => effects.filter((effect) => !isForeign(effect))) as [
    Effect[],
    Effect[],
  ];
  const updates: Write[] = [];
  const kept = new Set<string>();
  for (const old of had) {
    const effect = has.find(({ id }) => id === old.id);
    const document = actor.effects.get(old.id);
    const update = effect && document && effectUpdate(document, old, effect);
    if (update || isSame(old, effect)) kept.add(old.id);
    updates.push(...(update ?? []));
  }
  // A new effect's id may be that of one that was switched off by hand.
  const gone = [...new Set([...had, ...has].map(({ id }) => id))].flatMap((id) =>
    kept.has(id) ? [] : (actor.effects.get(id) ?? []),
  );
  const fresh = has.filter(({ id }) => !kept.has(id)).map((effect) => effectData(effect, after.ref) as Data);
  return [
    ...listing("delete", "ActiveEffect", after.ref, gone.map(dataOf)),
    ...listing("create", "ActiveEffect", after.ref, fresh),
    ...updates,
    ...foreignWrites(touched),
  ];
}

export function markerWrites({ rules }: RulesSnapshot, { actor, after }: Touched): Write[] {
  const shown = actor.effects.filter(isDerived).flatMap(({ statuses }) => [...statuses]);
  return isSame(shown.sort(), rules.derivedStatuses(after).toSorted()) ? [] : [{ do: "markers", actor: after.ref }];
}
