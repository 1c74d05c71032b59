// Where the scene lies in the window, and how large.
import { TextEditor } from "./apps/text-editor.js";
import { announce, canvas, provide } from "./globals.js";
import { Hooks } from "./hooks.js";
import { board, hud } from "./page.js";
import { strict } from "./strict.js";

/** `left` and `top` are where the canvas's origin is, in CSS pixels from the corner of `#board`. */
export const stage = { left: 0, top: 0, scale: 1 };

function canvasCoordinatesFromClient({ x, y }) {
  const box = board.getBoundingClientRect();
  return { x: (x - box.left - stage.left) / stage.scale, y: (y - box.top - stage.top) / stage.scale };
}

export function clientPointOf({ x, y }) {
  const box = board.getBoundingClientRect();
  return { clientX: box.left + stage.left + x * stage.scale, clientY: box.top + stage.top + y * stage.scale };
}

const dropListeners = new Set();

/** For the practice table: what is dropped on the map, unless a hook has taken it. */
export const onDrop = (listener) => dropListeners.add(listener);

board.addEventListener("drop", (event) => {
  event.preventDefault();
  const point = canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
  const data = { ...TextEditor.implementation.getDragEventData(event), ...point };
  if (Hooks.call("dropCanvasData", canvas, data, event)) for (const listener of dropListeners) listener(data);
});

const panListeners = new Set();

/** For the practice table. A pan is too frequent to be announced to all that listen for changes. */
export const onPan = (listener) => panListeners.add(listener);

export function pan({ left = stage.left, top = stage.top, scale = stage.scale }) {
  Object.assign(stage, { left, top, scale });
  const box = board.getBoundingClientRect();
  const centre = canvasCoordinatesFromClient({ x: box.left + box.width / 2, y: box.top + box.height / 2 });
  Hooks.callAll("canvasPan", canvas, { ...centre, scale });
  const { width, height } = canvas.scene?.dimensions ?? { width: 0, height: 0 };
  for (const [side, pixels] of Object.entries({ left, top, width, height })) hud.style[side] = `${pixels}px`;
  hud.style.transform = `scale(${scale})`;
  for (const listener of panListeners) listener();
}

/** Foundry's own way to pan: by the point that is to be in the middle. */
function centreOn({ x, y, scale = stage.scale }) {
  const { width, height } = board.getBoundingClientRect();
  pan({ left: width / 2 - x * scale, top: height / 2 - y * scale, scale });
}

/** Every text that has been floated in this client, as `{ text, x, y }` and its style. */
export const scrollingTexts = [];

async function createScrollingText({ x, y }, text, style = {}) {
  if (!canvas.ready) throw new Error("There is no canvas to float a text on");
  if (typeof text !== "string" || ![x, y].every(Number.isFinite)) throw new Error("It takes a point and a string");
  scrollingTexts.push({ ...style, text, x, y });
  announce("scrollingText", scrollingTexts.at(-1));
}

provide("canvas", {
  canvasCoordinatesFromClient,
  pan: centreOn,
  interface: strict("canvas.interface", { createScrollingText }),
  stage: strict("canvas.stage", {
    get scale() {
      return { x: stage.scale, y: stage.scale };
    },
  }),
});
