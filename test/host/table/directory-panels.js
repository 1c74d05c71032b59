import { DialogV2 } from "../client/apps/dialog.js";
import { directories, listBuilders } from "../client/apps/directories.js";
import { game, getDocumentClass } from "../client/globals.js";
import { OWNERSHIP_LEVELS } from "../common/ownership.js";
import { showMenu } from "./context-menu.js";
import { button, entryRow, formGroup, h, hint, iconButton, select } from "./dom.js";
import { menuOf } from "./entry-menu.js";
import { label } from "./labels.js";

function ownerField(current = null) {
  const choices = [["", label("gm")], ...game.users.players.map(({ id, name }) => [id, name])];
  const owner = select(choices, current, { name: "owner" });
  return { owner, field: formGroup(label("owner"), owner) };
}

// A shortcut for the usual ownership: one player owns the actor, and the others have the default level.
async function chooseOwner(actor) {
  const { OWNER } = OWNERSHIP_LEVELS;
  const owners = game.users.players.filter(({ id }) => actor.ownership[id] === OWNER).map(({ id }) => id);
  const { owner, field } = ownerField(owners[0]);
  const render = (_event, dialog) => dialog.element.querySelector(".dialog-content").append(field);
  if (!(await DialogV2.prompt({ window: { title: actor.name }, content: h("div", {}, h("p", {})), render }))) return;
  const ownership = Object.fromEntries(owners.map((id) => [id, actor.ownership.default]));
  await actor.update({ ownership: { ...ownership, ...(owner.value && { [owner.value]: OWNER }) } });
}

// Adds the choice of an owner to the system's own dialog.
async function createActor() {
  const { owner, field } = ownerField();
  const render = (_event, dialog) => dialog.element.querySelector(".dialog-content").append(field);
  const actor = await getDocumentClass("Actor").createDialog(
    {},
    {},
    { window: { title: label("createActor") }, render },
  );
  if (actor && owner.value) await actor.update({ ownership: { [owner.value]: OWNERSHIP_LEVELS.OWNER } });
}

const createItem = () => getDocumentClass("Item").createDialog({}, {}, { window: { title: label("createItem") } });

const createScene = () =>
  getDocumentClass("Scene").create({ name: `${label("scene")} ${game.scenes.size + 1}`, width: 1400, height: 1200 });

function rowOf(document) {
  const { documentName } = document;
  const isScene = documentName === "Scene";
  const open = () => (isScene ? document.view() : document.sheet?.render({ force: true }));
  const activate = () => document.activate();
  const tools = [
    isScene && !document.active && iconButton("bullseye", label("activate"), activate, { "data-action": "activate" }),
    documentName === "Actor" &&
      iconButton("user", label("owner"), () => chooseOwner(document), { "data-action": "owner" }),
  ];
  const entry = { name: document.name, uuid: document.uuid, img: document._source.img };
  const menu = menuOf(document);
  const openMenu = (event) => (event.preventDefault(), showMenu(row, menu));
  const more = menu.length > 0 && iconButton("ellipsis-vertical", label("menu"), openMenu, { "data-action": "menu" });
  const row = entryRow(entry, documentName, open, ...(game.user.isGM ? tools : []), more);
  if (more) row.addEventListener("contextmenu", openMenu);
  row.dataset.entryId = document.id;
  return row;
}

function listOf(collection) {
  const groups = Map.groupBy(
    game[collection].filter(({ visible }) => visible),
    ({ folder }) => folder,
  );
  return [null, ...game.folders]
    .filter((folder) => groups.has(folder))
    .flatMap((folder) => [
      ...(folder ? [h("h2", { "data-folder-id": folder.id }, folder.name)] : []),
      h("ul", { class: "plain" }, groups.get(folder).map(rowOf)),
    ]);
}

for (const collection of ["actors", "items", "journal", "scenes"]) listBuilders[collection] = () => listOf(collection);

const CREATORS = {
  actors: { action: "createActor", icon: "user-plus", run: createActor, hint: "actorsHint" },
  items: { action: "createItem", icon: "suitcase", run: createItem },
  scenes: { action: "createScene", icon: "map", run: createScene },
};

export function buildDirectory(collection) {
  const creator = game.user.isGM && CREATORS[collection];
  const create = creator && button(creator.icon, label(creator.action), creator.run, { "data-action": creator.action });
  return [create, creator?.hint && hint(label(creator.hint)), directories[collection].element];
}
