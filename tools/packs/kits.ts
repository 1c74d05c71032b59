import { z } from "zod";
import { POSTS } from "../../src/rules/horizon/ships/ship.ts";
import type { Entry, ItemEntry } from "./entry.ts";
import { classReferences, identifiers, type Reference, referencesIn } from "./references.ts";
import { text } from "./schemas.ts";

/** What an actor takes from other entries, each named by its identifier. */
export const kit = z.strictObject({
  class: text.optional(),
  /** An actor whose `system` this one starts from. */
  model: text.optional(),
  crew: z.partialRecord(z.enum(POSTS), text).optional(),
  held: identifiers,
  stowed: identifiers,
  known: identifiers,
});

export type Kit = z.output<typeof kit>;

const FROM_CLASS = ["stats", "faction", "side", "hates", "psy"];

const copy = (item: ItemEntry, system: object): ItemEntry => ({ ...item, system: { ...item.system, ...system } });

const inHand = ({ type }: ItemEntry): object => (type === "weapon" ? { carry: "held" } : {});

function lookUp<Name extends Entry["documentName"]>(
  entries: ReadonlyMap<string, Entry>,
  { identifier, location }: Reference,
  documentName: Name,
) {
  const found = entries.get(identifier) ?? location.fail(`unknown identifier "${identifier}"`);
  if (found.documentName !== documentName) location.fail(`"${identifier}" is not an ${documentName}`);
  return found as Extract<Entry, { documentName: Name }>;
}

/**
 * Gives an actor copies of the items that its `kit` names, as choosing a class and dropping items on a sheet would.
 * Other entries are returned as they are.
 */
export function withKit(entry: Entry, entries: ReadonlyMap<string, Entry>): Entry {
  if (entry.documentName !== "Actor" || !entry.kit) return entry;
  const { kit: listed } = entry;
  const location = entry.location.at("kit");
  const findItem = (reference: Reference) => lookUp(entries, reference, "Item");
  const findActor = (identifier: string, ...keys: string[]) =>
    lookUp(entries, { identifier, location: location.at(...keys) }, "Actor");

  const role = listed.class ? findItem({ identifier: listed.class, location: location.at("class") }) : undefined;
  if (role && role.type !== "class") location.at("class").fail(`"${role.identifier}" is not a class`);
  const ofClass = (list: "grants" | "choice") => (role ? classReferences(role, list).map(findItem) : []);

  const kitItems = role
    ? [role, ...ofClass("grants").map((item) => copy(item, { grantedBy: role.identifier, ...inHand(item) }))]
    : [];
  for (const place of ["held", "stowed", "known"] as const) {
    for (const reference of referencesIn(listed[place], location.at(place))) {
      const item = findItem(reference);
      const twin = kitItems.find(({ id }) => id === item.id);
      if (twin && !("quantity" in item.system)) reference.location.fail(`"${item.identifier}" is in the kit already`);
      const granted = ofClass("choice").includes(item) ? { grantedBy: role?.identifier } : {};
      if (twin) twin.system.quantity = Number(twin.system.quantity) + Number(item.system.quantity);
      else kitItems.push(copy(item, place === "known" ? granted : { carry: place }));
    }
  }

  const fromClass = role ? Object.fromEntries(FROM_CLASS.map((key) => [key, role.system[key]])) : {};
  const fromModel = listed.model ? findActor(listed.model, "model").system : {};
  // These will be the crew's UUIDs in a world, since the starter import keeps ids.
  const posts = Object.entries(listed.crew ?? {}).map(
    ([post, member]) => [post, `Actor.${findActor(member, "crew", post).id}`] as const,
  );
  const crew = listed.crew ? { crew: Object.fromEntries(posts) } : {};
  return { ...entry, kitItems, system: { ...fromClass, ...fromModel, ...crew, ...entry.system } };
}
