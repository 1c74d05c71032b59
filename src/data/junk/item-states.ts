import type { JunkItem } from "../../rules/junk/state";
import type { Owner } from "../shared/item";

/** Null for a class, and for an item of another ruleset or of a module. */
export const junkStateOf = ({ model }: Item.Implementation, owner: Owner): JunkItem | null =>
  model && "toState" in model ? model.toState(owner) : null;

/** The actor's items in their sheet order. */
export function itemStates(actor: Actor.Implementation, owner: Owner): JunkItem[] {
  return actor.items.contents
    .sort((a, b) => a.sort - b.sort)
    .map((item) => junkStateOf(item, owner))
    .filter((state) => !!state);
}
