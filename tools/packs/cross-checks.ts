import type { Entry } from "./entry.ts";
import type { Field } from "./field.ts";

/** Checks what no single file can show. `entries` includes embedded items. */
export function crossCheck(entries: readonly Entry[], grantable: ReadonlySet<string>): void {
  const rows = entries.flatMap((entry) => (entry.documentName === "RollTable" ? entry.rows : []));
  checkUnique([...entries, ...rows].map(({ field }) => field.get("id")));
  checkUnique(entries.map(({ field }) => field.get("identifier")));
  for (const grant of entries.flatMap(grantsOf)) {
    if (!grantable.has(grant.text())) grant.fail(`unknown identifier "${grant.text()}"`);
  }
}

/** The identifiers that a class gives or offers. Other entries have none. */
export function grantsOf(entry: Entry): Field[] {
  if (entry.documentName !== "Item" || entry.type !== "class") return [];
  const system = entry.field.get("system");
  return [...system.get("grants").list(), ...system.get("choice").list()];
}

export function checkUnique(fields: readonly Field[]): void {
  const seen = new Map<string, Field>();
  for (const field of fields) {
    const earlier = seen.get(field.text());
    if (earlier) field.fail(`"${field.text()}" is already used in ${earlier.file}`);
    seen.set(field.text(), field);
  }
}
