import { InjuryData } from "../../data/horizon/items";
import { inEveryLanguage } from "../../data/shared/entry";
import type { TableRow } from "../../rules/core/dice";
import { INJURIES } from "../../rules/horizon/injuries";
import type { Blueprint } from "../../rules/horizon/state";
import { entriesOf, type Entry } from "../snapshot/catalogue";

function blueprintOf(entry: Entry): Blueprint[] {
  const { model, uuid, name } = entry;
  if (!model || !("weight" in model) || ("traits" in model && model.traits.includes("natural"))) return [];
  if ("purpose" in model && model.purpose === "parts") return [];
  return [
    { uuid, identifier: model.identifier, label: inEveryLanguage(name, model.translations, "name"), tier: model.tier },
  ];
}

let stockBlueprints: Promise<Blueprint[]> | undefined;

/** The items that can be crafted: those in the compendia, and the world's that this user can see. */
export async function knownBlueprints(): Promise<Blueprint[]> {
  stockBlueprints ??= Promise.all(["horizon-weapons", "horizon-gear", "workshops"].map(entriesOf)).then((packs) =>
    packs.flat().flatMap(blueprintOf),
  );
  return [...(await stockBlueprints), ...game.items.filter(({ visible }) => visible).flatMap(blueprintOf)];
}

/** The injury table, made from items. The world's come first, so that a GM's edited copy wins. */
export async function injuryRows(): Promise<TableRow[]> {
  const items = [...game.items, ...(await entriesOf(INJURIES))];
  return items.flatMap(({ model }) => (model instanceof InjuryData ? model.toRow() : []));
}
