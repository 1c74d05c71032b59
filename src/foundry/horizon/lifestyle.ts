import { UNLISTED_SETTING } from "../settings";
import { isRecord, SYSTEM_ID } from "../system";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.lifestyle": Record<string, unknown>;
  }
}

export function registerLifestyle(): void {
  game.settings.register(SYSTEM_ID, "lifestyle", { ...UNLISTED_SETTING, type: Object, default: {} });
}

/** Only the prices that the GM has changed. */
export function lifestylePrices(): Record<string, number> {
  const stored = game.settings.get(SYSTEM_ID, "lifestyle");
  const entries = Object.entries(isRecord(stored) ? stored : {});
  return Object.fromEntries(
    entries.filter((entry): entry is [string, number] => Number.isInteger(entry[1]) && Number(entry[1]) >= 0),
  );
}

export const saveLifestylePrices = (prices: Record<string, number>): Promise<unknown> =>
  game.settings.set(SYSTEM_ID, "lifestyle", prices);
