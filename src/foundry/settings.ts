import { allDescriptors, rulesetIds } from "../rulesets/registry";
import { flagsOf, SYSTEM_ID } from "./system";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.ruleset": string;
    "junk-horizon.turnOrder": string;
    "junk-horizon.autoApply": boolean;
    "junk-horizon.playersOverride": boolean;
    "junk-horizon.edgeStep": number;
    "junk-horizon.hideNumbers": boolean;
    "junk-horizon.actionBar": boolean;
    "junk-horizon.barSwitches": unknown[];
    "junk-horizon.darknessLedger": object[];
    "junk-horizon.seals": Record<string, string>;
    "junk-horizon.dataFormat": number;
    "junk-horizon.upgraded": string[];
  }
}

/** The value of the `ruleset` setting that hides no ruleset. */
const EVERY_RULESET = "both";

/** The options of a world setting that is listed in the settings window. */
export const listedSetting = (key: string) =>
  ({ name: `JH.Setting.${key}.name`, hint: `JH.Setting.${key}.hint`, scope: "world", config: true }) as const;

/** The options of a world setting that only stores data. */
export const UNLISTED_SETTING = { scope: "world", config: false } as const;

const listeners: ((key: string) => void)[] = [];

/** The `onChange` of a setting that changes what is on everyone's screen. */
export const announceChange = (key: string) => (): void => listeners.forEach((listener) => listener(key));

/** Calls the listener with the key of any setting that uses `announceChange`. */
export const onTableSettingChange = (listener: (key: string) => void): void => void listeners.push(listener);

/** The settings window lists them in this order. */
export function registerSettings(): void {
  const { settings } = game;
  settings.register(SYSTEM_ID, "ruleset", {
    ...listedSetting("ruleset"),
    type: String,
    choices: Object.fromEntries([EVERY_RULESET, ...rulesetIds()].map((id) => [id, `JH.Setting.ruleset.${id}`])),
    default: EVERY_RULESET,
    onChange: announceChange("ruleset"),
  });
  settings.register(SYSTEM_ID, "turnOrder", {
    ...listedSetting("turnOrder"),
    type: String,
    choices: { initiative: "JH.Setting.turnOrder.initiative", sides: "JH.Setting.turnOrder.sides" },
    default: "initiative",
    onChange: announceChange("turnOrder"),
  });
  settings.register(SYSTEM_ID, "autoApply", { ...listedSetting("autoApply"), type: Boolean, default: false });
  settings.register(SYSTEM_ID, "playersOverride", {
    ...listedSetting("playersOverride"),
    type: Boolean,
    default: false,
  });
  settings.register(SYSTEM_ID, "edgeStep", {
    ...listedSetting("edgeStep"),
    type: Number,
    default: 1,
    range: { min: 1, max: 5, step: 1 },
  });
  for (const descriptor of allDescriptors()) descriptor.registerSettings();
  settings.register(SYSTEM_ID, "hideNumbers", {
    ...listedSetting("hideNumbers"),
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  settings.register(SYSTEM_ID, "actionBar", {
    ...listedSetting("actionBar"),
    scope: "client",
    type: Boolean,
    default: true,
    onChange: announceChange("actionBar"),
  });
  settings.register(SYSTEM_ID, "barSwitches", { ...UNLISTED_SETTING, scope: "client", type: Array, default: [] });
  settings.register(SYSTEM_ID, "darknessLedger", {
    ...UNLISTED_SETTING,
    type: Array,
    default: [],
    onChange: announceChange("darknessLedger"),
  });
  settings.register(SYSTEM_ID, "seals", { ...UNLISTED_SETTING, type: Object, default: {} });
  settings.register(SYSTEM_ID, "dataFormat", { ...UNLISTED_SETTING, type: Number, default: 0 });
  settings.register(SYSTEM_ID, "upgraded", { ...UNLISTED_SETTING, type: Array, default: [] });
}

export const isPlayed = (ruleset: string): boolean =>
  [EVERY_RULESET, ruleset].includes(game.settings.get(SYSTEM_ID, "ruleset"));
/** A combat's flag outranks the setting, so that the self-check plays its own combats alike in every world. */
export const takesTurnsBySides = (combat: Combat | null): boolean =>
  ((combat && flagsOf(combat).turnOrder) ?? game.settings.get(SYSTEM_ID, "turnOrder")) === "sides";
export const edgeStep = (): number => game.settings.get(SYSTEM_ID, "edgeStep");
export const appliesAtOnce = (): boolean => game.settings.get(SYSTEM_ID, "autoApply");
export const showsActionBar = (): boolean => game.settings.get(SYSTEM_ID, "actionBar");
export const mayOverride = (): boolean => game.user.isGM || game.settings.get(SYSTEM_ID, "playersOverride");
export const keepsNumbersFromPlayers = (): boolean => game.settings.get(SYSTEM_ID, "hideNumbers");
/** Whether enemies' numbers are kept from this user. */
export const hidesNumbers = (): boolean => !game.user.isGM && keepsNumbersFromPlayers();
