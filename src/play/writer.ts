import { effectData, isDerived } from "../data/effects";
import { isRecord, SYSTEM_ID } from "../foundry/system";
import { levelInView } from "../foundry/version";
import { applyChange, type Change, refsOf } from "../rules/core/changes";
import type { Effect } from "../rules/core/effects";
import { Refused } from "../rules/core/ruleset";
import type { Entity, Mutable, Ref } from "../rules/core/state";
import { say } from "../rules/core/text";
import { asStored, isSame } from "./canonical";
import { findEntry } from "./catalogue";
import { type Data, type Field, storedAt, type Write } from "./journal/writes";
import { type Stage, type StageRequest, takeStage } from "./stage";

type Of<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;
type Document = { uuid: string | null; _source: object };

/** One actor on either side of a step. */
interface Touched {
  actor: Actor.Implementation;
  before: Entity;
  after: Entity;
}

function only<Kind extends Change["kind"]>(changes: Change[], ...kinds: Kind[]): Of<Kind>[] {
  return changes.filter((change): change is Of<Kind> => kinds.some((kind) => kind === change.kind));
}

const dataOf = (document: { toObject(): object }): Data => document.toObject() as Data;

/** No write if it holds those values already. */
export function updating(document: Document | undefined, values: Record<string, unknown>): Write[] {
  if (!document?.uuid) return [];
  const fields = Object.entries(values).map(([path, to]): Field => ({ path, from: storedAt(document, path), to }));
  return fields.some(({ from, to }) => !isSame(from, to))
    ? [{ do: "update", uuid: document.uuid, fields: asStored(fields) }]
    : [];
}

const listing = (action: "create" | "delete", type: "Item" | "ActiveEffect" | "Token", parent: string, data: Data[]) =>
  data.length ? [{ do: action, type, parent, data } satisfies Write] : [];

/** The values that differ, by their paths in the document. */
function differences(prefix: string, before: object, after: object): Record<string, unknown> {
  const changed = Object.entries(after).filter(([key, value]) => !isSame(value, Reflect.get(before, key)));
  return Object.fromEntries(changed.map(([key, value]) => [`${prefix}${key}`, value]));
}

/** Foundry drops an update that its schema leaves no room for, and that must not pass for a failure. */
function withinLimits({ system }: { system: object }, state: Mutable): Mutable {
  const { schema } = system as { schema: { fields: Record<string, { max?: number | null } | undefined> } };
  const limited = Object.entries(state).map(([field, value]) => [
    field,
    typeof value === "number" ? Math.min(value, schema.fields[field]?.max ?? Infinity) : value,
  ]);
  return Object.fromEntries(limited) as Mutable;
}

/** The document that an item was, before it was handed on. */
function originOf(stage: Stage, made: Change[], ref: Ref, id: string): Item.Implementation | undefined {
  let place = { ref, item: id };
  for (const move of only(made, "move-item").toReversed())
    if (move.to === place.ref && move.as === place.item) place = move;
  return stage.actors.get(place.ref)?.items.get(place.item);
}

async function copyOf({ item, from }: Of<"add-item" | "remove-item">): Promise<Data[]> {
  const original: unknown = await foundry.utils.fromUuid(from as never);
  if (!(original instanceof Item)) throw new Refused(say("Fault.noOriginal"));
  const { name, type, img, system } = dataOf(original);
  return [{ _id: item, name, type, img, system: { ...(system as object), carry: "stowed" } }];
}

async function itemWrites(stage: Stage, made: Change[], { actor, before, after }: Touched): Promise<Write[]> {
  const updates: Write[] = [];
  const fresh: Data[] = [];
  for (const { id, state } of after.items) {
    const old = before.items.find((item) => item.id === id);
    const item = old ? actor.items.get(id) : originOf(stage, made, after.ref, id);
    if (!item) continue;
    if (!old) fresh.push({ ...dataOf(item), _id: id, system: { ...(dataOf(item).system as object), ...state } });
    else if (!isSame(old.state, state))
      updates.push(...updating(item, differences("system.", old.state, withinLimits(item, state))));
  }
  const gone = before.items.map(({ id }) => id).filter((id) => !after.items.some((item) => item.id === id));
  // These two leave the snapshot as it is, so the last word on each item decides.
  const copies = only(made, "add-item", "remove-item").filter(({ ref }) => ref === after.ref);
  for (const copy of new Map(copies.map((each) => [each.item, each])).values()) {
    if (copy.kind === "remove-item") gone.push(copy.item);
    else fresh.push(...(await copyOf(copy)));
  }
  const lost = gone.flatMap((id) => actor.items.get(id) ?? []).map(dataOf);
  return [...updates, ...listing("create", "Item", after.ref, fresh), ...listing("delete", "Item", after.ref, lost)];
}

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

function effectWrites({ actor, before, after }: Touched): Write[] {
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

function positionWrites(token: TokenDocument | undefined, { before, after }: Touched): Write[] {
  const size = token?.parent?.grid.size;
  if (!token || !size || !before.area || !after.area) return [];
  return updating(token, {
    x: Math.round(token._source.x + (after.area.x - before.area.x) * size),
    y: Math.round(token._source.y + (after.area.y - before.area.y) * size),
  });
}

function markerWrites({ rules }: Stage, { actor, after }: Touched): Write[] {
  const shown = actor.effects.filter(isDerived).flatMap(({ statuses }) => [...statuses]);
  return isSame(shown.sort(), rules.derivedStatuses(after).toSorted()) ? [] : [{ do: "markers", actor: after.ref }];
}

/** A token needs an actor in the world, so the first prop of a kind imports one. That actor stays, whatever follows. */
async function propWrites({ kind, scene: sceneId, token, identifier, area }: Of<"place-prop" | "remove-prop">) {
  const scene = game.scenes.get(sceneId);
  const placed = scene?.tokens.get(token);
  if (!scene) return [];
  if (kind === "remove-prop")
    return listing("delete", "Token", scene.uuid, placed?.actor?.type === "cover" ? [dataOf(placed)] : []);
  const entry = await findEntry(identifier);
  if (placed) throw new Refused(say("Fault.propExists"));
  if (!(entry instanceof Actor)) return [];
  const base =
    game.actors.find(
      ({ type, model }) => type === "cover" && model?.identifier === identifier && !("wear" in model && model.wear),
    ) ?? (await Actor.create(game.actors.fromCompendium(entry) as never));
  const { size } = scene.grid;
  const place = { x: Math.round(area.x * size), y: Math.round(area.y * size), width: area.w, height: area.h };
  const prototype = await base?.getTokenDocument({ ...place, ...levelInView(scene), actorLink: false });
  return listing("create", "Token", scene.uuid, prototype ? [{ ...dataOf(prototype), _id: token }] : []);
}

/**
 * The writes that bring the documents into line with these changes: at most one for each document, however many
 * changes touch it. A token in `where.dragged` has been moved by its player already, and may be moving again.
 */
export async function writesFor(where: StageRequest, made: Change[]): Promise<Write[]> {
  if (!made.length) return [];
  const stage = await takeStage({ ...where, include: refsOf(made) });
  const touched = refsOf(made).flatMap((ref): Touched[] => {
    const [actor, after] = [stage.actors.get(ref), stage.world.entities.get(ref)];
    return actor && after ? [{ actor, after, before: asStored(after) }] : [];
  });
  const reversals = made.flatMap((change) => applyChange(stage.world, change) ?? []);

  const writes: Write[] = [];
  for (const each of touched) {
    const { actor, before, after } = each;
    const token = stage.tokens.get(after.ref);
    const combatant = stage.combat?.turns.find((other) => other.actor === actor);
    const own = [
      ...updating(actor, {
        ...differences("system.", before.state, withinLimits(actor, after.state)),
        ...differences("system.", { marks: before.marks }, { marks: after.marks }),
      }),
      ...effectWrites(each),
      ...positionWrites(token === where.dragged?.token ? undefined : token, each),
      ...updating(combatant, differences("", { initiative: before.initiative }, { initiative: after.initiative })),
      ...(await itemWrites(stage, made, each)),
    ];
    if (own.length) writes.push(...own, ...markerWrites(stage, each));
  }
  const entries = only(reversals, "darkness").map(({ by, why }) => {
    return { id: foundry.utils.randomID(), time: Date.now(), by: -by, why };
  });
  if (entries.length) writes.push({ do: "ledger", entries });
  const props = new Map(only(made, "place-prop", "remove-prop").map((prop) => [prop.token, prop]));
  for (const prop of props.values()) writes.push(...(await propWrites(prop)));
  return writes;
}
