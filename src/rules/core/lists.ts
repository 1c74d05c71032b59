/** The same items, with the wanted ones first. */
export const firstThose = <T>(items: readonly T[], wanted: (item: T) => boolean): T[] =>
  items.toSorted((a, b) => Number(wanted(b)) - Number(wanted(a)));
