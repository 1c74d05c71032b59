import { HORIZON_MODELS } from "../../data/horizon/models";
import { PoolRoll } from "../../dice/horizon/rolls";
import { sixesAmong } from "../../rules/horizon/odds";
import { SKILL_IDS } from "../../rules/horizon/state";
import type { RulesetApps } from "../rulesets";
import { CrewSheet } from "./crew-sheet";
import { showDarkness } from "./darkness-panel";
import { inflictInjury, isInjuryFor } from "./injuries";
import { EntrySheet } from "./items/item-sheet";
import { registerNumberMenus } from "./number-tables";
import { NpcSheet, PersonSheet } from "./person-sheet";
import { ShipSheet } from "./ships/ship-sheet";
import { TransportSheet } from "./ships/transport-sheet";
import { MerchantSheet } from "./trade/merchant-sheet";
import { actionPointsOf } from "./turn-budget";

export const HORIZON_APPS: RulesetApps = {
  icon: "action/explorer",
  creatures: ["explorer", "npc"],
  sheets: {
    Actor: [
      [PersonSheet, ["explorer"]],
      [NpcSheet, ["npc"]],
      [CrewSheet, ["crew"]],
      [ShipSheet, ["ship"]],
      [TransportSheet, ["transport"]],
      [MerchantSheet, ["merchant"]],
    ],
    Item: [[EntrySheet, Object.keys(HORIZON_MODELS.Item)]],
  },
  check: { action: "roll", option: "skill", ids: SKILL_IDS, prefix: "Skill", die: "dice-six" },
  phrases: {
    aboutAction: (id) => `Horizon.Does.${id}`,
    rules: [
      [/^(Horizon\.Maneuver\.[\w-]+)\.name$/, "$1.text"],
      [/^(Horizon|Ship)\.(Trait|Spend)\.([\w-]+)$/, "$1.$2Text.$3"],
    ],
    addend: "Horizon.part",
  },
  turns: { budgetOf: actionPointsOf, paysForReactions: true },
  dialog: { situational: ["band", "parts"], dependents: { option: ["parts"] }, unrestricted: ["riders"] },
  cards: {
    prompts: { parry: "blocking", spend: "spending", requested: "roll" },
    loadSpending: async () => (await import("./sixes")).SIXES,
    // A prayer keeps the sixes.
    partialReroll: { isMade: (roll) => roll instanceof PoolRoll && roll.prayed, countKept: sixesAmong },
  },
  links: { amounts: { stress: "brain" }, conditions: [] },
  inflicted: { includes: isInjuryFor, inflict: inflictInjury },
  onInit: registerNumberMenus,
  onReady: showDarkness,
  loadBar: async () => (await import("./bar")).HORIZON_BAR,
  loadBrowser: async () => (await import("./browser/browser")).HORIZON_BROWSER,
  loadBuilder: async () => (await import("./builder/builder")).HORIZON_BUILDER,
  loadParty: async () => (await import("./party")).HORIZON_PARTY,
  loadSheetPost: async () => (await import("./sheet-post")).horizonOutline,
  loadStarter: async () => (await import("./starter")).HORIZON_STARTER,
  loadChecks: async () => (await import("../self-check/horizon/checks")).HORIZON_CHECKS,
};
