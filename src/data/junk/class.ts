import { FACTIONS, SIDES } from "../../rules/junk/state";
import { oneOf, statFields, texts, whole } from "../shared/fields";
import { itemSchema } from "../shared/item";

/** What a class writes onto the character who takes it. */
export const lineageSchema = () => ({
  stats: statFields(3),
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
