import type { Entry } from "./entry.ts";
import type { Location } from "./location.ts";
import { grantsOf } from "./references.ts";

/** Checks what no single file can show. `entries` includes embedded items. */
export function crossCheck(entries: readonly Entry[], grantable: ReadonlySet<string>): void {
  const rows = entries.flatMap((entry) => (entry.documentName === "RollTable" ? entry.rows : []));
  checkUnique("id", [...entries, ...rows]);
  checkUnique("identifier", entries);
  for (const { identifier, location } of entries.flatMap(grantsOf)) {
    if (!grantable.has(identifier)) location.fail(`unknown identifier "${identifier}"`);
  }
}

export function checkUnique<Key extends string>(
  key: Key,
  holders: readonly (Record<NoInfer<Key>, string> & { location: Location })[],
): void {
  const firstUse = new Map<string, Location>();
  for (const holder of holders) {
    const earlier = firstUse.get(holder[key]);
    if (earlier) holder.location.at(key).fail(`"${holder[key]}" is already used in ${earlier.file}`);
    firstUse.set(holder[key], holder.location);
  }
}
