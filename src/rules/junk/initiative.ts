import type { Initiative } from "../core/initiative";
import type { JunkEntity } from "./state";
import { currentStat } from "./stats";

export const JUNK_INITIATIVE: Initiative<JunkEntity> = {
  faces: 10,
  stat: "combat",
  bonusOf: (entity) => (entity.type === "character" ? currentStat(entity, "combat") : 0),
};
