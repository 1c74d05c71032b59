import { CHANNEL, isRecord, SYSTEM_ID } from "../../foundry/system";
import { BaseApplication } from "../windows/base";
import type { Quench } from "./quench";
import { isTemporary } from "./temporary";

/** A settings menu must be a window class at start-up. This one only loads the real window. */
class SelfCheckMenu extends BaseApplication {
  override async render(): Promise<this> {
    await (await import("./window")).openSelfCheck();
    return this;
  }
}

function onReady(): void {
  // Answers another client's probes that need a second user.
  game.socket.on(CHANNEL, (payload: unknown, senderId?: string) => {
    if (!isRecord(payload)) return;
    if (payload.ping === game.user.id) game.socket.emit(CHANNEL, { pong: senderId ?? null });
    if (payload.onlooker === game.user.id && senderId && game.users.get(senderId)?.isGM)
      void import("./onlooker").then(({ answer }) => answer(payload, senderId));
  });
  // Temporary documents remain if the page was closed during a run, or if a check that timed out kept going.
  if (game.user.isGM && (game.scenes.some(isTemporary) || game.actors.some(isTemporary)))
    void import("./sweep").then(({ sweep }) => sweep());
}

/** Returns the members that it adds to the public API. */
export function registerSelfCheck() {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "JH.SelfCheck.title",
    label: "JH.SelfCheck.open",
    hint: "JH.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu as never,
    restricted: true,
  });
  Hooks.once("ready", onReady);
  (Hooks as unknown as { once(hook: string, listener: (quench: Quench) => void): void }).once(
    "quenchReady",
    (quench) => void import("./quench").then(({ registerBatch }) => registerBatch(quench)),
  );
  return { selfCheck: async () => (await import("./run")).runSelfCheck() };
}
