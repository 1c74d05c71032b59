import { TRAITS } from "../../../rules/junk/state";
import { type Row, textAt, textsAt } from "../../browser/listing";
import { PAGES } from "../../browser/pages";
import type { Section } from "../../browser/ruleset-browser";
import { FACTS, hasTrait } from "./facts";

/** The identifiers of all that a class grants, or offers as an alternative. */
export const giftsOf = (role: Pick<Row, "system">): string[] => [
  ...textsAt(role, "grants"),
  ...textsAt(role, "choice"),
];

const STAT_FACTS = [FACTS.combat, FACTS.endurance, FACTS.presence];

export const SECTIONS: Section[] = [
  {
    page: PAGES.weapons,
    types: {
      weapon: [FACTS.weaponKind, FACTS.damage, FACTS.blast, FACTS.hands, FACTS.capacity, FACTS.steps, FACTS.givenBy],
    },
    columns: [FACTS.damage, FACTS.traits],
    traitsOf: (row) => TRAITS.filter((id) => hasTrait(row, id)).map((id) => `Trait.${id}.name`),
  },
  {
    page: PAGES.gear,
    types: { ammunition: [], gear: [FACTS.slots] },
    columns: [FACTS.type],
  },
  {
    page: PAGES.powers,
    types: { power: [FACTS.threshold, FACTS.range, FACTS.side] },
    columns: [FACTS.threshold, FACTS.range, FACTS.side],
  },
  {
    page: PAGES.abilities,
    types: { ability: [FACTS.cost, FACTS.range, FACTS.side, FACTS.steps, FACTS.givenBy] },
    columns: [FACTS.cost, FACTS.givenBy],
  },
  {
    page: { id: "classes", icon: "id-card", documentName: "Item", order: 50 },
    types: { class: [FACTS.faction, FACTS.side, ...STAT_FACTS] },
    columns: [FACTS.faction, ...STAT_FACTS],
    giftsOf,
    accentOf: (row) => textAt(row, "faction"),
  },
  {
    page: PAGES.people,
    types: { character: [FACTS.faction, FACTS.side, ...STAT_FACTS] },
    columns: [FACTS.type, FACTS.profile],
  },
  {
    page: { id: "bestiary", icon: "skull", documentName: "Actor", order: 75 },
    types: {
      enemy: [FACTS.faction, FACTS.side, ...STAT_FACTS, FACTS.ownHits, FACTS.rank, FACTS.turns, FACTS.tactics],
    },
    columns: [FACTS.allegiance, FACTS.rank, FACTS.profile, FACTS.ownHits],
  },
  {
    page: PAGES.vehicles,
    types: { vehicle: [FACTS.hits, FACTS.armor] },
    columns: [FACTS.hits, FACTS.armor],
  },
];
