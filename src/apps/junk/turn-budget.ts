import { t } from "../../foundry/i18n";
import type { Ref } from "../../rules/core/state";
import { HALVES_IN_A_TURN, halvesLeft, halvesOf, strideOf } from "../../rules/junk/budget";
import { characterAt, type JunkWorld } from "../../rules/junk/state";
import type { TurnBudget } from "../rulesets";

/** A character's half actions: those left in the current turn, or else those that the next turn will have. */
export function halfActionsOf(world: JunkWorld, ref: Ref, isCurrent: boolean): TurnBudget | null {
  const character = characterAt(world, ref);
  if (!character) return null;
  const left = (isCurrent ? halvesLeft : halvesOf)(world, character);
  const squares = isCurrent ? strideOf(world, character) : 0;
  return {
    left,
    max: HALVES_IN_A_TURN,
    label: t(isCurrent ? "Turn.left" : "Turn.waiting", { n: left }),
    stride: squares ? t("Turn.stride", { n: squares }) : "",
  };
}
