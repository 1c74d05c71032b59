import { parseFormula } from "../rules/core/formula";
import { say } from "../rules/core/text";
import { warn } from "./i18n";
import { SYSTEM_ID } from "./system";
import { isActiveGM } from "./tabs";

const USUAL_BLEEDING = { junkBleeding: "1d6", horizonBleeding: "1" };
const RULESET_CHOICES = {
  both: "JH.Setting.ruleset.both",
  junk: "JH.Setting.ruleset.junk",
  horizon: "JH.Setting.ruleset.horizon",
};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.autoApply": boolean;
    "junk-horizon.playersOverride": boolean;
    "junk-horizon.edgeStep": number;
    "junk-horizon.junkBleeding": string;
    "junk-horizon.horizonBleeding": string;
    "junk-horizon.ruleset": string;
    "junk-horizon.countMagazines": boolean;
    "junk-horizon.playersSeeDarkness": boolean;
    "junk-horizon.darknessLedger": object[];
    "junk-horizon.hideNumbers": boolean;
    "junk-horizon.seals": Record<string, string>;
    "junk-horizon.dataFormat": number;
    "junk-horizon.upgraded": string[];
  }
}

const described = (key: string) =>
  ({ name: `JH.Setting.${key}.name`, hint: `JH.Setting.${key}.hint`, scope: "world", config: true }) as const;

const listeners: ((key: string) => void)[] = [];
const announcing = (key: string) => ({ onChange: (): void => listeners.forEach((listener) => listener(key)) });

/** For the settings that change what is on everyone's screen. */
export const onTableSettingChange = (listener: (key: string) => void): void => void listeners.push(listener);

export function registerSettings(): void {
  const { settings } = game;
  settings.register(SYSTEM_ID, "ruleset", {
    ...described("ruleset"),
    ...announcing("ruleset"),
    type: String,
    choices: RULESET_CHOICES,
    default: "both",
  });
  settings.register(SYSTEM_ID, "autoApply", { ...described("autoApply"), type: Boolean, default: false });
  settings.register(SYSTEM_ID, "playersOverride", { ...described("playersOverride"), type: Boolean, default: false });
  settings.register(SYSTEM_ID, "edgeStep", {
    ...described("edgeStep"),
    type: Number,
    default: 1,
    range: { min: 1, max: 5, step: 1 },
  });
  for (const key of ["junkBleeding", "horizonBleeding"] as const) {
    const onChange = (text: string): void => keepSensible(key, text);
    settings.register(SYSTEM_ID, key, { ...described(key), type: String, default: USUAL_BLEEDING[key], onChange });
    Hooks.once("ready", () => void bleedingOf(key));
  }
  settings.register(SYSTEM_ID, "countMagazines", { ...described("countMagazines"), type: Boolean, default: false });
  settings.register(SYSTEM_ID, "playersSeeDarkness", {
    ...described("playersSeeDarkness"),
    ...announcing("playersSeeDarkness"),
    type: Boolean,
    default: false,
  });
  settings.register(SYSTEM_ID, "hideNumbers", {
    ...described("hideNumbers"),
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  settings.register(SYSTEM_ID, "darknessLedger", {
    ...announcing("darknessLedger"),
    scope: "world",
    config: false,
    type: Array,
    default: [],
  });
  settings.register(SYSTEM_ID, "seals", { scope: "world", config: false, type: Object, default: {} });
  settings.register(SYSTEM_ID, "dataFormat", { scope: "world", config: false, type: Number, default: 0 });
  settings.register(SYSTEM_ID, "upgraded", { scope: "world", config: false, type: Array, default: [] });
}

type Bleeding = keyof typeof USUAL_BLEEDING;

const lastGood = { ...USUAL_BLEEDING };

function bleedingOf(key: Bleeding): string {
  const formula = game.settings.get(SYSTEM_ID, key);
  if (formula.trim() && parseFormula(formula)) lastGood[key] = formula;
  return lastGood[key];
}

/** Foundry's settings window saves any text, so a senseless one is written over. */
function keepSensible(key: Bleeding, text: string): void {
  const old = bleedingOf(key);
  if (old === game.settings.get(SYSTEM_ID, key) || !game.user.isGM) return;
  warn(say("Input.badBleeding", { text, old }));
  if (isActiveGM()) void game.settings.set(SYSTEM_ID, key, old);
}

export const ruleSettings = () => ({
  edgeStep: game.settings.get(SYSTEM_ID, "edgeStep"),
  junkBleeding: bleedingOf("junkBleeding"),
  horizonBleeding: bleedingOf("horizonBleeding"),
  countMagazines: game.settings.get(SYSTEM_ID, "countMagazines"),
});

export const isPlayed = (ruleset: string): boolean =>
  ["both", ruleset].includes(game.settings.get(SYSTEM_ID, "ruleset"));
export const playersSeeDarkness = (): boolean => game.settings.get(SYSTEM_ID, "playersSeeDarkness");
export const appliesAtOnce = (): boolean => game.settings.get(SYSTEM_ID, "autoApply");
export const mayOverride = (): boolean => game.user.isGM || game.settings.get(SYSTEM_ID, "playersOverride");
export const keepsNumbersFromPlayers = (): boolean => game.settings.get(SYSTEM_ID, "hideNumbers");
/** Whether enemies' numbers are kept from this user. */
export const hidesNumbers = (): boolean => !game.user.isGM && keepsNumbersFromPlayers();
