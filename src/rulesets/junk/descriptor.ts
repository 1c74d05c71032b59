import { JUNK_API } from "../../api/junk/members";
import { JUNK_APPS } from "../../apps/junk/apps";
import { CharacterData } from "../../data/junk/character";
import { EnemyData } from "../../data/junk/enemy";
import { JUNK_MODELS } from "../../data/junk/models";
import { junkRollData } from "../../data/junk/roll-data";
import { JUNK_ACTORS } from "../../data/junk/subtypes";
import { startingRounds } from "../../data/junk/weapon";
import { JUNK_DICE } from "../../dice/junk/rolls";
import { registerJunkSettings } from "../../foundry/junk/settings";
import { JUNK_DRAGS } from "../../play/junk/drags";
import { JUNK_INVENTORY } from "../../play/junk/inventory";
import { JUNK_SNAPSHOT } from "../../play/junk/snapshot";
import { JUNK_INITIATIVE } from "../../rules/junk/initiative";
import { JUNK_OPTIONS } from "../../rules/junk/options";
import { JUNK_POINTERS } from "../../rules/junk/pointers";
import type { RulesetDescriptor } from "../descriptor";

export const JUNK_DESCRIPTOR: RulesetDescriptor = {
  id: "junk",
  models: JUNK_MODELS,
  actorSubtypes: JUNK_ACTORS,
  separateItems: ["weapon"],
  startingItemData: startingRounds,
  rollData: junkRollData,
  vehicleOf: ({ model }) => (model instanceof CharacterData ? model.aboard : ""),
  packs: {
    entries: ["classes", "weapons", "gear", "abilities", "powers", "cover", "vehicles", "bestiary"],
    cover: "cover",
    tables: "tables",
    starter: "squads",
  },
  registerSettings: registerJunkSettings,
  snapshot: JUNK_SNAPSHOT,
  drags: JUNK_DRAGS,
  inventory: JUNK_INVENTORY,
  dice: JUNK_DICE,
  options: JUNK_OPTIONS,
  api: JUNK_API,
  pointers: JUNK_POINTERS,
  initiative: JUNK_INITIATIVE,
  tieBreakOf: ({ model }) => (model instanceof CharacterData ? model.stats.combat : 0),
  turnsOf: ({ model }) => (model instanceof EnemyData ? model.turns : 1),
  apps: JUNK_APPS,
  load: async () => (await import("../../rules/junk/ruleset")).JUNK,
  loadTactician: async () => (await import("../../autopilot/junk/tactician")).JUNK_TACTICIAN,
  loadStanding: async () => (await import("../../rules/junk/standing")).JUNK_STANDING,
};
