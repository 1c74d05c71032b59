import { parseFormula } from "../rules/core/formula";
import type { Settings } from "../rules/core/state";
import { say } from "../rules/core/text";
import { warn } from "./i18n";
import { SYSTEM_ID } from "./system";

const USUAL_BLEEDING = "1d6";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.autoApply": boolean;
    "junk-horizon.playersOverride": boolean;
    "junk-horizon.edgeStep": number;
    "junk-horizon.junkBleeding": string;
  }
}

const described = (key: string) =>
  ({ name: `JH.Setting.${key}.name`, hint: `JH.Setting.${key}.hint`, scope: "world", config: true }) as const;

export function registerSettings(): void {
  const { settings } = game;
  settings.register(SYSTEM_ID, "autoApply", { ...described("autoApply"), type: Boolean, default: false });
  settings.register(SYSTEM_ID, "playersOverride", { ...described("playersOverride"), type: Boolean, default: false });
  settings.register(SYSTEM_ID, "edgeStep", {
    ...described("edgeStep"),
    type: Number,
    default: 1,
    range: { min: 1, max: 5, step: 1 },
  });
  settings.register(SYSTEM_ID, "junkBleeding", {
    ...described("junkBleeding"),
    type: String,
    default: USUAL_BLEEDING,
    onChange: (value) => {
      if (game.user.isGM && !parseFormula(value))
        warn(say("Input.badBleeding", { text: value, usual: USUAL_BLEEDING }));
    },
  });
}

export function ruleSettings(): Settings {
  const bleeding = game.settings.get(SYSTEM_ID, "junkBleeding");
  return {
    edgeStep: game.settings.get(SYSTEM_ID, "edgeStep"),
    junkBleeding: parseFormula(bleeding) ? bleeding : USUAL_BLEEDING,
  };
}

export const appliesAtOnce = (): boolean => game.settings.get(SYSTEM_ID, "autoApply");
export const mayOverride = (): boolean => game.user.isGM || game.settings.get(SYSTEM_ID, "playersOverride");
