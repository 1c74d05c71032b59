// Foundry itself has no clock on the screen. This one moves the world's time as a calendar module does.
import { game } from "../client/globals.js";
import { Hooks } from "../client/hooks.js";
import { h, iconButton, select } from "./dom.js";
import { label } from "./labels.js";

const STEPS = { minute: 60, hour: 3600, day: 86_400 };

function timeText(seconds) {
  const time = new Date(seconds * 1000).toISOString().slice(11, 19);
  return `${label("dayNumber")} ${Math.floor(seconds / STEPS.day)}, ${time}`;
}

export function buildClock() {
  const now = h("output", {}, timeText(game.time.worldTime));
  Hooks.on("updateWorldTime", (seconds) => void (now.textContent = timeText(seconds)));
  const options = Object.keys(STEPS).map((unit) => [unit, label(unit)]);
  const step = select(options, "hour", { "aria-label": label("timeStep") });
  const move = (action, icon, sign) =>
    iconButton(icon, label(action), () => game.time.advance(sign * STEPS[step.value]), { "data-action": action });
  const controls = game.user.isGM && [move("timeBack", "backward", -1), step, move("timeForward", "forward", 1)];
  return h("div", { class: "table-clock", "data-clock": true }, now, controls);
}
