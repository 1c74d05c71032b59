import type { FactId } from "./facts";

/** A page of the browser. */
export interface Kind {
  icon: string;
  documentName: "Item" | "Actor";
  /** Each subtype on it, with the facts that its preview lists. */
  types: Record<string, readonly FactId[]>;
  columns: readonly FactId[];
}

const PERSON = ["strength", "agility", "wits", "empathy", "skills"] as const;
const STATS = ["combat", "endurance", "presence"] as const;

/** To list a new subtype, add it here. A new page also needs `Browser.Kind.<id>` in `lang/`. */
export const KINDS: Record<string, Kind> = {
  weapons: {
    icon: "gun",
    documentName: "Item",
    types: {
      weapon: ["weaponKind", "damage", "blast", "hands", "capacity", "givenBy"],
      arms: ["weaponKind", "damage", "bonus", "crit", "initiative", "band", "weight", "tier"],
    },
    columns: ["damage", "traits"],
  },
  gear: {
    icon: "suitcase",
    documentName: "Item",
    types: {
      ammunition: [],
      gear: ["slots"],
      armor: ["armorDice", "weight", "tier"],
      equipment: ["helps", "weight", "tier"],
    },
    columns: ["type", "helps", "weight"],
  },
  powers: {
    icon: "wand-sparkles",
    documentName: "Item",
    types: { power: ["threshold", "range", "side"], mystic: ["darkness"] },
    columns: ["threshold", "range", "side"],
  },
  abilities: {
    icon: "star",
    documentName: "Item",
    types: { ability: ["cost", "range", "side", "givenBy"], talent: ["helps"] },
    columns: ["cost", "givenBy", "helps"],
  },
  classes: {
    icon: "id-card",
    documentName: "Item",
    types: { class: ["faction", "side", ...STATS] },
    columns: ["faction", ...STATS],
  },
  injuries: {
    icon: "bone",
    documentName: "Item",
    types: { injury: ["d66", "deadline"] },
    columns: ["d66", "deadline"],
  },
  people: {
    icon: "users",
    documentName: "Actor",
    types: { npc: PERSON, explorer: PERSON, character: ["faction", "side", ...STATS] },
    columns: ["type", "profile"],
  },
  cover: {
    icon: "shield-halved",
    documentName: "Actor",
    types: { cover: ["rating", "share"] },
    columns: ["rating", "share"],
  },
  vehicles: {
    icon: "truck-monster",
    documentName: "Actor",
    types: { vehicle: ["hits", "armor"], transport: ["hits", "armor", "handling", "metres", "seats", "tier"] },
    columns: ["hits", "armor", "seats"],
  },
  ships: {
    icon: "rocket",
    documentName: "Actor",
    types: { ship: ["shipClass", "hull", "energy", "shipArmor", "maneuverability", "signature", "speed", "price"] },
    columns: ["shipClass", "hull", "energy", "price"],
  },
  shipWeapons: {
    icon: "crosshairs",
    documentName: "Item",
    types: { shipWeapon: ["damage", "bonus", "shipCrit", "steps"] },
    columns: ["damage", "bonus", "shipCrit", "steps"],
  },
  modules: {
    icon: "cubes",
    documentName: "Item",
    types: { module: ["helps"], workshop: ["tier", "bonus", "restock"] },
    columns: ["type", "helps", "tier"],
  },
};

const KIND_OF = new Map(
  Object.entries(KINDS).flatMap(([id, { documentName, types }]) =>
    Object.keys(types).map((type) => [`${documentName}.${type}`, id]),
  ),
);

export const kindOf = (documentName: string, type: string): string | undefined =>
  KIND_OF.get(`${documentName}.${type}`);

/** The page that a word names: its own id, or a subtype on it. */
export const kindNamed = (word: string): string | undefined =>
  Object.hasOwn(KINDS, word) ? word : (kindOf("Item", word) ?? kindOf("Actor", word));

/** With no page chosen, everything is listed. */
export const columnsOf = (kind: string): readonly FactId[] => KINDS[kind]?.columns ?? ["type", "source"];
