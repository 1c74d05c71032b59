const withSortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON that is the same for equal data, whatever the order of its keys. Stored checksums depend on these bytes. */
export const canonical = (value: unknown): string => JSON.stringify(value ?? null, withSortedKeys);

export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);
