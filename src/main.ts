import "../styles/main.scss";
import { api, rulesetMembers } from "./api/api";
import { registerActionBar } from "./apps/action-bar/register";
import { preloadForFirstClick } from "./apps/actions/preload";
import { markMapAfterStartUp } from "./apps/aiming/register";
import { registerAway } from "./apps/away/register";
import { registerBrowser } from "./apps/browser/register";
import { registerBuilder } from "./apps/builder/register";
import { registerCanvas } from "./apps/canvas/register";
import { drawCard } from "./apps/cards/draw";
import { announceQuestions } from "./apps/cards/questions";
import { showOddsAfterStartUp } from "./apps/cards/roll-prompts";
import { registerDiceSoNice } from "./apps/dice-so-nice/register";
import { openGuide } from "./apps/guides/open";
import { registerImport } from "./apps/horizon/import/register";
import { registerHotbar } from "./apps/hotbar/register";
import { keepKeysInControls } from "./apps/keyboard/controls";
import { keepFocus } from "./apps/keyboard/focus";
import { registerLinks } from "./apps/links/register";
import { registerParty } from "./apps/party/register";
import { registerPosts } from "./apps/post/register";
import { allApps } from "./apps/rulesets";
import { registerSelfCheck } from "./apps/self-check/register";
import { registerSheets } from "./apps/sheets/register";
import { hideUnplayedPacks } from "./apps/sidebar/unplayed-packs";
import { registerStatuses, toggleStatus } from "./apps/token-hud/statuses";
import { registerTrackerButtons } from "./apps/tracker/buttons";
import { registerTracker } from "./apps/tracker/tracker";
import { registerUpgrades, watchFormat } from "./apps/upgrade/register";
import { registerWelcome } from "./apps/welcome/greeting";
import { MESSAGE_MODELS, modelsOf } from "./data/shared/models";
import { actorSubtype } from "./data/shared/subtypes";
import { JunkHorizonActor } from "./documents/actor";
import { JunkHorizonMessage } from "./documents/chat-message";
import { JunkHorizonCombat } from "./documents/combat";
import { JunkHorizonCombatant } from "./documents/combatant";
import { JunkHorizonItem } from "./documents/item";
import { JunkHorizonToken } from "./documents/token";
import { registerSettings } from "./foundry/settings";
import { keepEffectsOnItems } from "./foundry/version";
import { allowsMove, watchDrags } from "./play/actions/drags";
import { watchChangesByHand } from "./play/by-hand/watching";
import { listenForSteps } from "./play/cards/relay";
import { registerChronicle } from "./play/chronicle/register";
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
  JunkHorizonToken.allowsMove = allowsMove;
  JunkHorizonMessage.drawCard = drawCard;
}

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();
  registerStatuses();
  registerSettings();
  registerChronicle();
  for (const apps of allApps()) apps.onInit?.();
  registerTracker();
  registerTrackerButtons();
  registerPosts();
  registerActionBar();
  registerCanvas();
  registerLinks();
  registerDiceSoNice();
  hideUnplayedPacks();
  const features = {
    ...registerBrowser(),
    ...registerBuilder(),
    ...registerParty(),
    ...registerAway(),
    ...registerWelcome(),
    ...registerHotbar(),
    ...registerImport(),
    openGuide,
    ...registerSelfCheck(),
    ...registerUpgrades(),
  };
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
  showOddsAfterStartUp();
  for (const apps of allApps()) apps.onReady?.();
  keepKeysInControls();
  keepFocus();
  preloadForFirstClick();
  markMapAfterStartUp();
});
