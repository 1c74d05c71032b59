import { isRecord } from "../foundry/system";

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** JSON that is the same for equal data, whatever order its keys were written in. */
export const canonical = (value: unknown): string => JSON.stringify(value ?? null, withSortedKeys);

export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** The value as it would come back from the database. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
