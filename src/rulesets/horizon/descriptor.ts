import { HORIZON_MODELS } from "../../data/horizon/models";
import type { RulesetDescriptor } from "../descriptor";

export const HORIZON_DESCRIPTOR: RulesetDescriptor = {
  id: "horizon",
  models: HORIZON_MODELS,
  packs: {
    entries: [
      "horizon-weapons",
      "horizon-gear",
      "horizon-cover",
      "injuries",
      "npcs",
      "ships",
      "ship-gear",
      "horizon-vehicles",
      "workshops",
    ],
    cover: "horizon-cover",
    tables: "horizon-tables",
    starter: "crews",
  },
  load: async () => (await import("../../rules/horizon/ruleset")).HORIZON,
};
