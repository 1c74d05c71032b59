import { HORIZON_API } from "../../api/horizon/members";
import { HORIZON_APPS } from "../../apps/horizon/apps";
import { HORIZON_MODELS } from "../../data/horizon/models";
import { PersonData } from "../../data/horizon/person";
import { horizonRollData } from "../../data/horizon/roll-data";
import { HORIZON_ACTORS } from "../../data/horizon/subtypes";
import { HORIZON_DICE } from "../../dice/horizon/rolls";
import { playersSeeDarkness, registerHorizonSettings } from "../../foundry/horizon/settings";
import { injuryRows } from "../../play/horizon/catalogue";
import { HORIZON_DRAGS } from "../../play/horizon/drags";
import { HORIZON_INVENTORY } from "../../play/horizon/inventory";
import { HORIZON_SNAPSHOT } from "../../play/horizon/snapshot";
import { HORIZON_INITIATIVE } from "../../rules/horizon/initiative";
import { INJURIES } from "../../rules/horizon/effects";
import { HORIZON_OPTIONS } from "../../rules/horizon/options";
import { HORIZON_POINTERS } from "../../rules/horizon/pointers";
import type { RulesetDescriptor } from "../descriptor";

export const HORIZON_DESCRIPTOR: RulesetDescriptor = {
  id: "horizon",
  models: HORIZON_MODELS,
  actorSubtypes: HORIZON_ACTORS,
  separateItems: ["arms", "armor", "shipWeapon", "module"],
  rollData: horizonRollData,
  vehicleOf: ({ model }) => (model instanceof PersonData ? model.aboard : ""),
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
  itemTables: new Map([[INJURIES, injuryRows]]),
  registerSettings: registerHorizonSettings,
  snapshot: HORIZON_SNAPSHOT,
  drags: HORIZON_DRAGS,
  inventory: HORIZON_INVENTORY,
  dice: HORIZON_DICE,
  options: HORIZON_OPTIONS,
  api: HORIZON_API,
  // What the GM spends Darkness on is secret, unless it hits a player's actor.
  isForGMOnly: (action, target) => action === "darkness" && !playersSeeDarkness() && !target?.hasPlayerOwner,
  pointers: HORIZON_POINTERS,
  initiative: HORIZON_INITIATIVE,
  apps: HORIZON_APPS,
  load: async () => (await import("../../rules/horizon/ruleset")).HORIZON,
  loadTactician: async () => (await import("../../autopilot/horizon/tactician")).HORIZON_TACTICIAN,
  loadStanding: async () => (await import("../../rules/horizon/standing")).HORIZON_STANDING,
};
