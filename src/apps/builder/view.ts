import { formatNumber, t, translate } from "../../foundry/i18n";
import { maxHealth, maxMind } from "../../rules/horizon/person";
import { ATTRIBUTES, type Person, SKILL_IDS, SKILLS } from "../../rules/horizon/state";
import { FACTIONS, STATS, type Stats } from "../../rules/junk/state";
import { statLabel } from "../../rules/junk/stats";
import { type Listing, numberAt, textAt } from "../browser/listing";
import { iconPath } from "../../foundry/system";
import { ARCHETYPES } from "../horizon/builder/archetypes";
import type { Build, Draft, Step } from "./draft";
import { archetypeIcon, type HorizonBuild, rangeOf, ratingName, whyNotHigher } from "../horizon/builder/build";
import { bodyOf, type JunkBuild, namedBy } from "../junk/builder/build";
import { aboutOf, entryView, nameFor } from "./shelf-view";

export type AnyBuild = JunkBuild | HorizonBuild;

const statsView = (stats: Stats, side: string) =>
  STATS.map((stat) => ({ label: translate(statLabel(stat, side)), value: stats[stat], faces: 10 }));

const attributesView = (ratings: Record<string, number>) =>
  ATTRIBUTES.map((id) => ({ label: t(`Attribute.${id}`), value: ratings[id], faces: 6 }));

/** The best first. A level never wraps away from its skill. */
const skillsText = (levels: Partial<Record<string, number>>): string =>
  SKILL_IDS.filter((id) => levels[id])
    .sort((a, b) => (levels[b] ?? 0) - (levels[a] ?? 0))
    .map((id) => `${t(`Skill.${id}`)}\u00a0${levels[id] ?? 0}`)
    .join(", ");

function classCard({ role: chosen, classes, outdated }: JunkBuild, role: Listing, listings: readonly Listing[]) {
  const { uuid, name, img, side, identifier } = role;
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
    action: "role",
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
    const side = classes[0]?.side;
    if (!classes.length) return [];
    return {
      faction,
      label: t(faction ? `Faction.${faction}` : "Builder.otherClasses"),
      detail: faction && side ? t(`Side.${side}`) : "",
      cards: classes.map((role) => classCard(build, role, listings)),
    };
  });
}

function archetypeGroups({ faction }: HorizonBuild, { archetype }: Draft, listings: readonly Listing[]) {
  const cards = Object.entries(ARCHETYPES).map(([id, { attributes, skills, kit }]) => ({
    value: id,
    name: t(`Builder.Archetype.${id}`),
    img: archetypeIcon(id),
    dice: attributesView(attributes),
    text: skillsText(skills),
    kit: kit.flatMap((identifier) => listings.find((each) => each.identifier === identifier) ?? []),
  }));
  const byHand = {
    value: "",
    name: t("Builder.byHand"),
    img: iconPath("action/roll"),
    text: t("Builder.byHandText"),
  };
  return [
    {
      faction,
      label: t("Builder.archetypes"),
      detail: translate(ATTRIBUTES.map(ratingName)),
      cards: [...cards, byHand].map((card, index) => ({
        ...card,
        index,
        action: "archetype",
        identifier: card.value,
        picked: card.value === archetype,
      })),
    },
  ];
}

function abilitiesView({ role, granted, alternatives, choice, profile }: JunkBuild) {
  return {
    name: role?.name,
    about: role && aboutOf(role),
    granted: granted.map((each) => entryView(each, profile.side)),
    alternatives: alternatives.map((each, index) => ({
      ...entryView(each, profile.side),
      index,
      identifier: each.identifier,
      picked: each.identifier === choice,
    })),
  };
}

function pointsView(build: HorizonBuild, override: boolean) {
  const { ratings } = build;
  const row = (id: string) => {
    const [value, [least, most]] = [ratings[id] ?? 0, rangeOf(build, id)];
    const label = translate(ratingName(id));
    return {
      id,
      label,
      value,
      lower: t("Builder.lower", { what: label }),
      raise: t("Builder.raise", { what: label }),
      atLeast: value <= least,
      isShut: value >= most || (!override && !!whyNotHigher(build, id)),
    };
  };
  return ATTRIBUTES.map((attribute) => ({
    ...row(attribute),
    skills: SKILL_IDS.filter((id) => SKILLS[id].attribute === attribute).map((id) => {
      const { advanced } = SKILLS[id];
      const pool = advanced && !ratings[id] ? 0 : (ratings[attribute] ?? 0) + (ratings[id] ?? 0);
      return { ...row(id), detail: pool ? t("Horizon.dice", { n: pool }) : t("Builder.untrained") };
    }),
  }));
}

/** The steps that are no shelves. */
export function pageView(build: AnyBuild, step: Step, draft: Draft, listings: readonly Listing[]) {
  if ("role" in build)
    return {
      groups: step === "class" && classGroups(build, listings),
      abilities: step === "abilities" && abilitiesView(build),
    };
  return {
    groups: step === "archetype" && archetypeGroups(build, draft, listings),
    points: step === "points" && pointsView(build, draft.override),
  };
}

export const stepsView = ({ steps, isStarted }: Build, current: Step) =>
  steps.map((id, index) => ({
    id,
    number: index + 1,
    label: t(`Builder.Step.${id}`),
    current: id === current,
    disabled: index > 0 && !isStarted,
  }));

function figuresOf(build: AnyBuild, scars: number) {
  if ("role" in build)
    return (
      build.role && {
        dice: statsView(build.body.stats, build.profile.side),
        line: t("Builder.hits", { n: build.body.hits }),
        strengths: [...build.granted, ...build.alternatives.filter(({ identifier }) => identifier === build.choice)]
          .map((each) => nameFor(each, build.profile.side))
          .join(", "),
      }
    );
  const person = { attributes: build.ratings, state: { scars } } as Person;
  return {
    dice: attributesView(build.ratings),
    line: t("Builder.tracks", { health: maxHealth(person), mind: maxMind(person) }),
    strengths: skillsText(build.ratings),
  };
}

export function summaryView(build: AnyBuild, actor: Actor.Implementation | null) {
  const { offers, limits, profile, problems, notes } = build;
  const line = (offer: Build["offers"][number], count: number) => {
    const name = nameFor(offer.listing, profile.side);
    return {
      name,
      key: offer.key,
      index: offers.indexOf(offer),
      img: offer.listing.img,
      times: count > 1 ? `×${count}` : "",
      remove: t("Builder.remove", { what: name }),
      restore: t("Builder.restore", { what: name }),
    };
  };
  return {
    ...figuresOf(build, actor?.model && "scars" in actor.model ? actor.model.scars : 0),
    limits: limits.map(({ id, used, max }) => ({
      id,
      label: t(`Builder.Limit.${id}`),
      text: `${formatNumber(used)} / ${max}`,
      over: used > max,
      filled: max ? Math.min(100, Math.round((100 * used) / max)) : 100,
    })),
    picks: offers.filter(({ count }) => count).map((offer) => line(offer, offer.count)),
    givenUp: offers.filter(({ count, had }) => count < had).map((offer) => line(offer, offer.had - offer.count)),
    problems: problems.map(translate),
    notes: notes.map(translate),
  };
}
