// The world clock is a world setting, so only a GM moves it, and every client hears of it.
import { Hooks } from "./hooks.js";
import { settings } from "./settings.js";
import { strict, unlisted } from "./strict.js";

let worldTime = 0;

export function startClock() {
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  worldTime = settings.get("core", "time");
}

function onChange(now, options, userId) {
  const delta = now - worldTime;
  worldTime = now;
  Hooks.callAll("updateWorldTime", now, delta, options, userId);
}

export const time = strict("game.time", {
  get worldTime() {
    return worldTime;
  },
  async advance(seconds, options) {
    if (!Number.isFinite(seconds)) throw unlisted("game.time.advance with anything but a number of seconds");
    return settings.set("core", "time", worldTime + seconds, options);
  },
});
