import { CharacterData } from "../../data/junk/character";
import { JUNK_MODELS } from "../../data/junk/models";
import { STATS } from "../../rules/junk/state";
import type { RulesetApps } from "../rulesets";
import { CharacterSheet } from "./character-sheet";
import { EnemySheet } from "./enemy-sheet";
import { EntrySheet } from "./items/item-sheet";
import { offersLuck } from "./luck";
import { ThingSheet } from "./thing-sheet";
import { halfActionsOf } from "./turn-budget";

export const JUNK_APPS: RulesetApps = {
  icon: "action/check",
  creatures: ["character", "enemy"],
  sheets: {
    Actor: [
      [CharacterSheet, ["character"]],
      [EnemySheet, ["enemy"]],
      [ThingSheet, ["vehicle", "cover"]],
    ],
    Item: [[EntrySheet, Object.keys(JUNK_MODELS.Item)]],
  },
  check: { action: "check", option: "stat", ids: STATS, prefix: "Stat", die: "dice-d20" },
  phrases: {
    aboutAction: (id) => `Action.${id}.text`,
    rules: [[/^(Maneuver|Rider|Trait)\.([\w-]+)\.name$/, "$1.$2.text"]],
  },
  turns: { budgetOf: halfActionsOf, paysForReactions: false },
  dialog: {
    situational: ["in-melee", "into-melee", "body-part"],
    dependents: { cover: ["share"] },
    unrestricted: [],
  },
  cards: { prompts: { resist: "roll", requested: "roll" }, offersReroll: offersLuck },
  links: { amounts: {}, conditions: ["burning"] },
  accentOf: ({ model }) => (model instanceof CharacterData ? model.faction : undefined),
  loadBar: async () => (await import("./bar")).JUNK_BAR,
  loadBrowser: async () => (await import("./browser/browser")).JUNK_BROWSER,
  loadBuilder: async () => (await import("./builder/builder")).JUNK_BUILDER,
  loadParty: async () => (await import("./party")).JUNK_PARTY,
  loadSheetPost: async () => (await import("./sheet-post")).junkOutline,
  loadStarter: async () => (await import("./starter")).JUNK_STARTER,
  loadChecks: async () => (await import("../self-check/junk/checks")).JUNK_CHECKS,
};
