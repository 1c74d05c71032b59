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
    entity.name = given.get(entity.ref) ?? entity.name;
    if (!given.has(entity.ref)) addTo(byName, entity.name, entity);
  }
  for (const [name, all] of byName) {
    const seen = all.filter(({ hidden }) => !hidden);
    let number = 0;
    for (const entity of all.length > 1 || taken.has(name) ? [...seen, ...all.filter(({ hidden }) => hidden)] : []) {
      do number++;
      while (byName.has(`${name} #${number}`) || taken.has(`${name} #${number}`));
      if (seen.length > 1 || entity.hidden || taken.has(name)) entity.name = `${name} #${number}`;
    }
  }
}

export const withoutNumber = (name: string): string => name.replace(/ #\d+$/, "");
