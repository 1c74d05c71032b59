import { POSTS } from "../../src/rules/horizon/ships/ship.ts";
import type { ActorEntry, Entry, ItemEntry } from "./entry.ts";
import type { Field } from "./field.ts";

const FROM_CLASS = ["stats", "faction", "side", "hates", "psy"];

const copy = (item: ItemEntry, system: object): ItemEntry => ({ ...item, system: { ...item.system, ...system } });

function lookUp<Name extends Entry["documentName"]>(
  entries: ReadonlyMap<string, Entry>,
  field: Field,
  documentName: Name,
) {
  const found = entries.get(field.text()) ?? field.fail(`unknown identifier "${field.text()}"`);
  if (found.documentName !== documentName) field.fail(`"${found.identifier}" is not an ${documentName}`);
  return found as Extract<Entry, { documentName: Name }>;
}

/** The UUIDs that its people have in a world, since the starter import keeps their ids. */
function crewOf(crew: Field, entries: ReadonlyMap<string, Entry>): object {
  const posts = Object.keys(crew.keys([], POSTS).record());
  return Object.fromEntries(posts.map((post) => [post, `Actor.${lookUp(entries, crew.get(post), "Actor").id}`]));
}

/**
 * Gives an actor copies of the items that its `kit` names, as choosing a class and dropping items on a sheet would.
 * Other entries are returned as they are.
 */
export function withKit(entry: Entry, entries: ReadonlyMap<string, Entry>): Entry {
  if (entry.documentName !== "Actor" || !entry.field.get("kit").present) return entry;
  const kit = entry.field.get("kit").keys([], ["class", "model", "crew", "held", "stowed", "known"]);
  const find = (field: Field) => lookUp(entries, field, "Item");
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
  const fromModel = kit.get("model").present ? lookUp(entries, kit.get("model"), "Actor").system : {};
  const crew = kit.get("crew").present ? { crew: crewOf(kit.get("crew"), entries) } : {};
  return { ...entry, kit: copies, system: { ...fromClass, ...fromModel, ...crew, ...entry.system } };
}

const inHand = ({ type }: ItemEntry): object => (type === "weapon" ? { carry: "held" } : {});
