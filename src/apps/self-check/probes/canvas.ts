// Probes of what is drawn on the map, and of the page around it.
import { SYSTEM_ID } from "../../../foundry/system";
import { KEYS } from "../../action-bar/keys";
import { clearOverlay, overlayOf } from "../../canvas/overlay";
import { capturePointer, type ScenePoint } from "../../canvas/pointer";
import { canvasWorks, isSeen } from "../../canvas/view";
import { GRID_SIZE } from "../cases/scenario";
import { elementIn, has, same, Skipped, type Trial, until } from "../check";
import { at, call, type Doc, docsAt } from "../loose";
import type { TestScene } from "../test-scene";
import { dragEvent, ProbeWindow } from "./windows";

const OVERLAY = "self-check";
const SPOT = { x: 12 * GRID_SIZE, y: 8 * GRID_SIZE };
const RULER_METHODS = ["_getSegmentStyle", "_getGridHighlightStyle", "_getWaypointLabelContext"];

const scenePointAt = (x: number, y: number): ScenePoint =>
  call(canvas, "canvasCoordinatesFromClient", { x, y }) as ScenePoint;

/** Within three pixels of the scene, since a page rounds. */
const isNear = (a: ScenePoint, b: ScenePoint): boolean => Math.hypot(a.x - b.x, a.y - b.y) < 3;

function ownOverlay(testScene: TestScene): Promise<HTMLElement> {
  testScene.needsCanvas();
  testScene.afterwards(() => clearOverlay(OVERLAY));
  return until("#hud", () => overlayOf(OVERLAY));
}

export const CANVAS_PROBES: Record<string, Trial> = {
  async "selection-hook"(testScene) {
    testScene.needsCanvas();
    const token = await testScene.token(await testScene.actor());
    const drawn = await until("object", () => at(token, "object"));
    const heard = testScene.hear("controlToken");
    call(drawn, "control");
    call(drawn, "release");
    has(heard, { "0.0.document.id": token.id, "0.1": true, "1.0.document.id": token.id, "1.1": false });
  },

  async "tear-down"(testScene) {
    const overlay = await ownOverlay(testScene);
    const other = await testScene.create("Scene", { active: false, navigation: false });
    testScene.afterwards(() => other.delete());
    testScene.afterwards(() => call(testScene.scene, "view"));
    const heard = ["canvasTearDown", "canvasReady", "renderHeadsUpDisplayContainer"].map((hook) =>
      testScene.hear(hook),
    );
    await call(other, "view");
    await until("canvasTearDown, canvasReady, renderHeadsUpDisplayContainer", () =>
      heard.every(({ length }) => length),
    );
    has(canvas, { ready: true, "scene.id": other.id });
    same("isConnected", overlay.isConnected, false);
  },

  async overlay(testScene) {
    const overlay = await ownOverlay(testScene);
    const mark = overlay.appendChild(document.createElement("div"));
    mark.style.cssText = `position: absolute; width: ${SPOT.x}px; height: ${SPOT.y}px; left: 0; top: 0`;
    if (!mark.offsetWidth) throw new Skipped("notShown");
    for (const scale of [0.75, 1.5]) {
      const heard = testScene.hear("canvasPan");
      call(canvas, "pan", { ...SPOT, scale });
      await until("canvasPan", () => heard.length && at(canvas, "stage.scale.x") === scale);
      await until("--jh-zoom", () => Number(overlay.style.getPropertyValue("--jh-zoom")) === scale);
      await until("canvasCoordinatesFromClient", () => {
        const { left, top, right, bottom } = mark.getBoundingClientRect();
        return isNear(scenePointAt(left, top), { x: 0, y: 0 }) && isNear(scenePointAt(right, bottom), SPOT);
      });
    }
  },

  async pointer(testScene) {
    testScene.needsCanvas();
    const board = await elementIn(document, "#board");
    const where = { clientX: innerWidth / 2, clientY: innerHeight / 2 };
    const [taken, passed]: [unknown[], string[]] = [[], []];
    const note = (name: string) => (point: ScenePoint) =>
      void taken.push(isNear(point, scenePointAt(where.clientX, where.clientY)) ? name : point);
    const stop = capturePointer({ move: note("move"), click: note("click"), cancel: () => taken.push("cancel") });
    same("capturePointer", !!stop, true);
    const listening = new AbortController();
    testScene.afterwards(() => stop?.());
    testScene.afterwards(() => listening.abort());
    for (const type of ["pointerdown", "keydown"])
      board.addEventListener(type, () => passed.push(type), { signal: listening.signal });
    const init = { bubbles: true, cancelable: true };
    for (const type of ["pointermove", "pointerdown", "pointerup", "click"])
      board.dispatchEvent(new PointerEvent(type, { ...init, ...where, pointerType: "mouse" }));
    board.dispatchEvent(new KeyboardEvent("keydown", { ...init, key: "Escape", code: "Escape" }));
    has({ taken, passed }, { taken: ["move", "click", "cancel"], passed: [] });
  },

  async "drop-on-token"(testScene) {
    testScene.needsCanvas();
    testScene.needsNoCombat();
    const standingAt = async (x: number): Promise<Doc> =>
      (await testScene.token(await testScene.actor(), { x, y: SPOT.y })).actor;
    const [giver, receiver] = [await standingAt(SPOT.x - GRID_SIZE), await standingAt(SPOT.x)];
    await call(game, "system.api.give", giver, "lasgun");
    const middle = { x: SPOT.x + GRID_SIZE / 2, y: SPOT.y + GRID_SIZE / 2 };
    call(canvas, "pan", { ...middle, scale: 1 });
    const board = await elementIn(document, "#board");
    const { left, top, width, height } = board.getBoundingClientRect();
    const where = { clientX: left + width / 2, clientY: top + height / 2 };
    await until("pan", () => isNear(scenePointAt(where.clientX, where.clientY), middle));
    const heard = testScene.hear("dropCanvasData");
    const text = JSON.stringify(call(docsAt(giver, "items")[0], "toDragData"));
    board.dispatchEvent(Object.assign(dragEvent("drop", { text }), where));
    has(await until("dropCanvasData", () => heard[0]), { "1.type": "Item", "2.type": "drop" });
    await until("items", () => docsAt(receiver, "items").length && !docsAt(giver, "items").length);
  },

  async "scrolling-text"(testScene) {
    testScene.needsCanvas();
    const token = await testScene.token(await testScene.actor());
    await until("visible", () => isSeen(token as never));
    const center = at(token, "object.center");
    has(center, { x: 1.5 * GRID_SIZE, y: 1.5 * GRID_SIZE });
    has(token, { isSecret: false });
    await token.actor.update({ system: { wounds: 1 } });
    const style = { fontSize: 36, fill: 0xffffff, stroke: 0, strokeThickness: 4, jitter: 0.25 };
    await call(canvas, "interface.createScrollingText", center, "1", style);
    same("canvasWorks", canvasWorks(), true);
  },

  async ruler(testScene) {
    testScene.needsCanvas();
    const core = at(foundry, "canvas.placeables.tokens.TokenRuler.prototype");
    for (const name of RULER_METHODS) same(name, typeof at(core, name), "function");
    const token = await testScene.token(await testScene.actor());
    const ruler = await until("ruler", () => at(token, "object.ruler"));
    same("rulerClass", at(ruler, "constructor") === at(CONFIG.Token, "rulerClass"), true);
    has(ruler, { "token.document.id": token.id });
  },

  async "above-hotbar"(testScene) {
    const bottom = await elementIn(document, "#ui-bottom");
    class Docked extends ProbeWindow {
      protected override _insertElement(element: HTMLElement): void {
        bottom.prepend(element);
      }
    }
    const app = new Docked({ tag: "aside", window: { frame: false, positioned: false } });
    same("parentElement", (await testScene.show(app)).parentElement?.id, "ui-bottom");
    same("#hotbar", bottom.querySelectorAll("#hotbar").length, 1);
  },

  keybindings() {
    // The user may have changed or removed any of them.
    for (const action of Object.keys(KEYS))
      for (const { key, modifiers } of call(game, "keybindings.get", SYSTEM_ID, action) as Record<string, unknown>[])
        same(action, [typeof key, Array.isArray(modifiers ?? [])], ["string", true]);
  },
};
