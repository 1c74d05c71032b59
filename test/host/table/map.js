import { view } from "../client/canvas.js";
import { fromUuid } from "../client/documents/uuid.js";
import { canvas, game, getDocumentClass, onChange, ui } from "../client/globals.js";
import { board, hud, uiBottom } from "../client/page.js";
import { isV14 } from "../client/session.js";
import { onDrop, onPan, stage } from "../client/stage.js";
import { fit, startPan, zoom } from "./camera.js";
import { batched, fill, h, iconButton, select } from "./dom.js";
import { buildGround } from "./ground.js";
import { label } from "./labels.js";
import { buildRuler } from "./ruler.js";
import { cssColor } from "./svg.js";
import { buildToken } from "./token.js";
import { cellCorner } from "./token-drag.js";

const ZOOM_STEP = 1.2;
const GROUND_DOCUMENTS = ["Scene", "Wall", "Level"];

/** An actor from a pack is brought into the world first, as Foundry does. */
async function placeDropped({ type, uuid, x, y }) {
  const { scene, grid } = canvas;
  if (type !== "Actor" || !scene) return;
  if (x < 0 || y < 0 || x >= scene.dimensions.width || y >= scene.dimensions.height) return;
  if (!game.user.isGM) return void ui.notifications.warn(label("gmOnly"));
  let actor = await fromUuid(uuid);
  if (actor?.pack) actor = await getDocumentClass("Actor").create(game.actors.fromCompendium(actor));
  if (!actor) return;
  const corner = cellCorner(actor.prototypeToken, grid, { x: x - grid.sizeX / 2, y: y - grid.sizeY / 2 });
  const level = isV14() && { level: canvas.level.id, elevation: canvas.level.elevation.base };
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ ...corner, ...level })]);
}

function levelChooser() {
  if (!isV14() || !(canvas.scene?.levels.size > 1)) return null;
  const options = canvas.scene.levels.map(({ id, name }) => [id, name]);
  const onchange = ({ target }) => view(canvas.scene, target.value);
  return select(options, canvas.level.id, { "data-switch": "level", "aria-label": label("level"), onchange });
}

function scrollingText({ text, x, y, fill: color = 0xffffff }) {
  const style = `--x: ${x}; --y: ${y}; color: ${cssColor(color)}`;
  return h("span", { class: "table-scrolling-text", style, onanimationend: ({ target }) => target.remove() }, text);
}

function listenToBoard() {
  board.addEventListener("pointerdown", (event) => {
    if (event.button === 2) startPan(event, () => {});
    else if (!event.target.closest("button"))
      startPan(event, () => canvas.tokens.controlled.forEach((token) => token.release()));
  });
  board.addEventListener("wheel", (event) => zoom(ZOOM_STEP ** (-event.deltaY / 200), event), { passive: true });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("dragover", (event) => event.preventDefault());
  onDrop(placeDropped);
  window.addEventListener("resize", fit);
}

export function buildMap() {
  const [ground, ruler] = [buildGround(), buildRuler()];
  const sheet = h("div", { class: "table-board" }, ground.elements, ruler.element);
  const caption = h("p", { class: "table-map-hint" });
  const levels = h("span");
  const views = new Map();

  function place() {
    for (const [name, value] of Object.entries(stage)) sheet.style.setProperty(`--${name}`, value);
  }

  function drawGround() {
    const { scene } = canvas;
    caption.textContent = label(scene ? "mapHint" : "noScene");
    sheet.hidden = !scene;
    fill(levels, levelChooser());
    if (!scene) return;
    const { width, height } = scene.dimensions;
    for (const [name, value] of Object.entries({ width, height, cell: scene.grid.size }))
      sheet.style.setProperty(`--${name}`, value);
    ground.draw(scene);
  }

  function drawTokens() {
    const tokens = canvas.scene?.tokens.filter(({ object }) => object?.visible) ?? [];
    for (const [token, { element }] of views) {
      if (tokens.includes(token)) continue;
      element.remove();
      views.delete(token);
    }
    // Elements are kept, so that a redraw in the middle of a drag or a double click does not end it.
    for (const token of tokens) {
      if (!views.has(token)) sheet.append(views.set(token, buildToken(token, ruler)).get(token).element);
      views.get(token).draw();
    }
  }

  const redrawTokens = batched(drawTokens);
  onChange((topic, subject) => {
    if (topic === "scrollingText") return sheet.append(scrollingText(subject));
    const isWrite = ["create", "update", "delete"].includes(topic);
    if (topic === "view" || (isWrite && GROUND_DOCUMENTS.includes(subject.documentName))) drawGround();
    if (topic === "view") fit();
    redrawTokens();
  });
  onPan(place);
  listenToBoard();
  drawGround();
  drawTokens();

  const tools = [
    iconButton("plus", label("zoomIn"), () => zoom(ZOOM_STEP)),
    iconButton("minus", label("zoomOut"), () => zoom(1 / ZOOM_STEP)),
    iconButton("expand", label("fit"), fit),
  ];
  board.setAttribute("aria-label", label("map"));
  board.append(sheet);
  const top = h("div", { class: "table-map-top" }, caption, h("div", { class: "table-zoom" }, levels, tools));
  return h("div", { class: "table-map" }, board, hud, top, uiBottom);
}
