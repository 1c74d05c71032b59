// Turns documents of yze-coriolis into ours. It touches nothing of Foundry's, and never throws on a bad value.
import { say } from "../../../rules/core/text";
import { finishActor, originOf } from "./actor";
import type { Draft, Surroundings } from "./draft";
import { convertGear } from "./gear";
import { Holdings } from "./holdings";
import { convertFields, finishItem, readerOf, SHIP_TEXTS } from "./items";
import { convertPerson, isLocker, moneyOf, placeOf } from "./person";
import { fieldName, type Reader } from "./reader";
import type { Source } from "./recognize";
import { PERSON_STATS } from "./shapes";
import { convertShip } from "./ship";
import { oldIdIn, numberOf } from "./values";

interface Group {
  concept: string;
  /** The old id of the characters' ship. */
  ship: string;
}

/** The commonest of the texts in any letter case, if at least `least` have it. */
function commonest(texts: string[], least: number): string {
  const counts = new Map<string, { text: string; n: number }>();
  for (const text of texts.filter(Boolean)) {
    const seen = counts.get(text.toLowerCase()) ?? { text, n: 0 };
    counts.set(text.toLowerCase(), { ...seen, n: seen.n + 1 });
  }
  const [first] = [...counts.values()].sort((a, b) => b.n - a.n);
  return first && first.n >= least ? first.text : "";
}

function convertLocker(reader: Reader, id: string, group: Group, around: Surroundings): Draft {
  const origin = placeOf(reader, id);
  // A locker's stats are only what a new character starts with.
  reader.pass(...PERSON_STATS);
  const holdings = new Holdings(reader, "crew", around).readAll();
  const system = { money: moneyOf(reader), concept: reader.text("bio.groupConcept") || group.concept };
  return finishActor(holdings, system, { ...origin, ship: origin.ship || group.ship, post: "" });
}

function convertItem(reader: Reader, { id, type }: Source, around: Surroundings): Draft {
  const converted = convertFields(reader, type) ?? convertGear(reader);
  if (SHIP_TEXTS.includes(type)) reader.notes.unshift(say("Import.Note.asModule"));
  const quantity = reader.get("quantity");
  if (!("quantity" in converted.system) && (numberOf(quantity) > 1 || numberOf(quantity) <= 0))
    reader.changed(fieldName("quantity"), `${numberOf(quantity)}`, 1);
  if ("carry" in converted.system) converted.system.carry = "stowed";
  const data = finishItem(reader, converted, around);
  return { ...data, kind: "Item", items: [], effects: [], origin: originOf(id, reader.name), notes: reader.notes };
}

/** One draft for each source, in order. Characters who share a group concept and have no locker also get a crew. */
export function convertAll(sources: Source[], around: Surroundings): Draft[] {
  const all = sources.map((source) => ({ source, reader: readerOf(source.stored, around) }));
  const characters = all.filter(({ source }) => source.type === "character").map(({ reader }) => reader);
  const lockers = new Set(characters.filter(isLocker));
  const concepts = characters.map((reader) => reader.text("bio.groupConcept"));
  const ships = characters.map((reader) => oldIdIn(reader.get("bio.crewPosition.shipId")));
  const group = { concept: commonest(concepts, lockers.size ? 1 : 2), ship: commonest(ships, 1) };
  const drafts = all.map(({ source, reader }): Draft => {
    const { kind, type, id } = source;
    if (kind === "Item") return convertItem(reader, source, around);
    if (type === "ship") return convertShip(reader, id, around);
    if (lockers.has(reader)) return convertLocker(reader, id, group, around);
    reader.keep(fieldName("groupConcept"), reader.text("bio.groupConcept"));
    return convertPerson(reader, id, type === "npc" ? "npc" : "explorer", around);
  });
  if (lockers.size || !group.concept) return drafts;
  return [
    ...drafts,
    { ...convertLocker(readerOf({ name: group.concept }, around), "", group, around), isOffered: true },
  ];
}
