import { granted, rulesFor, rulesOfKind } from "../../conditions/active-rules";
import { fixedPart, readFormula, type Variables } from "../../core/formula";
import { betterOfTwo, expectation, sum, sumOfDice } from "../../core/odds";
import type { Term } from "../../core/outcome";
import { say } from "../../core/text";
import { absorbedBy, chanceToStrike, type Cover } from "../cover";
import { hasTrait } from "../hands";
import { type Rolled, rollFormula } from "../harm";
import type { Body, Character, JunkRun, JunkWorld, Weapon } from "../state";
import { currentStat, statLabel, variablesOf } from "../stats";

/** A weapon held by a spectral hand is swung with Presence. */
export const isTelekinetic = (wielder: Character, weapon: Weapon): boolean =>
  weapon.kind === "melee" && !hasTrait(weapon, "natural") && !!granted(wielder, "spectral-hand");

function damageValues(world: JunkWorld, wielder: Character, weapon: Weapon): Variables {
  const values = variablesOf(world, wielder);
  return isTelekinetic(wielder, weapon) ? { ...values, C: values.P } : values;
}

export function rollDamage(run: JunkRun, wielder: Character, weapon: Weapon): Promise<Rolled> {
  return rollFormula(run, "damage", readFormula(weapon.damage), damageValues(run.world, wielder, weapon), {
    tearing: hasTrait(weapon, "tearing"),
    constant: say("Term.weapon"),
    labels: isTelekinetic(wielder, weapon) ? { C: statLabel("presence", wielder.side) } : {},
  });
}

/** What is subtracted from each hit after cover: the victim's Endurance, unless it is pierced, and any shields. */
export function reductions(world: JunkWorld, attacker: Character | undefined, victim: Body, tags: string[]): Term[] {
  const pierce = attacker && rulesFor(world, attacker, ["pierce"], { tags, others: [victim.ref] })[0];
  const endurance = victim.type === "vehicle" ? victim.endurance : currentStat(victim, "endurance");
  const first = pierce
    ? { label: say("Term.pierced", { cause: pierce.label }), value: 0 }
    : { label: statLabel("endurance"), value: -endurance + 0 };
  const shields = rulesOfKind(world, victim, "soak").map(({ label, value }) => ({ label, value: -value }));
  return tags.includes("unreduced") ? shields : [first, ...shields];
}

/** What multiplies each hit. `margin` counts only for a called shot. */
export function factors(world: JunkWorld, attacker: Character, tags: string[], margin: number): Term[] {
  const called = tags.includes("called-shot")
    ? [{ label: say("Rider.called-shot.name"), times: 1 + Math.floor(margin / 2) }]
    : [];
  const multipliers = rulesFor(world, attacker, ["multiply"], { tags, others: [] });
  return [...called, ...multipliers.map(({ label, value }) => ({ label, times: value }))].filter(
    ({ times }) => times !== 1,
  );
}

export const netOf = (terms: Term[]): number => sum(terms.map(({ value = 0 }) => value));
export const productOf = (terms: Term[]): number => terms.reduce((product, { times = 1 }) => product * times, 1);

/**
 * Gives the mean wounds of one hit before it is multiplied, with the cover as it stands now. The weapon's dice are
 * worked out once, however many victims are asked about.
 */
export function meanHits(
  world: JunkWorld,
  attacker: Character,
  weapon: Weapon,
  tags: string[],
): (victim: Body | undefined, cover: Cover | undefined) => number {
  const formula = readFormula(weapon.damage);
  const dice = sumOfDice(formula.dice);
  const chances = hasTrait(weapon, "tearing") ? betterOfTwo(dice) : dice;
  const bonus = fixedPart(formula, damageValues(world, attacker, weapon));
  return (victim, cover) => {
    const reduction = victim ? netOf(reductions(world, attacker, victim, tags)) : 0;
    const struck = cover ? chanceToStrike(cover) : 0;
    return expectation(chances, (total) => {
      const damage = total + bonus;
      const absorbed = cover ? absorbedBy(cover, damage) : 0;
      return struck * Math.max(0, damage - absorbed + reduction) + (1 - struck) * Math.max(0, damage + reduction);
    });
  };
}
