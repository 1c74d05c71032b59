import "../styles/main.scss";
import { api, rulesetMembers } from "./api/api";
import { preloadForFirstClick } from "./apps/actions/preload";
import { registerBrowser } from "./apps/browser/register";
import { drawCard } from "./apps/cards/draw";
import { announceQuestions } from "./apps/cards/questions";
import { showDarkness } from "./apps/horizon/darkness-panel";
import { NpcSheet, PersonSheet } from "./apps/horizon/person-sheet";
import { registerShips } from "./apps/horizon/ships/register";
import { ShipSheet } from "./apps/horizon/ships/ship-sheet";
import { TransportSheet } from "./apps/horizon/ships/transport-sheet";
import { CharacterSheet } from "./apps/junk/character-sheet";
import { ThingSheet } from "./apps/junk/thing-sheet";
import { keepKeysInControls } from "./apps/keyboard/controls";
import { keepFocus } from "./apps/keyboard/focus";
import { registerSelfCheck } from "./apps/self-check/register";
import { EntrySheet } from "./apps/sheets/item-sheet";
import { hideUnplayedPacks } from "./apps/sidebar/unplayed-packs";
import { registerStatuses, toggleStatus } from "./apps/token-hud/statuses";
import { showTurns } from "./apps/tracker/tracker";
import { registerUpgrades, watchFormat } from "./apps/upgrade/register";
import { registerLearning } from "./apps/welcome/register";
import { MESSAGE_MODELS, modelsOf } from "./data/shared/models";
import { actorSubtype } from "./data/shared/subtypes";
import { JunkHorizonActor } from "./documents/actor";
import { JunkHorizonMessage } from "./documents/chat-message";
import { JunkHorizonCombat } from "./documents/combat";
import { JunkHorizonCombatant } from "./documents/combatant";
import { JunkHorizonItem } from "./documents/item";
import { JunkHorizonToken } from "./documents/token";
import { registerSettings } from "./foundry/settings";
import { SYSTEM_ID } from "./foundry/system";
import { keepEffectsOnItems } from "./foundry/version";
import { watchDrags } from "./play/actions/drags";
import { watchChangesByHand } from "./play/by-hand/watching";
import { listenForSteps } from "./play/cards/relay";
import { watchJobs } from "./play/inventory/left-jobs";
import { watchCombats } from "./play/turns/combat";
import { HORIZON_DESCRIPTOR } from "./rulesets/horizon/descriptor";
import { JUNK_DESCRIPTOR } from "./rulesets/junk/descriptor";
import { allDescriptors, registerRuleset } from "./rulesets/registry";

registerRuleset(JUNK_DESCRIPTOR);
registerRuleset(HORIZON_DESCRIPTOR);

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: JunkHorizonActor });
  Object.assign(CONFIG.Item, { documentClass: JunkHorizonItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: JunkHorizonMessage });
  Object.assign(CONFIG.Token, { documentClass: JunkHorizonToken });
  Object.assign(CONFIG.Combat, { documentClass: JunkHorizonCombat });
  Object.assign(CONFIG.Combatant, { documentClass: JunkHorizonCombatant });
  Object.assign(CONFIG.Actor.dataModels, modelsOf("Actor"));
  Object.assign(CONFIG.Item.dataModels, modelsOf("Item"));
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    Object.keys(modelsOf("Actor")).map((type) => [
      type,
      { bar: Object.keys(actorSubtype(type)?.bars ?? {}), value: [] },
    ]),
  );
  keepEffectsOnItems();
  for (const { dice } of allDescriptors()) CONFIG.Dice.rolls.push(...Object.values(dice.classes));
  JunkHorizonActor.onToggleStatus = toggleStatus;
  JunkHorizonItem.reviewEdit = async (...args) => (await import("./play/inventory/editing")).reviewEdit(...args);
  JunkHorizonMessage.drawCard = drawCard;
}

function registerSheets(): void {
  const sheets = [
    [Actor, CharacterSheet, ["character"]],
    [Actor, PersonSheet, ["explorer"]],
    [Actor, NpcSheet, ["npc"]],
    [Actor, ShipSheet, ["ship"]],
    [Actor, TransportSheet, ["transport"]],
    [Actor, ThingSheet, ["vehicle", "cover"]],
    [Item, EntrySheet, Object.keys(modelsOf("Item"))],
  ] as const;
  for (const [document, sheet, types] of sheets) {
    const options = { types: [...types], makeDefault: true, label: "JH.Sheet.label" };
    foundry.applications.apps.DocumentSheetConfig.registerSheet(document, SYSTEM_ID, sheet as never, options);
  }
}

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();
  registerStatuses();
  registerSettings();
  registerShips();
  showTurns();
  hideUnplayedPacks();
  const features = { ...registerBrowser(), ...registerLearning(), ...registerSelfCheck(), ...registerUpgrades() };
  Object.assign(game.system, { api: { ...api, ...rulesetMembers(), ...features } });
});

Hooks.once("ready", () => {
  watchFormat();
  listenForSteps();
  watchJobs();
  watchDrags();
  watchCombats();
  watchChangesByHand();
  announceQuestions();
  showDarkness();
  keepKeysInControls();
  keepFocus();
  preloadForFirstClick();
});
