import { addTo } from "./lists";
import type { Entity, World } from "./state";

/**
 * Numbers creatures that share a name, in the order in which they were placed. So that no number reveals a hidden
 * creature, those come last, and a single visible one gets no number. Those in `named` keep the names given there.
 */
export function numberNamesakes({ entities }: World, named: readonly Pick<Entity, "ref" | "name">[] = []): void {
  const given = new Map(named.map(({ ref, name }) => [ref, name]));
  const taken = new Set(given.values());
  const byName = new Map<string, Entity[]>();
  for (const entity of entities.values()) {
    const name = given.get(entity.ref);
    if (name === undefined) addTo(byName, entity.name, entity);
    else entity.name = name;
  }
  for (const [name, all] of byName) {
    const isTaken = taken.has(name);
    if (all.length === 1 && !isTaken) continue;
    const seen = all.filter(({ hidden }) => !hidden);
    let number = 0;
    for (const entity of [...seen, ...all.filter(({ hidden }) => hidden)]) {
      let numbered: string;
      do numbered = `${name} #${++number}`;
      while (byName.has(numbered) || taken.has(numbered));
      if (seen.length > 1 || entity.hidden || isTaken) entity.name = numbered;
    }
  }
}

export const withoutNumber = (name: string): string => name.replace(/ #\d+$/, "");
