import { UNLISTED_SETTING } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.postOptions": Record<string, unknown>;
  }
}

export function registerPosts(): void {
  game.settings.register(SYSTEM_ID, "postOptions", { ...UNLISTED_SETTING, scope: "client", type: Object, default: {} });
}
