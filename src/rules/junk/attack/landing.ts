import { forbidding, rulesFor } from "../../conditions/active-rules";
import { countEffect } from "../../core/changes";
import { causedBy, hasStatus } from "../../core/effects";
import { measure } from "../../core/map";
import { sum } from "../../core/odds";
import type { Term } from "../../core/outcome";
import { definePrompt } from "../../core/prompts";
import { defineReckoning } from "../../core/reckonings";
import { rule } from "../../core/rule";
import { Refused } from "../../core/ruleset";
import { areAllies, type Ref } from "../../core/state";
import { say } from "../../core/text";
import { partLabel } from "../body-parts";
import { type Rolled, wound } from "../harm";
import { type Character, characterAt, charactersOf, type JunkEntity, type JunkRun, type JunkWorld } from "../state";
import { canFight, isAlive, statLabel } from "../stats";
import { plainInvocation } from "../talents/invocation";
import { askToResist } from "../talents/resistance";
import { type RiderResult, ridersOf, rollRider } from "../talents/riders";
import { step } from "../talents/vocabulary";
import { netOf, productOf, reductions } from "./damage";
import { deliverHitSteps } from "./hit-steps";
import type { Blow, Hit } from "./hits";

type Dealt = Pick<Blow, "attacker" | "bond">;

function reductionsFor(world: JunkWorld, blow: Dealt, victim: JunkEntity, hit: Hit): Term[] {
  const bond = victim.effects.find(({ id }) => id === blow.bond)?.bond;
  if (bond) return [{ label: statLabel("endurance"), value: -bond.endurance }];
  if (victim.type !== "cover") return reductions(world, characterAt(world, blow.attacker), victim, hit.tags);
  // Cover loses only what it could have absorbed, unless it is rammed.
  const beyond = hit.tags.includes("unreduced") ? 0 : hit.total - victim.state.rating;
  return beyond > 0 ? [{ label: say("Term.passesThrough"), value: -beyond }] : [];
}

/** The wounds that a hit deals. `raw` is the damage before it is floored at 0 and multiplied. */
export function woundsFrom(world: JunkWorld, blow: Dealt, victim: JunkEntity, hit: Hit): Rolled & { raw: number } {
  const taken = reductionsFor(world, blow, victim, hit);
  const raw = hit.total + netOf(taken);
  const floor = raw < 0 ? [{ label: say("Term.floor"), value: -raw }] : [];
  return {
    terms: [...hit.terms, ...taken, ...floor, ...hit.factors],
    total: Math.max(0, raw) * productOf(hit.factors),
    raw,
  };
}

function hackAtBond(run: JunkRun, blow: Blow, victim: JunkEntity): void {
  const effect = victim.effects.find(({ id }) => id === blow.bond);
  for (const hit of effect ? blow.hits : []) {
    const { terms, total } = woundsFrom(run.world, blow, victim, hit);
    run.show({
      text: say("Line.bond", { name: victim.name }),
      terms,
      total,
      verdict: say("Verdict.damage", { n: total }),
      tone: "",
    });
    if (effect) run.change(countEffect(victim, effect, "wear", total));
  }
}

function trip(run: JunkRun, attacker: Character | undefined, victim: Character): void {
  const draft = {
    key: "trip",
    label: say("Rider.trip.name"),
    icon: "action/trip",
    stacks: true,
    ...causedBy(attacker),
  };
  run.showEffect(victim, run.addEffect(victim, { ...draft, until: "treated", rules: [rule("stat", -1, "endurance")] }));
}

function setAlight(run: JunkRun, blow: Blow, victim: Character): void {
  const burn = step({ kind: "condition", scope: "burning", until: "battle" });
  const invocation = plainInvocation("burning", say("Trait.fire.name"), "status/burning", blow.attacker, [burn]);
  askToResist(run, victim, { stat: "endurance", bonus: 0, tags: [], invocation });
}

/** One hit as it meets its victim's Endurance and shields. `extras` are what riders add to it. */
export interface Landing {
  attacker: Ref;
  victim: Ref;
  hit: Hit;
  extras: Rolled[];
  part?: string;
}

export const LANDING = defineReckoning<Landing>("hit");

export function landHit(run: JunkRun, victim: JunkEntity, { attacker, hit, extras, part }: Landing): void {
  const { terms, total } = woundsFrom(run.world, { attacker, bond: "" }, victim, hit);
  const loss = {
    terms: [...terms, ...extras.flatMap((extra) => extra.terms)],
    total: total + sum(extras.map((extra) => extra.total)),
  };
  const text = part
    ? say("Line.hitIn", { name: victim.name, part: partLabel(part) })
    : say("Line.hit", { name: victim.name, weapon: hit.weapon });
  wound(run, victim, text, loss, part);
}

async function landBlow(run: JunkRun, blow: Blow): Promise<void> {
  const victim = run.world.entities.get(blow.victim);
  const attacker = characterAt(run.world, blow.attacker);
  if (!victim || !blow.hits.length) return;
  if (blow.bond) {
    hackAtBond(run, blow, victim);
    return;
  }

  const losses = blow.hits.map((hit) => woundsFrom(run.world, blow, victim, hit));
  const part = victim.type === "character" ? (blow.part ?? "") : "";
  const riders: RiderResult[] = [];
  for (const rider of attacker ? ridersOf(attacker).filter(({ id }) => blow.riders.includes(id)) : []) {
    const felt = rider.use.requires !== "felt" || losses.some(({ raw }) => raw >= 0);
    if (attacker && felt) riders.push(await rollRider(run, attacker, rider, victim));
    else run.note(say("Line.riderWasted", { what: rider.label }));
  }
  for (const [index, hit] of blow.hits.entries()) {
    const extras = index === 0 ? riders.map(({ extra }) => extra) : [];
    const landing: Landing = { attacker: blow.attacker, victim: victim.ref, hit, extras, part };
    LANDING.record(run, landing, () => landHit(run, victim, landing));
  }
  for (const { follow } of riders) await follow();
  if (attacker) await deliverHitSteps(run, attacker, victim, blow.hits);
  if (victim.type !== "character") return;
  if (blow.trip) trip(run, attacker, victim);
  const fiery = blow.hits.some(({ tags }) => tags.includes("fire"));
  if (fiery && isAlive(victim) && !hasStatus(victim, "burning")) setAlight(run, blow, victim);
}

const canReact = (world: JunkWorld, character: Character): boolean =>
  canFight(character) && !forbidding(world, character, "reaction");

/** The rule that lets the protector take hits for that friend. Its value is the reach. */
export const protectionOf = (world: JunkWorld, protector: Character, { faction, ref }: Character) =>
  rulesFor(world, protector, ["protect"], { tags: [faction], others: [ref] })[0];

function protectorsOf(world: JunkWorld, victim: Character, attacker: string): Character[] {
  return charactersOf(world).filter((other) => {
    if (other === victim || other.ref === attacker || !areAllies(other, victim)) return false;
    const reach = protectionOf(world, other, victim);
    if (!reach || !canReact(world, other)) return false;
    // With no map, any protector is assumed to be near. One who is off the map can't guard a victim who is on it.
    return (measure(world, other.area, victim.area) ?? (victim.area ? Infinity : 0)) <= reach.value;
  });
}

/** Offers a protector the hits of a blow to take. */
export const PROTECT = definePrompt<Blow>("protect");

/** Lands the blow. If an ally can take hits for the victim, asks that protector first. */
export async function dealBlow(run: JunkRun, blow: Blow): Promise<void> {
  const { world } = run;
  const victim = characterAt(world, blow.victim);
  const protectors = victim && blow.hits.length && !blow.bond ? protectorsOf(world, victim, blow.attacker) : [];
  if (!victim || !protectors.length) return landBlow(run, blow);
  const group = run.chance.newId();
  for (const protector of protectors) {
    const choices = blow.hits.map((hit) =>
      say("Prompt.hit", {
        victim: victim.name,
        theirs: woundsFrom(world, blow, victim, hit).total,
        protector: protector.name,
        own: woundsFrom(world, blow, protector, hit).total,
      }),
    );
    const text = say("Prompt.protect", { name: protector.name, victim: victim.name });
    PROTECT.ask(run, { who: protector.ref, group, text, choices, data: blow });
  }
}

/** The protector takes the hits with these indexes. A trip or a rider goes with the first hit. */
export async function shareBlow(
  run: JunkRun,
  blow: Blow,
  protector: Character | undefined,
  taken: number[],
): Promise<void> {
  if (!protector || !taken.length) return landBlow(run, blow);
  if (!canReact(run.world, protector)) throw new Refused(say("Refusal.cannotReact", { name: protector.name }));
  run.note(say("Line.protects", { name: protector.name, n: taken.length }), "good");
  run.exerted.add(protector.ref);
  for (const isProtectors of [false, true]) {
    const hits = blow.hits.filter((_, index) => taken.includes(index) === isProtectors);
    const extras = taken.includes(0) === isProtectors ? {} : { trip: false, riders: [] };
    await landBlow(run, { ...blow, ...extras, hits, victim: isProtectors ? protector.ref : blow.victim });
  }
}
