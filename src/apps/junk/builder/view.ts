import { t, translate } from "../../../foundry/i18n";
import { FACTIONS, STATS, type Stats } from "../../../rules/junk/state";
import { statLabel } from "../../../rules/junk/stats";
import { type Listing, numberAt, textAt } from "../../browser/listing";
import type { Figures } from "../../builder/ruleset-builder";
import { aboutOf, descriptionOf, entryBasics, type EntryView, nameFor } from "../../builder/shelf-view";
import { FACTS, sideOf, thresholdOf } from "../browser/facts";
import { bodyOf, type JunkBuild, namedBy } from "./build";

const statsView = (stats: Stats, side: string) =>
  STATS.map((stat) => ({ label: translate(statLabel(stat, side)), value: stats[stat], faces: 10 }));

/** Says what the dice on a class's card stand for. */
const statNames = (side: string): string => translate(STATS.map((stat) => statLabel(stat, side)));

/** The description, but for a stock power's first and last paragraphs: its joke, and how any power is cast. */
function gistOf(listing: Listing): string {
  const paragraphs = aboutOf(listing).split("\n");
  const isStockPower = listing.type === "power" && typeof descriptionOf(listing) !== "string" && paragraphs.length > 2;
  return (isStockPower ? paragraphs.slice(1, -1) : paragraphs).join("\n");
}

/** The slots, hands and rounds that a weapon or a supply takes. */
function bulkOf(build: JunkBuild, listing: Listing): string {
  const isWeapon = listing.type === "weapon";
  const [hands, capacity] = [numberAt(listing, "hands"), numberAt(listing, "capacity")];
  const { limit, size } = build.costOf(listing);
  if (limit !== "slots") return "";
  const parts = [
    size ? t("Sheet.fillsSlots", { n: size }) : t("Builder.noSlot"),
    isWeapon && hands && t("Builder.hands", { n: hands }),
    isWeapon && capacity && textAt(listing, "kind") !== "grenade" && t("Builder.rounds", { n: capacity }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function itemView(listing: Listing, side: string): EntryView {
  const { type } = listing;
  const [threshold, range] = [thresholdOf(listing), FACTS.range.show(listing)];
  const tags = [
    threshold === null ? "" : t("Sheet.threshold", { n: threshold }),
    type === "power" && range ? t("Sheet.range", { n: range }) : "",
    FACTS.traits.show(listing),
    FACTS.cost.show(listing),
  ];
  return {
    ...entryBasics(listing, side, tags),
    figure: FACTS.damage.show(listing),
    gist: type === "power" || type === "ability" ? gistOf(listing) : "",
  };
}

export const entryView = (build: JunkBuild, listing: Listing): EntryView => ({
  ...itemView(listing, build.side),
  bulk: bulkOf(build, listing),
});

function classCard({ role: chosen, classes, outdated }: JunkBuild, role: Listing, listings: readonly Listing[]) {
  const { uuid, name, img, identifier } = role;
  const side = sideOf(role);
  const [granted, alternatives] = [namedBy(role, "grants", listings), namedBy(role, "choice", listings)];
  const powers = numberAt(role, "powers");
  const gifts = [
    ...granted.filter(({ type }) => type !== "weapon").map((each) => nameFor(each, side)),
    alternatives.map((each) => nameFor(each, side)).join(" / "),
    powers ? t("Builder.powersKnown", { n: powers }) : "",
  ];
  return {
    name: role === outdated ? t("Builder.ownCopy", { name }) : name,
    img,
    identifier,
    value: uuid,
    what: "role",
    index: classes.indexOf(role),
    picked: role === chosen,
    dice: statsView(bodyOf(role, granted).stats, side),
    text: gifts.filter(Boolean).join(", "),
  };
}

function classGroups(build: JunkBuild, listings: readonly Listing[]) {
  const factionOf = (role: Listing): string => FACTIONS.find((each) => each === textAt(role, "faction")) ?? "";
  return [...FACTIONS, ""].flatMap((faction) => {
    const classes = build.classes.filter((role) => factionOf(role) === faction);
    const side = faction && classes[0] ? sideOf(classes[0]) : "";
    if (!classes.length) return [];
    return {
      faction,
      label: t(faction ? `Faction.${faction}` : "Builder.otherClasses"),
      detail: [side && t(`Side.${side}`), statNames(side)].filter(Boolean).join(" · "),
      cards: classes.map((role) => classCard(build, role, listings)),
    };
  });
}

function abilitiesView({ role, granted, alternatives, choice, side }: JunkBuild) {
  return {
    name: role?.name,
    about: role && aboutOf(role),
    granted: granted.map((each) => itemView(each, side)),
    alternatives: alternatives.map((each, index) => ({
      ...itemView(each, side),
      index,
      identifier: each.identifier,
      picked: each.identifier === choice,
    })),
  };
}

export const pageView = (build: JunkBuild, step: string, _draft: unknown, listings: readonly Listing[]) => ({
  groups: step === "class" && classGroups(build, listings),
  abilities: step === "abilities" && abilitiesView(build),
});

export function figuresView({ role, body, side, granted, alternatives, choice }: JunkBuild): Figures | undefined {
  const gifts = [...granted, ...alternatives.filter(({ identifier }) => identifier === choice)];
  return (
    role && {
      dice: statsView(body.stats, side),
      line: t("Builder.hits", { n: body.hits }),
      strengths: gifts.map((each) => nameFor(each, side)).join(", "),
    }
  );
}
