import { inEveryLanguage, plainDescription } from "../../data/shared/entry";
import { SYSTEM_ID } from "../../foundry/system";
import { loadedOnce } from "../../rules/core/memo";
import type { Lesson } from "../../rules/horizon/state";
import { entriesOf, type Entry } from "../snapshot/catalogue";

const isTaught = (type: unknown): type is Lesson["type"] => type === "talent" || type === "mystic";

function lessonOf({ model, type, uuid, name }: Entry): Lesson[] {
  if (!model || !isTaught(type)) return [];
  const { identifier, translations } = model;
  const [label, description] = [
    inEveryLanguage(name, translations, "name"),
    plainDescription(model.description, translations),
  ];
  const seen = "toHorizonState" in model && model.toHorizonState({ ref: "", side: "" });
  return [{ uuid, type, identifier, label, description, ...(seen && { seen }) }];
}

const loadStock = loadedOnce(async () => (await entriesOf("horizon-gear")).flatMap(lessonOf));

/** Read from the indexes, which Foundry has at hand, so that a large module costs no request. */
const inOtherPacks = (): Lesson[] =>
  game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible && !pack.collection.startsWith(`${SYSTEM_ID}.`))
    .flatMap(({ index }) => index.contents as { uuid: string; name?: string; type?: string }[])
    .flatMap(({ uuid, type, name = "" }) =>
      isTaught(type) ? { uuid, type, identifier: "", label: name, description: "" } : [],
    );

/** What experience can buy, of all that this user can see. The world's copy of a talent stands in for the stock one. */
export async function knownLessons(wanted = ""): Promise<Lesson[]> {
  const own = game.items.filter(({ visible }) => visible).flatMap(lessonOf);
  const stock = (await loadStock()).filter((each) => !own.some(({ identifier }) => identifier === each.identifier));
  const others = inOtherPacks();
  const named = others.some(({ uuid }) => uuid === wanted) && (await foundry.utils.fromUuid<Entry>(wanted));
  return [...own, ...stock, ...others.flatMap((each) => (named && each.uuid === wanted ? lessonOf(named) : each))];
}
