const withSortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON that is the same for equal data, whatever the order of its keys. Stored checksums depend on these bytes. */
export const canonical = (value: unknown): string => JSON.stringify(value ?? null, withSortedKeys);

/** Whether the two have the same canonical JSON. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  // Sorting keys is slow, and can only matter if the plain texts differ but are equally long.
  const [first, second] = [JSON.stringify(a ?? null), JSON.stringify(b ?? null)];
  return first === second || (first.length === second.length && canonical(a) === canonical(b));
}
