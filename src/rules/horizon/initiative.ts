import type { Initiative } from "../core/initiative";
import { initiativeBonus } from "./person";
import type { HorizonEntity } from "./state";

export const HORIZON_INITIATIVE: Initiative<HorizonEntity> = {
  faces: 6,
  stat: "initiative",
  // A ship goes by its captain's orders, and a vehicle by its driver.
  bonusOf: (entity) => (entity.type === "person" ? initiativeBonus(entity) : null),
};
