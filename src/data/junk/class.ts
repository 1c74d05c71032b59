import { FACTIONS, SIDES } from "../../rules/junk/state";
import { oneOf, texts, whole } from "../shared/fields";
import { itemSchema } from "../shared/item";

const stat = () => whole(3, 0, 99);

/** The fields that a class copies to the character that takes it. */
export const lineageSchema = () => ({
  stats: new foundry.data.fields.SchemaField({ combat: stat(), endurance: stat(), presence: stat() }),
  faction: oneOf(["", ...FACTIONS]),
  side: oneOf(["", ...SIDES]),
  hates: oneOf(["", ...FACTIONS]),
  psy: whole(0, 0, 20),
});

const schema = () => ({
  ...itemSchema(),
  ...lineageSchema(),
  grants: texts(),
  choice: texts(),
  powers: whole(0, 0, 99),
});

export class ClassData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type ClassItem = Item.Implementation & { system: ClassData };

export const isClass = (item: Item.Implementation): item is ClassItem => item.model instanceof ClassData;

export const classItemOf = (actor: Actor.Implementation): ClassItem | undefined => actor.items.contents.find(isClass);
