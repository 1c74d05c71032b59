import type { ActorEntry, Entry, ItemEntry } from "./entry.ts";
import type { Field } from "./field.ts";

const FROM_CLASS = ["stats", "faction", "side", "hates", "psy"];

const copy = (item: ItemEntry, system: object): ItemEntry => ({ ...item, system: { ...item.system, ...system } });

/**
 * Gives an actor copies of the items that its `kit` names, as choosing a class and dropping items on a sheet would.
 * Other entries are returned as they are.
 */
export function withKit(entry: Entry, items: ReadonlyMap<string, ItemEntry>): Entry {
  if (entry.documentName !== "Actor" || !entry.field.get("kit").present) return entry;
  const kit = entry.field.get("kit").keys([], ["class", "held", "stowed", "known"]);
  const find = (field: Field) => items.get(field.text()) ?? field.fail(`unknown identifier "${field.text()}"`);
  const role = kit.get("class").present ? find(kit.get("class")) : undefined;
  if (role && role.type !== "class") kit.get("class").fail(`"${role.identifier}" is not a class`);
  const listed = (key: string) => role?.field.get("system").get(key).list().map(find) ?? [];

  const copies: ActorEntry["kit"] = role
    ? [role, ...listed("grants").map((item) => copy(item, { grantedBy: role.identifier, ...inHand(item) }))]
    : [];
  for (const place of ["held", "stowed", "known"]) {
    for (const field of kit.get(place).list()) {
      const item = find(field);
      const twin = copies.find(({ id }) => id === item.id);
      if (twin && !("quantity" in item.system)) field.fail(`"${item.identifier}" is in the kit already`);
      const granted = listed("choice").includes(item) ? { grantedBy: role?.identifier } : {};
      if (twin) twin.system.quantity = Number(twin.system.quantity) + Number(item.system.quantity);
      else copies.push(copy(item, place === "known" ? granted : { carry: place }));
    }
  }
  const fromClass = role ? Object.fromEntries(FROM_CLASS.map((key) => [key, role.system[key]])) : {};
  return { ...entry, kit: copies, system: { ...fromClass, ...entry.system } };
}

const inHand = ({ type }: ItemEntry): object => (type === "weapon" ? { carry: "held" } : {});
