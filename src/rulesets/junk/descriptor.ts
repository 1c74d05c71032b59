import { JUNK_MODELS } from "../../data/junk/models";
import type { RulesetDescriptor } from "../descriptor";

export const JUNK_DESCRIPTOR: RulesetDescriptor = {
  id: "junk",
  models: JUNK_MODELS,
  packs: {
    entries: ["classes", "weapons", "gear", "abilities", "powers", "cover", "vehicles"],
    cover: "cover",
    tables: "tables",
    starter: "squads",
  },
  load: async () => (await import("../../rules/junk/ruleset")).JUNK,
};
