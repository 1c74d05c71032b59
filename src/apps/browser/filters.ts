import { language, t } from "../../foundry/i18n";
import { isPlayed } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import type { Variables } from "../../rules/core/formula";
import { rulesetIds } from "../../rulesets/registry";
import type { Option } from "../sheets/form";
import { capitalized } from "../text/format";
import { typeName } from "./facts";
import { averageDamage, type Listing, WORLD } from "./listing";
import { sorted } from "./search";

/** A drop-down list that narrows the results. Its label is the phrase `Browser.Filter.<name>`. */
export interface Filter {
  name: string;
  /** Whether it is cleared on turning to another page. The other filters also narrow each page's count. */
  isPerPage: boolean;
  /** The values worth offering. With none, the filter is hidden. `page` is the part of `all` on the open page. */
  options(scope: { all: Listing[]; page: Listing[]; chosen: string; values: Variables }): Option[];
  keeps(listing: Listing, chosen: string, values: Variables): boolean;
}

const distinct = <T>(values: (T | null)[]): T[] => [...new Set(values)].filter((each) => each !== null);

/** Each number that occurs, in order, as the `n` of that phrase. */
export const numberOptions = (values: (number | null)[], key: string): Option[] =>
  distinct(values)
    .sort((a, b) => a - b)
    .map((n) => ({ value: String(n), label: t(key, { n }) }));

function sourceName(source: string): string {
  if (source === SYSTEM_ID || source === WORLD) return t(`Browser.Source.${source === WORLD ? WORLD : "system"}`);
  return game.modules.get(source)?.title ?? source;
}

const RULESET: Filter = {
  name: "ruleset",
  isPerPage: false,
  options: () =>
    rulesetIds().every(isPlayed) ? rulesetIds().map((value) => ({ value, label: t(`Browser.Ruleset.${value}`) })) : [],
  keeps: ({ ruleset }, chosen) => !ruleset || ruleset === chosen,
};

const SOURCE: Filter = {
  name: "source",
  isPerPage: false,
  options({ all }) {
    const sources = distinct(all.map(({ source }) => source));
    return sources.length > 1 ? sources.map((value) => ({ value, label: sourceName(value) })) : [];
  },
  keeps: ({ source }, chosen) => source === chosen,
};

/** For a page on which one ruleset has several subtypes, like its characters and its NPCs. */
const TYPE: Filter = {
  name: "type",
  isPerPage: true,
  options({ page }) {
    const samples = [...new Map(page.map((each) => [each.type, each])).values()];
    const sections = distinct(samples.map(({ section }) => section));
    const isOnePage = distinct(sections.map((section) => section.page.id)).length === 1;
    if (!isOnePage || samples.length === sections.length) return [];
    const options = samples.map((each) => ({ value: each.type, label: typeName(each) }));
    return sorted(options, ({ label }) => label, language());
  },
  keeps: ({ type }, chosen) => type === chosen,
};

const TRAIT: Filter = {
  name: "trait",
  isPerPage: true,
  options({ page }) {
    const options = distinct(page.flatMap(({ traits }) => traits)).map((value) => ({
      value,
      label: capitalized(t(value)),
    }));
    return sorted(options, ({ label }) => label, language());
  },
  keeps: ({ traits }, chosen) => traits.includes(chosen),
};

const DAMAGE: Filter = {
  name: "damage",
  isPerPage: true,
  options: ({ page, values }) =>
    numberOptions(
      page.map((each) => averageDamage(each, values)).map((n) => n && Math.floor(n)),
      "Browser.atLeast",
    ),
  keeps: (listing, chosen, values) => (averageDamage(listing, values) ?? -Infinity) >= Number(chosen),
};

/** The common filters and the rulesets' own, in the order shown: those that stay from page to page come first. */
export const filtersWith = (own: Filter[]): Filter[] =>
  [RULESET, SOURCE, TYPE, TRAIT, ...own, DAMAGE].sort((a, b) => Number(a.isPerPage) - Number(b.isPerPage));
