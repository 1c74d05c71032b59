import type { BattleSetup, RankedFighter } from "../../engine/memory/setup";
import { noProgress, type Tracker } from "../../engine/turns/tracker";
import { copyEntities } from "../../rules/core/copy";
import { Refused } from "../../rules/core/ruleset";
import { isCoverProp } from "../../rules/core/scenery";
import type { Entity, Ref, World } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import type { Tactician } from "../tactician";

export const MOST_FIGHTERS = 100;

/** What only the documents know of a fighter. */
export interface Profile {
  /** The base actor of an enemy. Null for a player's character. */
  kind: { id: string; name: string } | null;
  tieBreak: number;
  /** How many it has in a round. */
  turns: number;
}

/** A fighter who takes a side. */
export interface Contender extends Profile, Pick<Entity, "ref" | "name" | "img" | "side"> {
  /** It could fight no more even at the start. */
  isOut: boolean;
  /** From 1, for one that the GM has added to its kind. 0 for one that is really there. */
  extra: number;
  repertoire: { id: string; label: Text }[];
}

/** Who fights whom, under one ruleset. */
export interface Lineup {
  ruleset: string;
  /** It has only that ruleset's world, and always a combat. */
  setup: BattleSetup & { combat: Tracker<RankedFighter> };
  source: "running" | "combatants" | "tokens";
  sides: string[];
  contenders: Contender[];
  /** How many fighters of other rulesets take no part. */
  leftOut: number;
}

/** One ruleset's fighters. */
interface Field {
  ruleset: string;
  world: World;
  contenders: Contender[];
}

type Profiles = (ref: Ref) => Profile;

const sidesOf = (contenders: Contender[]): string[] => [...new Set(contenders.map(({ side }) => side))];
const isFight = ({ contenders }: Pick<Field, "contenders">): boolean => sidesOf(contenders).length > 1;
export const countAble = (contenders: Contender[]): number => contenders.filter(({ isOut }) => !isOut).length;

export function checkCount(n: number): void {
  if (n > MOST_FIGHTERS) throw new Refused(say("Forecast.Refusal.tooMany", { n, most: MOST_FIGHTERS }));
}

function fieldsOf(
  { worlds }: BattleSetup,
  refs: ReadonlySet<Ref>,
  tacticians: ReadonlyMap<string, Tactician>,
  profileOf: Profiles,
): Field[] {
  return Object.entries(worlds).map(([ruleset, world]) => {
    const tactician = tacticians.get(ruleset);
    const contenders = [...world.entities.values()].flatMap((entity) => {
      const { ref, name, img } = entity;
      if (!refs.has(ref) || !tactician?.isFighter(entity)) return [];
      const side = tactician.sideOf(entity);
      if (!side) return [];
      const [isOut, repertoire] = [tactician.isOut(entity), tactician.repertoireOf(entity)];
      return { ...profileOf(ref), ref, name, img, side, isOut, extra: 0, repertoire };
    });
    return { ruleset, world, contenders };
  });
}

function whyNoFight(fields: Field[], refs: ReadonlySet<Ref>, tacticians: ReadonlyMap<string, Tactician>): Text {
  const manned = fields.filter(({ contenders }) => contenders.length);
  if (manned.length > 1) return say("Forecast.Refusal.apart");
  const craft = fields.flatMap(({ ruleset, world }) =>
    [...world.entities.values()].filter(
      (entity) => refs.has(entity.ref) && !isCoverProp(entity) && !tacticians.get(ruleset)?.isFighter(entity),
    ),
  );
  if (manned.length) return say("Forecast.Refusal.oneSide");
  return say(craft.length ? "Forecast.Refusal.onlyCraft" : "Forecast.Refusal.nobody");
}

/**
 * A combat of all the contenders. Those that are in the tracker already keep their groups and initiatives. The others'
 * ids are counted, so that one seed gives one result whatever the tokens' are.
 */
function trackerFor({ ruleset, contenders }: Field, enlisted: RankedFighter[] = []): Tracker<RankedFighter> {
  const turns = contenders.flatMap(({ ref, name, side, tieBreak, turns: length }, index): RankedFighter[] => {
    const own = enlisted.filter((place) => place.ref === ref);
    const place = { ref, ruleset, name, side, hidden: false, initiative: null, tieBreak };
    return own.length ? own : Array.from({ length }, (_, turn) => ({ ...place, id: `${index}-${turn}` }));
  });
  return { id: "forecast", round: 0, turn: null, turns, progress: noProgress() };
}

/** Empties the places of those who are gone, as when an actor is deleted, so that the turn stays where it is. */
export const leavingOut = (
  combat: Tracker<RankedFighter>,
  ruleset: string,
  isGone: (ref: Ref) => boolean,
): Tracker<RankedFighter> => ({
  ...combat,
  turns: combat.turns.map((place) => ({ ...place, ruleset, ref: isGone(place.ref) ? "" : place.ref })),
});

/** An ambush is forecast as it would go once it is revealed. */
function revealing({ world, contenders }: Field): World {
  const refs = new Set(contenders.map(({ ref }) => ref));
  return {
    ...world,
    entities: copyEntities(world, (each) => (refs.has(each.ref) ? { ...each, hidden: false } : each)),
  };
}

/**
 * Finds the fight in a setup: among its combatants, or else among its tokens. A combat that has not started counts only
 * once it has two sides. Throws `Refused` if there is no fight, or too large a one.
 */
export function lineUp(setup: BattleSetup, tacticians: ReadonlyMap<string, Tactician>, profileOf: Profiles): Lineup {
  const combatants = new Set(setup.combat?.turns.map(({ ref }) => ref));
  const enlisted = fieldsOf(setup, combatants, tacticians, profileOf);
  const combat = setup.combat?.round || enlisted.some(isFight) ? setup.combat : null;
  const refs = combat ? combatants : new Set(Object.values(setup.tokens));
  const fields = combat ? enlisted : fieldsOf(setup, refs, tacticians, profileOf);
  const everyone = countAble(fields.flatMap(({ contenders }) => contenders));
  checkCount(everyone);

  const [field] = fields.filter(isFight).sort((a, b) => countAble(b.contenders) - countAble(a.contenders));
  if (!field) throw new Refused(whyNoFight(fields, refs, tacticians));
  const { ruleset, world, contenders } = field;
  return {
    ruleset,
    setup: {
      ...setup,
      worlds: { [ruleset]: revealing(field) },
      combat: combat
        ? leavingOut(combat, ruleset, (ref) => !world.entities.has(ref))
        : trackerFor(field, setup.combat?.turns),
    },
    source: combat ? (combat.round ? "running" : "combatants") : "tokens",
    // The players' side comes first.
    sides: sidesOf([...contenders.filter(({ kind }) => !kind), ...contenders]),
    contenders,
    leftOut: everyone - countAble(contenders),
  };
}
