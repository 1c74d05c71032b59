// Who sees a message. The one part of the API whose every name differs between v13 and v14.
import { game } from "./globals.js";
import { isV14 } from "./session.js";
import { unlisted } from "./strict.js";

const ICONS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user", ic: "hat-wizard" };

const MEANINGS = isV14()
  ? { public: "public", gm: "gm", blind: "blind", self: "self", ic: "ic" }
  : { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

/** The name of the core setting, and of the option to `create` and `toMessage`. */
export const MODE_KEY = isV14() ? "messageMode" : "rollMode";
export const PUBLIC_MODE = Object.keys(MEANINGS)[0];
export const GM_MODE = Object.keys(MEANINGS)[1];

export const MODES = Object.fromEntries(
  Object.entries(MEANINGS).map(([mode, meaning]) => [
    mode,
    { label: `HOST.Mode.${meaning}`, icon: `fa-solid fa-${ICONS[meaning]}` },
  ]),
);

export const chosenMode = () => game.settings.get("core", MODE_KEY);

export function modeOption(options) {
  const otherKey = isV14() ? "rollMode" : "messageMode";
  if (options[otherKey] !== undefined) throw unlisted(`The option ${otherKey}`);
  return options[MODE_KEY];
}

export function applyMode(data, mode = chosenMode()) {
  const meaning = MEANINGS[mode === "roll" && !isV14() ? chosenMode() : mode];
  if (!meaning) throw unlisted(`The message mode "${mode}"`);
  const gms = data.whisper?.length ? data.whisper : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.whisper = { gm: gms, blind: gms, self: [game.user.id] }[meaning] ?? [];
  data.blind = meaning === "blind";
  return data;
}
