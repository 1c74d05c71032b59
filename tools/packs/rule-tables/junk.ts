import { ACTIONS } from "../../../src/rules/junk/actions/table.ts";
import { MANEUVERS } from "../../../src/rules/junk/attack/maneuvers.ts";
import { checkOdds } from "../../../src/rules/junk/check.ts";
import { STATS, TRAITS } from "../../../src/rules/junk/state.ts";
import {
  bonus,
  byHeading,
  capital,
  entries,
  links,
  listOf,
  percent,
  type RuleTable,
  type System,
  upTo,
} from "./cells.ts";

const FACTION_ORDER = ["fairy", "pony", "ordo", "krieg"];

export const JUNK: Record<string, RuleTable> = {
  "check-odds": () => upTo(9).map((score) => [String(score), percent(checkOdds(score))]),
  "junk-actions": ({ t }) =>
    Object.entries(ACTIONS).map(([id, { cost }]) => [
      t(`Action.${id}.name`),
      t(`CostShort.${cost}`),
      t(`Action.${id}.text`),
    ]),
  "junk-costs": ({ t }) =>
    byHeading(
      Object.entries(ACTIONS).flatMap(([id, { cost }]) =>
        cost === "none" ? [] : [[t(`Action.${id}.name`), capital(t(`CostShort.${cost}`))]],
      ),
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
