// The methods by which a test acts as the user of this client.
import { instances } from "./apps/application.js";
import { chatNotifications, exportChat } from "./apps/chat-log.js";
import { renderTracker } from "./apps/combat-tracker.js";
import { directories } from "./apps/directories.js";
import { dropOnHotbar, macroInSlot } from "./apps/hotbar.js";
import { loseSightOf, view } from "./canvas.js";
import {
  duplicate,
  exportJSON,
  pasteToken,
  setOwnership,
  toggleDefeated,
  tokenControls,
  typeInBar,
} from "./core-tools.js";
import { rig, unrig } from "./dice/chance.js";
import { fromUuidSync } from "./documents/uuid.js";
import { canvas, game } from "./globals.js";
import { shownNotifications } from "./notifications.js";
import { board } from "./page.js";
import { rulerPath } from "./ruler-path.js";
import { hooksHeard } from "./hooks.js";
import { errors } from "./session.js";
import { clientPointOf, pan, scrollingTexts } from "./stage.js";

const idOf = (subject) => subject?.id ?? subject;

/** This client's copy of a document of any client. */
const own = ({ uuid }) => fromUuidSync(uuid);

function onViewedScene(token) {
  const placeable = canvas.tokens.get(idOf(token));
  if (!placeable) throw new Error(`The token ${idOf(token)} is not on the scene that ${game.user.name} views`);
  return placeable;
}

function show(element, selector) {
  const prior = document.querySelector(selector);
  if (prior) prior.replaceWith(element);
  else document.body.append(element);
  return element;
}

/** Returns whether the event reached `#board`, where Foundry would have acted on it. */
function sendToBoard(type, point, init) {
  let hasArrived = false;
  const arrive = () => (hasArrived = true);
  board.addEventListener(type, arrive);
  board.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, ...clientPointOf(point), ...init }));
  board.removeEventListener(type, arrive);
  return hasArrived;
}

export const controls = {
  errors,
  notifications: shownNotifications,
  chatNotifications,
  scrollingTexts,
  rig,
  unrig,
  pan,
  clientPointOf,
  ...tokenControls,

  get apps() {
    return [...instances.values()];
  },

  view(scene, level) {
    view(scene ? game.scenes.get(idOf(scene), { strict: true }) : null, level && idOf(level));
  },

  target(...tokens) {
    const chosen = tokens.map(onViewedScene);
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
    for (const token of chosen) token.setTarget(true, { releaseOthers: false });
  },

  control(...tokens) {
    const chosen = tokens.map(onViewedScene);
    for (const token of canvas.tokens.controlled) token.release();
    for (const token of chosen) {
      if (!token.control({ releaseOthers: false })) throw new Error(`${game.user.name} does not own ${token.name}`);
    }
  },

  loseSightOf: (...tokens) => loseSightOf(tokens.map(idOf)),

  rulerPath: (token, points, options) => rulerPath(own(token), points, options),

  pointAt: (point) => void sendToBoard("pointermove", point),

  /** Clicks a point of the scene, and returns whether Foundry got the press. */
  clickAt(point, init = {}) {
    const last = init.button === 2 ? "contextmenu" : "click";
    return ["pointerdown", "pointerup", last].map((type) => sendToBoard(type, point, { detail: 1, ...init }))[0];
  },

  /** Presses the key with that code where the focus is, and returns whether it was consumed. */
  pressKey(code, init = {}) {
    const key = code.replace(/^(?:Key|Digit)(.)$/, (_code, sign) => sign.toLowerCase()).replace("Space", " ");
    const options = { code, key, bubbles: true, cancelable: true, ...init };
    const send = (type) => (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent(type, options));
    return !["keydown", "keyup"].map(send)[0];
  },

  async renderMessage(id) {
    const message = game.messages.get(idOf(id), { strict: true });
    if (!message.visible) return null;
    return show(await message.renderHTML(), `.chat-message[data-message-id="${message.id}"]`);
  },

  async renderTracker() {
    return renderTracker((element) => show(element, "#combat"));
  },

  async renderCompendia() {
    return this.renderSidebar("compendium");
  },

  async renderSidebar(tab) {
    return (await directories[tab].render()).element;
  },

  /** Starts to drag an element, and returns the data that a drop would get, or null. */
  async drag(element) {
    let text = "null";
    const dataTransfer = { setData: (_type, data) => (text = data), getData: () => text, setDragImage() {} };
    const source = element.closest('[draggable="true"]');
    source?.dispatchEvent(Object.assign(new MouseEvent("dragstart", { bubbles: true }), { dataTransfer }));
    return JSON.parse(text);
  },

  /** Drops drag data on any element. */
  dropData(element, data) {
    const dataTransfer = { getData: () => JSON.stringify(data) };
    element.dispatchEvent(Object.assign(new MouseEvent("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
  },

  dropOnHotbar: (data, slot = 1) => dropOnHotbar(JSON.parse(JSON.stringify(data)), String(slot)),
  pressHotbar: (slot = 1) => macroInSlot(slot).execute(),

  exportChat,
  exportJSON,
  hooksHeard: () => Object.fromEntries(hooksHeard),
  duplicate: (document) => duplicate(own(document)),
  setOwnership: (document, levels) => setOwnership(own(document), levels),
  toggleDefeated: (combatant) => toggleDefeated(own(combatant)),
  pasteToken: (token, place) => pasteToken(own(token), place),
  typeInBar: (token, text, barName = "bar1") => typeInBar(own(token), barName, text),

  clipboard: "",
  async copy(text) {
    controls.clipboard = text;
    await navigator.clipboard?.writeText(text).catch(() => {});
  },

  /** `onto` is the element under the pointer, where the sheet cares. */
  async drop(sheet, dropped, onto) {
    if (!sheet.rendered) await sheet.render({ force: true });
    if (!sheet._canDragDrop()) return;
    const text = JSON.stringify({ type: dropped.documentName, uuid: dropped.uuid });
    const event = Object.defineProperties(new MouseEvent("drop", { cancelable: true }), {
      target: { value: onto ?? sheet.element },
      currentTarget: { value: sheet.element },
      dataTransfer: { value: { getData: () => text } },
    });
    await sheet._onDrop(event);
  },
};
