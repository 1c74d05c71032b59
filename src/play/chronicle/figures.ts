import { actorSubtype } from "../../data/shared/subtypes";
import { keepsNumbersFromPlayers } from "../../foundry/settings";
import { hasStatus, liveEffects } from "../../rules/core/effects";
import type { Entity } from "../../rules/core/state";
import { descriptorOf, loadRuleset, rulesetOf } from "../../rulesets/registry";
import { type Figure, type Gauge, withoutNumbers } from "./record";

/** The field of an entity's state that holds each bar's lost points. */
export const lossFieldsOf = (actor: Actor.Implementation): [bar: string, field: string][] =>
  Object.entries(actorSubtype(actor.type)?.bars ?? {}).map(([bar, { lostIn }]) => [bar, lostIn]);

/** Cover, a merchant and the like have no state to tell. */
export const canFight = (actor: Actor.Implementation): boolean => {
  const subtype = actorSubtype(actor.type);
  return !!subtype && !subtype.isInert;
};

export const hasSecretNumbers = (actor: Actor.Implementation | null): boolean =>
  keepsNumbersFromPlayers() && !actor?.hasPlayerOwner;

/** The entity as every player may see it, wherever it stands. Its state need not be the actor's present one. */
export async function figureOf(entity: Entity, actor: Actor.Implementation): Promise<Figure> {
  const [rules, loot] = [await loadRuleset(rulesetOf(actor)), await descriptorOf(actor).inventory.loadLoot()];
  const { ref, name, side, state, tactics, area } = entity;
  const gauges = lossFieldsOf(actor).map(([bar, field]): [string, Gauge] => [
    bar,
    { lost: Number(state[field]), max: (Reflect.get(actor.system, bar) as Pick<Gauge, "max">).max },
  ]);
  const statuses = [...rules.derivedStatuses(entity), ...liveEffects(entity).map(({ status }) => status)];
  const isWrecked = !tactics && (hasStatus(entity, "dead") || gauges.some(([, { lost, max }]) => lost >= max));
  const figure: Figure = {
    ref,
    name,
    side: side === ref ? "" : side,
    craft: !tactics,
    gauges: Object.fromEntries(gauges),
    statuses: [...new Set(statuses.filter(Boolean))],
    out: loot.isFallen(entity) || isWrecked,
    area,
    aboard: typeof state.aboard === "string" ? state.aboard : "",
  };
  return hasSecretNumbers(actor) ? withoutNumbers(figure) : figure;
}
