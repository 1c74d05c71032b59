// A card belongs to the round in which it was rolled. If it is applied or undone after that round has ended, the
// difference is carried into the record of that round and of every later one.
import type { Card } from "../../engine/cards/card";
import { refsOf } from "../../rules/core/changes";
import { completeEffect, type Effect } from "../../rules/core/effects";
import { type Area, movedTo } from "../../rules/core/geometry";
import { isSame } from "../../engine/canonical";
import { sum } from "../../rules/core/odds";
import type { Entity, Ref } from "../../rules/core/state";
import { loadRuleset, rulesetOf } from "../../rulesets/registry";
import { actorAt } from "../snapshot/actors";
import { figureOf, lossFieldsOf } from "./figures";
import { namedAmong } from "./named-effects";
import { observe } from "./observing";
import { type Chronicle, type Figure, healthOf, whenOf } from "./record";
import { store, storedBattle } from "./store";

/** The points of that field that the card has taken from the creature. Healing is negative. */
const lossBy = ({ reversals }: Pick<Card, "reversals">, ref: Ref, field: string): number =>
  -sum(
    reversals.map((each) =>
      each.kind === "count" && each.ref === ref && !each.item && each.field === field ? each.by : 0,
    ),
  );

/** What a card has done to a creature, as far as the chronicle tells of it. */
interface Trace {
  card: Card;
  given: Effect[];
  taken: Effect[];
  /** The statuses that follow from the creature's present numbers. */
  derived: string[];
}

async function traceOf(card: Card, ref: Ref): Promise<Trace> {
  const actor = actorAt(ref);
  const entity = actor?.toEntity();
  const own = card.reversals.filter((each) => each.ref === ref);
  // An effect that has run out since is known only to the card.
  const added = [...card.costs, ...card.changes].flatMap((each) => (each.kind === "add-effect" ? each.effect : []));
  const effects = [...added, ...(entity?.effects ?? [])];
  return {
    card,
    given: own.flatMap((each) => (each.kind === "remove-effect" && effects.find(({ id }) => id === each.id)) || []),
    taken: own.flatMap((each) => (each.kind === "add-effect" ? each.effect : [])),
    derived: entity ? (await loadRuleset(rulesetOf(actor))).derivedStatuses(entity) : [],
  };
}

const less = (all: string[], those: string[]): string[] => all.filter((each) => !those.includes(each));

const without = <Each extends { id: string }>(all: Each[], those: { id: string }[]): Each[] =>
  all.filter((each) => !those.some(({ id }) => id === each.id));

const statusesOf = (effects: Effect[]): string[] => effects.map(({ status }) => status).filter(Boolean);

/** The figure with the card's new effect in place of its old one. The rules then say again what follows from that. */
async function amended(figure: Figure, actor: Actor.Implementation, before: Trace, after: Trace): Promise<Figure> {
  const present = actor.toEntity();
  if (!present) return figure;
  const rules = await loadRuleset(rulesetOf(actor));
  const stateWith = (change: (field: string) => number): Entity["state"] => ({
    ...present.state,
    ...Object.fromEntries(
      lossFieldsOf(actor).map(([bar, field]) => [field, Math.max(0, (figure.gauges[bar]?.lost ?? 0) + change(field))]),
    ),
  });
  const wasDerived = [
    ...rules.derivedStatuses({ ...present, state: stateWith(() => 0), effects: [] }),
    ...before.derived,
  ];
  const ended = [...without(before.given, after.given), ...without(after.taken, before.taken)];
  const begun = [...without(after.given, before.given), ...without(before.taken, after.taken)];
  const gone = [...wasDerived, ...statusesOf(ended)];
  const come = [...statusesOf(begun), ...less(after.derived, before.derived)];
  const effects = [...less(figure.statuses, gone), ...come].map((status) =>
    completeEffect(status, { key: status, label: "", status }),
  );
  const state = stateWith((field) => lossBy(after.card, figure.ref, field) - lossBy(before.card, figure.ref, field));
  const { gauges, statuses, out } = await figureOf({ ...present, state, effects }, actor);
  const named = [...without(figure.effects ?? [], [...ended, ...begun]), ...namedAmong(begun, figure.ref)];
  return { ...figure, gauges, statuses, effects: named, out };
}

/** Where the step has left the creature, if it has moved it. */
function movedBy(before: Card, after: Card, ref: Ref, from: Area): Area {
  const [was, is] = [before, after].map(({ reversals }) =>
    reversals.find((each) => each.kind === "move" && each.ref === ref),
  );
  const move = is
    ? [...after.costs, ...after.changes].findLast((each) => each.kind === "move" && each.ref === ref)
    : was;
  return move?.kind === "move" && !isSame(was, is) ? movedTo(from, move.to) : from;
}

async function amend(battle: Chronicle, round: number, ref: Ref, before: Trace, after: Trace): Promise<void> {
  const actor = actorAt(ref);
  let stood: Area | null | undefined;
  for (const moment of battle.moments.filter((each) => each.round >= round)) {
    const figure = moment.figures.find((each) => each.ref === ref);
    if (!actor || !figure) continue;
    // With no numbers on record to correct, the creature is read anew.
    const read = healthOf(figure).max
      ? await amended(figure, actor, before, after)
      : (await observe({ ...battle, fighters: [ref] }, moment.round)).figures.find((each) => each.ref === ref);
    const { gauges, statuses, effects = [], out } = read ?? figure;
    stood ??= figure.area;
    const area = stood && isSame(stood, figure.area) ? movedBy(before.card, after.card, ref, stood) : figure.area;
    moment.figures = moment.figures.map((each) =>
      each === figure ? { ...figure, gauges, statuses, effects, out, area } : each,
    );
  }
}

/** Call it before the step that turns the one card into the other is written, and call its result afterwards. */
export async function prepareAmendment(before: Card, after: Card): Promise<() => Promise<void>> {
  const { battle: id, round } = whenOf(before);
  const traces = new Map<Ref, Trace>();
  for (const ref of refsOf([...before.reversals, ...after.reversals])) traces.set(ref, await traceOf(before, ref));
  return async () => {
    const battle = storedBattle(id);
    if (!battle) return;
    for (const [ref, trace] of traces) await amend(battle, round, ref, trace, await traceOf(after, ref));
    // The step is made, so a record that can't be stored must not report it as failed.
    await store(battle).catch(console.error);
  };
}
