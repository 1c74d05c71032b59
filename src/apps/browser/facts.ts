import { formatNumber, language, t } from "../../foundry/i18n";
import { type Formula, parseFormula, type Variables } from "../../rules/core/formula";
import { say, signed } from "../../rules/core/text";
import { DEADLINES } from "../../rules/horizon/injuries";
import { ATTRIBUTES, BANDS, PURPOSES, SKILL_IDS, TIERS } from "../../rules/horizon/state";
import { FACTIONS, STATS, WEAPON_KINDS } from "../../rules/junk/state";
import { USE_COSTS } from "../../rules/junk/talents/vocabulary";
import { diceName } from "../text/format";
import { hintOf } from "../text/hints";
import { averageDamage, averageOf, type Listing, numberAt, textAt } from "./listing";
import type { Rank } from "./search";

/** Something to say of an entry, as a column or in its preview. */
export interface Fact {
  label: string;
  /** The heading of its column, where the label is too long. */
  short?: string;
  /** What it reads under `system`, and so what the index must hold. */
  paths: string[];
  /** Empty if the entry has none. */
  show(listing: Listing): string;
  /** Explains what it shows, as a tooltip. */
  hint?(listing: Listing): string;
  /** What it sorts by, if not by what it shows. */
  rank?(listing: Listing, values: Variables): Rank;
  width?: "narrow" | "wide";
}

const number = (label: string, path: string, format: (n: number) => string = formatNumber): Fact => ({
  label,
  paths: [path],
  width: "narrow",
  show(listing) {
    const value = numberAt(listing, path);
    return value === null ? "" : format(value);
  },
  rank: (listing) => numberAt(listing, path),
});

const unlessZero = (n: number): string => (n ? formatNumber(n) : "");

/** One of `ids`, which are in the order that it sorts in. */
const word = (label: string, path: string, prefix: string, ids: readonly string[]): Fact => ({
  label,
  paths: [path],
  show: (listing) =>
    textAt(listing, path) && ids.includes(textAt(listing, path)) ? t(`${prefix}.${textAt(listing, path)}`) : "",
  rank: (listing) => (textAt(listing, path) ? ids.indexOf(textAt(listing, path)) : null),
});

function formulaText(formula: Formula | null): string {
  if (!formula) return "";
  const { dice, constant, variables } = formula;
  const terms = [
    ...dice.map(({ count, faces }) => `+${diceName(count, faces)}`),
    ...variables.map(
      ({ name, times, over }) =>
        signed(times).replace(/^(.)1$/, "$1") + t(`Browser.Letter.${name}`) + (over > 1 ? `/${over}` : ""),
    ),
  ];
  return [...terms, ...(constant || !terms.length ? [signed(constant)] : [])].join("").replace(/^\+/, "");
}

const lettersIn = (formula: Formula | null): string =>
  (formula?.variables ?? [])
    .map(({ name }) =>
      t("Browser.letter", { letter: t(`Browser.Letter.${name}`), meaning: t(`Browser.Meaning.${name}`) }),
    )
    .join("\n");

const rangeOf = (listing: Listing): Formula | null =>
  textAt(listing, "use.range") ? parseFormula(textAt(listing, "use.range")) : null;

export const typeName = ({ documentName, type }: Listing): string =>
  game.i18n.localize(`TYPES.${documentName}.${type}`);

const ratings = (listing: Listing, group: string, ids: readonly string[]): number[] =>
  ids.flatMap((id) => numberAt(listing, `${group}.${id}`) ?? []);

const stat = (id: string): Fact => ({ ...number(`Stat.${id}`, `stats.${id}`), short: `Browser.Short.${id}` });
const attribute = (id: string): Fact => number(`Attribute.${id}`, `attributes.${id}`);

const shipStat = (id: string, format?: (n: number) => string): Fact => number(`Ship.Stat.${id}`, `base.${id}`, format);

/** A Junk vehicle's armor is its Endurance. */
const armorOf = (listing: Listing): number | null => numberAt(listing, "armor") ?? numberAt(listing, "endurance");

const TABLE = {
  name: { label: "Browser.Column.name", paths: [], show: ({ name }) => name },
  type: { label: "Label.kind", paths: [], show: typeName },
  source: { label: "Browser.source", paths: [], show: ({ pack }) => pack || t("Browser.Source.world") },
  side: { label: "Label.side", paths: [], show: ({ side }) => side && t(`Side.${side}`) },
  traits: {
    label: "Sheet.traits",
    paths: [],
    width: "wide",
    show: ({ traits }) => traits.map((key) => t(key)).join(", "),
    hint: ({ traits }) => hintOf(traits.map((key) => say(key))),
  },
  damage: {
    label: "Label.damage",
    paths: [],
    width: "narrow",
    show: ({ damage }) => formulaText(damage),
    hint: ({ damage }) => lettersIn(damage),
    rank: averageDamage,
  },
  threshold: number("Label.threshold", "use.threshold"),
  range: {
    label: "Browser.Column.range",
    paths: ["use.range"],
    width: "narrow",
    show: (listing) => formulaText(rangeOf(listing)),
    hint: (listing) => lettersIn(rangeOf(listing)),
    rank: (listing, values) => averageOf(rangeOf(listing), values),
  },
  givenBy: { label: "Browser.Column.givenBy", paths: [], show: ({ givenBy = [] }) => givenBy.join(", ") },
  cost: {
    ...word("Label.cost", "use.cost", "UseCost", USE_COSTS),
    paths: ["use.cost", "use.action"],
    show(listing) {
      const cost = USE_COSTS.find((each) => each === textAt(listing, "use.cost")) || "none";
      return listing.type === "ability" && !textAt(listing, "use.action") ? t(`UseCost.${cost}`) : "";
    },
  },
  weaponKind: word("Label.kind", "kind", "WeaponKind", WEAPON_KINDS),
  blast: number("Label.blast", "blast", unlessZero),
  hands: number("Label.hands", "hands", unlessZero),
  capacity: number("Browser.Column.capacity", "capacity", unlessZero),
  slots: number("Label.slots", "slots"),
  bonus: { ...number("Label.bonus", "bonus", signed), short: "Browser.Short.bonus" },
  crit: number("Label.crit", "crit"),
  initiative: number("Label.initiative", "initiative", signed),
  band: word("Label.band", "range", "Band", BANDS),
  weight: word("Label.weight", "weight", "Weight", ["tiny", "light", "normal", "heavy"]),
  armorDice: number("Label.armorRating", "rating"),
  helps: {
    label: "Browser.Column.gives",
    paths: ["skill", "bonus", "rating", "purpose"],
    show(listing) {
      if (listing.type === "armor") return t("Horizon.dice", { n: numberAt(listing, "rating") ?? 0 });
      const purpose = PURPOSES.find((id) => id === textAt(listing, "purpose"));
      if (purpose) return t(`Workshop.Purpose.${purpose}`);
      if (listing.type === "workshop")
        return `${t("Action.repair-item.name")} ${signed(numberAt(listing, "bonus") ?? 0)}`;
      const skill = SKILL_IDS.find((id) => id === textAt(listing, "skill"));
      return skill ? `${t(`Skill.${skill}`)} ${signed(numberAt(listing, "bonus") ?? 0)}` : "";
    },
  },
  darkness: number("Label.darkness", "darkness"),
  faction: word("Label.faction", "faction", "Faction", FACTIONS),
  combat: stat("combat"),
  endurance: stat("endurance"),
  presence: stat("presence"),
  strength: attribute("strength"),
  agility: attribute("agility"),
  wits: attribute("wits"),
  empathy: attribute("empathy"),
  profile: {
    label: "Browser.Column.profile",
    paths: [],
    show: (listing) => [...ratings(listing, "stats", STATS), ...ratings(listing, "attributes", ATTRIBUTES)].join(" / "),
    hint: ({ type }) =>
      (type === "character" ? STATS.map((id) => t(`Stat.${id}`)) : ATTRIBUTES.map((id) => t(`Attribute.${id}`))).join(
        " / ",
      ),
  },
  skills: {
    label: "Browser.Column.skills",
    paths: ["skills"],
    show: (listing) =>
      SKILL_IDS.flatMap((id) => {
        const level = numberAt(listing, `skills.${id}`);
        return level ? `${t(`Skill.${id}`)} ${level}` : [];
      }).join(", "),
  },
  d66: { ...number("Label.d66", "roll", unlessZero), short: "Browser.Short.d66" },
  deadline: word("Label.deadline", "deadline", "Horizon.Deadline", DEADLINES),
  rating: number("Browser.Column.rating", "rating"),
  share: number("Label.share", "share", (n) => `${n}%`),
  hits: number("Label.hits", "hits"),
  armor: {
    ...number("Browser.Column.armor", "armor"),
    paths: ["armor", "endurance"],
    show: (listing) => String(armorOf(listing) ?? ""),
    rank: armorOf,
  },
  handling: number("Label.handling", "bonus", signed),
  metres: number("Label.metres", "speed"),
  seats: number("Label.seats", "seats"),
  tier: { ...word("Label.tier", "tier", "Tier", TIERS), short: "Browser.Short.tier" },
  shipClass: number("Browser.Column.class", "class"),
  hull: shipStat("hull"),
  energy: shipStat("energy"),
  shipArmor: shipStat("armor"),
  speed: shipStat("speed"),
  maneuverability: shipStat("maneuverability", signed),
  signature: shipStat("signature", signed),
  price: shipStat("price", (n) => n.toLocaleString(language())),
  shipCrit: number("Browser.Column.shipCrit", "crit"),
  steps: { ...number("Label.steps", "range"), short: "Browser.Short.steps" },
  restock: number("Label.restock", "restock"),
} satisfies Record<string, Fact>;

export type FactId = keyof typeof TABLE;

export const FACTS: Record<FactId, Fact> = TABLE;

export const rankBy =
  (fact: Fact, values: Variables) =>
  (listing: Listing): Rank =>
    fact.rank ? fact.rank(listing, values) : fact.show(listing);
