import { t } from "../../foundry/i18n";
import { flagsOf, SYSTEM_ID, templatePath } from "../../foundry/system";
import { isActiveGM } from "../../foundry/tabs";
import { BaseApplication, type Context, type RenderOptions } from "../windows/base";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.welcomed": boolean;
  }
}

export const isWelcome = (message: ChatMessage): boolean => flagsOf(message).welcome === true;

export const drawWelcome = async (): Promise<HTMLElement> => (await import("./card")).drawWelcome();

class WelcomeWindow extends BaseApplication {
  static override DEFAULT_OPTIONS = {
    id: "jh-welcome",
    classes: ["junk-horizon"],
    window: { title: "JH.Welcome.menu.name" },
    position: { width: 360 },
  };

  static override PARTS = { card: { template: templatePath("learning/window") } };

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector(".jh-welcome-holder")?.replaceChildren(await drawWelcome());
    this.setPosition();
  }
}

/** Whispers the welcome card to the GMs: once, and only if the world has no actors yet. */
async function greet(): Promise<void> {
  if (!isActiveGM() || game.actors.size || game.settings.get(SYSTEM_ID, "welcomed")) return;
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const data = {
    whisper,
    content: t("Welcome.title"),
    speaker: { alias: game.system.title },
    flags: { [SYSTEM_ID]: { welcome: true } },
  };
  await Promise.all([game.settings.set(SYSTEM_ID, "welcomed", true), ChatMessage.create(data as never)]);
}

/** Returns what it adds to the public API. */
export function registerWelcome() {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "JH.Welcome.menu.name",
    label: "JH.Welcome.menu.label",
    hint: "JH.Welcome.menu.hint",
    icon: "fa-solid fa-box-open",
    type: WelcomeWindow as never,
    restricted: true,
  });
  Hooks.once("ready", () => void greet());
  return { importStarter: async () => (await import("./starter")).importStarter() };
}
