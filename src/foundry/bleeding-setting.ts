import { parseFormula } from "../rules/core/formula";
import { say } from "../rules/core/text";
import { warn } from "./i18n";
import { listedSetting } from "./settings";
import { SYSTEM_ID } from "./system";
import { isActiveGM } from "./tabs";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    [key: `junk-horizon.${string}Bleeding`]: string;
  }
}

/** A ruleset's formula for the loss to bleeding. The settings window saves any text, so an invalid one is reverted. */
export class BleedingSetting {
  #lastValid: string;

  constructor(
    private readonly key: `${string}Bleeding`,
    private readonly initial: string,
  ) {
    this.#lastValid = initial;
  }

  register(): void {
    const { key, initial } = this;
    const onChange = (text: string): void => this.#revertIfInvalid(text);
    game.settings.register(SYSTEM_ID, key, { ...listedSetting(key), type: String, default: initial, onChange });
    Hooks.once("ready", () => void this.read());
  }

  /** The stored formula, or if that is invalid the last valid one that this client has read. */
  read(): string {
    const formula = game.settings.get(SYSTEM_ID, this.key);
    if (formula.trim() && parseFormula(formula)) this.#lastValid = formula;
    return this.#lastValid;
  }

  #revertIfInvalid(text: string): void {
    const old = this.read();
    if (old === game.settings.get(SYSTEM_ID, this.key) || !game.user.isGM) return;
    warn(say("Input.badBleeding", { text, old }));
    if (isActiveGM()) void game.settings.set(SYSTEM_ID, this.key, old);
  }
}
