import { entityOf } from "../../data/shared/entity-cache";
import { doneInOf, goesBySides } from "../../data/shared/sides";
import { rankOf } from "../../documents/combat";
import type { RankedFighter } from "../../engine/memory/setup";
import { NEUTRAL } from "../../engine/turns/side-order";
import type { Tracker } from "../../engine/turns/tracker";
import { takesTurnsBySides } from "../../foundry/settings";
import { descriptorOf, rulesetOf } from "../../rulesets/registry";
import { progressOf } from "../snapshot/place";

/** The side that the rules give it. Whoever has none, or is a side by itself, is neutral. */
function sideOf({ actor, token }: Combatant.Implementation): string {
  const entity = actor && entityOf(actor);
  if (!entity?.side) return NEUTRAL;
  const side = (token && descriptorOf(actor).snapshot.sideOf?.(token, entity)) ?? entity.side;
  return side === entity.ref ? NEUTRAL : side;
}

/** A Combat document as the engine's plain data. */
export function trackerOf(combat: Combat): Tracker<RankedFighter> {
  const needsSides = takesTurnsBySides(combat) || goesBySides(combat);
  return {
    id: combat.id ?? "",
    round: combat.started ? combat.round : 0,
    turn: combat.turn,
    turns: combat.turns.map((combatant) => {
      const { actor, hidden, isDefeated, token } = combatant;
      return {
        ...rankOf(combatant),
        ref: actor?.uuid ?? "",
        ruleset: rulesetOf(actor),
        hidden: hidden || !!token?.hidden,
        defeated: isDefeated,
        ...(needsSides && { side: sideOf(combatant), doneIn: doneInOf(actor) }),
      };
    }),
    progress: progressOf(combat),
  };
}
