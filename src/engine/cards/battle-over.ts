import type { Card } from "./card";
import { phaseOf } from "./phase";

/** Whether `later` is an End battle that still stands, on the scene of `card`. */
export const endsBattleOf = (card: Readonly<Card>, later: Readonly<Card>): boolean =>
  card.action !== "end-battle" &&
  later.action === "end-battle" &&
  phaseOf(later) !== "undone" &&
  later.scene === card.scene;
