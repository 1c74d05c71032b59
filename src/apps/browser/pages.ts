/** A page of the browser. */
export interface Page {
  /** The `kind` of `api.browse`. The page's name is the phrase `Browser.Kind.<id>`. */
  id: string;
  /** A Font Awesome name. */
  icon: string;
  documentName: "Item" | "Actor";
  /** Pages are listed by this, the lowest first. */
  order: number;
}

/** The pages that rulesets share. A ruleset may also define its own. */
export const PAGES = {
  weapons: { id: "weapons", icon: "gun", documentName: "Item", order: 10 },
  gear: { id: "gear", icon: "suitcase", documentName: "Item", order: 20 },
  powers: { id: "powers", icon: "wand-sparkles", documentName: "Item", order: 30 },
  abilities: { id: "abilities", icon: "star", documentName: "Item", order: 40 },
  people: { id: "people", icon: "users", documentName: "Actor", order: 70 },
  cover: { id: "cover", icon: "shield-halved", documentName: "Actor", order: 80 },
  vehicles: { id: "vehicles", icon: "truck-monster", documentName: "Actor", order: 90 },
} satisfies Record<string, Page>;
