/** The same items, with the wanted ones first. */
export const firstThose = <T>(items: readonly T[], wanted: (item: T) => boolean): T[] =>
  items.toSorted((a, b) => Number(wanted(b)) - Number(wanted(a)));

export function addTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}
