// The tables that a journal page can call for. Each is made from what the rules, the packs and the interface themselves
// use, so none can drift. A page may leave out a table's last columns.
import { AFFLICTIONS, CONDITIONS, MARKERS } from "../../src/rules/conditions/table.ts";
import { signed } from "../../src/rules/core/text.ts";
import { MANEUVERS as HORIZON_MANEUVERS } from "../../src/rules/horizon/actions/attack.ts";
import { BY_BAND } from "../../src/rules/horizon/actions/shooting.ts";
import { SNEAKING } from "../../src/rules/horizon/actions/skills.ts";
import { ACTIONS as HORIZON_ACTIONS } from "../../src/rules/horizon/actions/table.ts";
import { ATTACK_SPENDS, DEFENSE_SPENDS } from "../../src/rules/horizon/course/spending.ts";
import { type DarknessEntry, GAINS, SPENDS } from "../../src/rules/horizon/darkness.ts";
import { METRES } from "../../src/rules/horizon/field.ts";
import { poolOdds } from "../../src/rules/horizon/odds.ts";
import { ARMS_TRAITS, BANDS, SKILLS } from "../../src/rules/horizon/state.ts";
import { ACTIONS } from "../../src/rules/junk/actions/table.ts";
import { MANEUVERS } from "../../src/rules/junk/attack/maneuvers.ts";
import { checkOdds } from "../../src/rules/junk/check.ts";
import { STATS, TRAITS } from "../../src/rules/junk/state.ts";
import type { Entry } from "./entry.ts";
import type { Translate } from "./phrases.ts";
import type { Language } from "./text.ts";

export interface TableContext {
  t: Translate;
  language: Language;
  packs: ReadonlyMap<string, Entry[]>;
}

export type RuleTable = (context: TableContext) => string[][];

type System = Record<string, unknown>;

const NONE = "—";
const MANY = 10;

export const bonus = (value: unknown): string => (value ? signed(Number(value)) : NONE);
const percent = (odds: number): string => `${Math.round(odds * 100)}%`;
const listOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);
const links = (identifiers: unknown, separator = ", "): string =>
  listOf(identifiers)
    .map((id) => `{{${id}}}`)
    .join(separator);
const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A row for each entry of a pack, led by a link to it: in the order of `rank`, and then by name. */
export const entries =
  (
    pack: string,
    cells: (system: System, t: Translate) => unknown[],
    rank: (system: System) => number = () => 0,
    type?: string,
  ): RuleTable =>
  ({ packs, language, t }) =>
    (packs.get(pack) ?? [])
      .flatMap((entry) => (entry.documentName === "RollTable" || (type && entry.type !== type) ? [] : entry))
      .sort((a, b) => rank(a.system) - rank(b.system) || a.name[language].localeCompare(b.name[language], language))
      .map(({ identifier, system }) => [`{{${identifier}}}`, ...cells(system, t).map((cell) => String(cell) || NONE)]);

const statuses =
  (ids: readonly string[]): RuleTable =>
  ({ t }) =>
    ids.map((id) => [`[[/condition ${id}]]`, t(`Status.${id}.text`)]);

const spends =
  (ids: readonly string[]): RuleTable =>
  ({ t }) =>
    ids.map((id) => [t(`Horizon.Spend.${id}`), t(`Horizon.SpendText.${id}`)]);

const darkness =
  (table: Record<string, DarknessEntry>): RuleTable =>
  ({ t }) =>
    Object.entries(table).map(([id, { points, most, weekly }]) => [
      t(`Horizon.Darkness.${id}`),
      weekly ? t("Horizon.Panel.weekly", { n: points }) : `${points}${!most ? "" : most > MANY ? "+" : `–${most}`}`,
    ]);

/** The names of the actions that have each cost. */
function byCost(actions: [id: string, cost: string][], t: Translate): string[][] {
  return [...new Set(actions.map(([, cost]) => cost))].sort().map((cost) => [
    cost,
    actions
      .filter(([, each]) => each === cost)
      .map(([id]) => t(`Action.${id}.name`))
      .join(", "),
  ]);
}

const FACTION_ORDER = ["fairy", "pony", "ordo", "krieg"];

const JUNK: Record<string, RuleTable> = {
  "check-odds": () => upTo(9).map((score) => [String(score), percent(checkOdds(score))]),
  "junk-actions": ({ t }) =>
    Object.entries(ACTIONS).map(([id, { cost }]) => [
      t(`Action.${id}.name`),
      t(`CostShort.${cost}`),
      t(`Action.${id}.text`),
    ]),
  "junk-costs": ({ t }) =>
    byCost(
      Object.entries(ACTIONS).map(([id, { cost }]) => [id, capital(t(`CostShort.${cost}`))]),
      t,
    ),
  "junk-maneuvers": ({ t }) =>
    Object.entries(MANEUVERS).map(([id, maneuver]) => [
      t(`Maneuver.${id}.name`),
      t(`CostShort.${maneuver.cost}`),
      bonus(maneuver.bonus),
      t(`Maneuver.${id}.text`),
    ]),
  "junk-riders": ({ t }) => ["called-shot", "trip"].map((id) => [t(`Rider.${id}.name`), t(`Rider.${id}.text`)]),
  "junk-traits": ({ t }) =>
    ["blast", ...TRAITS].map((id) => [t(`Trait.${id}.name`, { n: "X" }), t(`Trait.${id}.text`, { n: "X" })]),
  "junk-cover": entries(
    "cover",
    ({ rating, share }, t) => [rating, typeof share === "number" ? `${share}%` : t("Effect.byStance")],
    ({ rating }) => Number(rating),
  ),
  classes: entries(
    "classes",
    ({ faction, stats, powers, grants, choice }, t) => [
      t(`Faction.${String(faction)}`),
      STATS.map((stat) => (stats as System)[stat]).join("\u00a0/\u00a0"),
      Number(powers) || "",
      [links(grants), links(choice, " / ")].filter(Boolean).join(", "),
    ],
    ({ faction }) => FACTION_ORDER.indexOf(String(faction)),
  ),
  weapons: entries(
    "weapons",
    ({ kind, damage, traits, blast }, t) => [
      t(`WeaponKind.${String(kind)}`),
      String(damage).replace("C", t("Stat.combat")),
      [...(blast ? ["blast"] : []), ...listOf(traits)]
        .map((id) => t(`Trait.${id}.name`, { n: Number(blast) }))
        .join(", "),
    ],
    ({ kind }) => ["melee", "ranged", "grenade", "launcher"].indexOf(String(kind)),
  ),
  powers: entries(
    "powers",
    ({ use }, t) => {
      const { threshold, side } = use as System;
      return [threshold, typeof side === "string" && side ? t(`Side.${side}`) : ""];
    },
    ({ use }) => Number((use as System).threshold),
  ),
  "junk-vehicles": entries("vehicles", ({ endurance, hits }) => [endurance, hits]),
};

const apOf = (points: string | number, t: Translate): string =>
  points ? t("Horizon.cost", { n: points }).replace(" ", "\u00a0") : t("CostShort.none");

const HORIZON: Record<string, RuleTable> = {
  "pool-odds": () =>
    upTo(MANY).map((dice) => [String(dice), percent(poolOdds(dice)), percent(poolOdds(dice, null, 0))]),
  skills: ({ t }) =>
    Object.entries(SKILLS).map(([id, { attribute, icon, advanced }]) => [
      `[[/check ${id}]]{${t(`Skill.${id}`)}}${advanced ? "\u00a0★" : ""}`,
      t(`Attribute.${attribute}`),
      capital(t(`Icon.${icon}`)),
    ]),
  "horizon-actions": ({ t }) =>
    Object.entries(HORIZON_ACTIONS).map(([id, { points }]) => [
      t(`Action.${id}.name`),
      apOf(points, t),
      t(`Horizon.Does.${id}`),
    ]),
  "horizon-costs": ({ t }) =>
    byCost(
      Object.entries(HORIZON_ACTIONS).map(([id, { points }]) => [id, apOf(points, t)]),
      t,
    ),
  "horizon-maneuvers": ({ t }) =>
    Object.entries(HORIZON_MANEUVERS).map(([id, maneuver]) => [
      t(`Horizon.Maneuver.${id}.name`),
      apOf(maneuver.points, t),
      bonus(maneuver.bonus),
      t(`Horizon.Maneuver.${id}.text`),
    ]),
  bands: ({ t }) => BANDS.map((id) => [t(`Band.${id}`), String(METRES[id]), bonus(BY_BAND[id])]),
  sneaking: ({ t }) => BANDS.map((id) => [t(`Band.${id}`), bonus(SNEAKING[id])]),
  "attack-spends": spends(ATTACK_SPENDS),
  "defense-spends": spends(DEFENSE_SPENDS),
  "horizon-traits": ({ t }) =>
    ARMS_TRAITS.map((id) => [capital(t(`Horizon.Trait.${id}`)), t(`Horizon.TraitText.${id}`)]),
  arms: entries(
    "horizon-weapons",
    (arms, t) => [
      ...[bonus(arms.bonus), bonus(arms.initiative), arms.damage, arms.crit],
      t(arms.kind === "melee" ? "WeaponKind.melee" : `Band.${String(arms.range)}`),
      listOf(arms.traits)
        .map((id) => t(`Horizon.Trait.${id}`))
        .join(", "),
    ],
    ({ kind }) => Number(kind !== "melee"),
  ),
  armor: entries(
    "horizon-gear",
    ({ rating }) => [rating],
    ({ rating }) => Number(rating),
    "armor",
  ),
  "horizon-cover": entries(
    "horizon-cover",
    ({ rating }) => [rating],
    ({ rating }) => Number(rating),
  ),
  injuries: entries(
    "injuries",
    ({ roll, deadline }, t) => [Number(roll) || "", deadline ? t(`Horizon.Deadline.${deadline as string}`) : ""],
    ({ roll }) => Number(roll) || Infinity,
  ),
  "darkness-gains": darkness(GAINS),
  "darkness-spends": darkness(SPENDS),
};

export const RULE_TABLES: Record<string, RuleTable> = {
  conditions: statuses(Object.keys(CONDITIONS)),
  states: ({ t }) =>
    [...Object.keys(AFFLICTIONS).filter((id) => !(id in CONDITIONS)), ...MARKERS].map((id) => [
      t(`Status.${id}.name`),
      t(`Status.${id}.text`),
    ]),
  ...JUNK,
  ...HORIZON,
};
