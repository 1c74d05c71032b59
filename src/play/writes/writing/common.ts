import { isSame } from "../../../engine/canonical";
import type { Change } from "../../../rules/core/changes";
import { asStored } from "../../../rules/core/copy";
import type { Entity, Mutable } from "../../../rules/core/state";
import { type Data, type Field, storedAt, type Write } from "../writes";

export type Of<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;
type Document = { uuid: string | null; _source: object };

/** One actor on either side of a step. */
export interface Touched {
  actor: Actor.Implementation;
  before: Entity;
  after: Entity;
}

export function only<Kind extends Change["kind"]>(changes: Change[], ...kinds: Kind[]): Of<Kind>[] {
  return changes.filter((change): change is Of<Kind> => kinds.some((kind) => kind === change.kind));
}

export const dataOf = (document: { toObject(): object }): Data => document.toObject() as Data;

/** The update that gives the document those values, or nothing if it has them already. */
export function updating(document: Document | undefined, values: Record<string, unknown>): Write[] {
  if (!document?.uuid) return [];
  const fields = Object.entries(values).map(([path, to]): Field => ({ path, from: storedAt(document, path), to }));
  return fields.some(({ from, to }) => !isSame(from, to))
    ? [{ do: "update", uuid: document.uuid, fields: asStored(fields) }]
    : [];
}

export const listing = (
  action: "create" | "delete",
  type: "Item" | "ActiveEffect" | "Token",
  parent: string,
  data: Data[],
) => (data.length ? [{ do: action, type, parent, data } satisfies Write] : []);

/** The values that differ, by their paths in the document. */
export function differences(prefix: string, before: object, after: object): Record<string, unknown> {
  const changed = Object.entries(after).filter(([key, value]) => !isSame(value, Reflect.get(before, key)));
  return Object.fromEntries(changed.map(([key, value]) => [`${prefix}${key}`, value]));
}

/** Foundry drops an update that its schema leaves no room for, and that must not pass for a failure. */
export function withinLimits({ system }: { system: object }, state: Mutable): Mutable {
  const { schema } = system as { schema: { fields: Record<string, { max?: number | null } | undefined> } };
  const limited = Object.entries(state).map(([field, value]) => [
    field,
    typeof value === "number" ? Math.min(value, schema.fields[field]?.max ?? Infinity) : value,
  ]);
  return Object.fromEntries(limited) as Mutable;
}
