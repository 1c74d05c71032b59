import { t } from "../foundry/i18n";
import { isInCombat } from "../rules/core/state";
import { HALVES_IN_A_TURN, halvesLeft, halvesOf, strideOf } from "../rules/junk/budget";
import type { Battle, Character } from "../rules/junk/state";

/** His half actions as pips. Off his turn, they show what his next one will have. Null outside a combat. */
export function turnView(world: Battle, character: Character) {
  if (!isInCombat(world, character.ref)) return null;
  const current = world.turn?.current === character.ref;
  const left = current ? halvesLeft(world, character) : halvesOf(world, character);
  const stride = current ? strideOf(world, character) : 0;
  return {
    current,
    left,
    pips: Array.from({ length: HALVES_IN_A_TURN }, (_, index) => index < left),
    label: t(current ? "Turn.left" : "Turn.waiting", { n: left }),
    stride: stride ? t("Turn.stride", { n: stride }) : "",
  };
}
