import { t } from "../../foundry/i18n";
import { type Entity, isInCombat, type World } from "../../rules/core/state";
import * as horizon from "../../rules/horizon/budget";
import { metresPerSquare } from "../../rules/horizon/field";
import { personAt, type HorizonWorld } from "../../rules/horizon/state";
import * as junk from "../../rules/junk/budget";
import { type JunkWorld, characterAt } from "../../rules/junk/state";

const pips = (left: number, all: number): boolean[] => Array.from({ length: all }, (_, index) => index < left);

/** His half actions or action points as pips. Null outside a combat, and for what takes no actions. */
export function turnView(world: World, { ref }: Entity) {
  if (!isInCombat(world, ref)) return null;
  const current = world.turn?.current === ref;
  const person = personAt(world as HorizonWorld, ref);
  if (person) {
    const left = horizon.pointsLeft(world as HorizonWorld, person);
    const metres = horizon.strideOf(world as HorizonWorld, person) * metresPerSquare(world as HorizonWorld);
    const stride = metres && current ? t("Horizon.Sheet.stride", { n: metres }) : "";
    return { current, left, stride, pips: pips(left, horizon.AP.slow), label: t("Horizon.Sheet.points", { n: left }) };
  }
  const character = characterAt(world as JunkWorld, ref);
  if (!character) return null;
  // Off his turn, they show what his next one will have.
  const left = (current ? junk.halvesLeft : junk.halvesOf)(world as JunkWorld, character);
  const squares = current ? junk.strideOf(world as JunkWorld, character) : 0;
  const stride = squares ? t("Turn.stride", { n: squares }) : "";
  return {
    current,
    left,
    stride,
    pips: pips(left, junk.HALVES_IN_A_TURN),
    label: t(current ? "Turn.left" : "Turn.waiting", { n: left }),
  };
}
