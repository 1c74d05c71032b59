import { DialogV2 } from "../client/apps/dialog.js";
import { CONFIG, game, getDocumentClass, onChange } from "../client/globals.js";
import { i18n } from "../client/i18n.js";
import { OWNERSHIP_LEVELS } from "../common/ownership.js";
import { batched, button, entryRow, fill, h, hint, iconButton, select } from "./dom.js";
import { label } from "./labels.js";

const typeLabel = (type) => i18n.localize(CONFIG.Actor.typeLabels[type]);

async function createActor() {
  const field = (name, input) => h("label", { class: "form-group" }, h("span", {}, label(name)), input);
  const types = game.documentTypes.Actor.map((type) => [type, typeLabel(type)]);
  const owners = [["", label("gm")], ...game.users.players.map(({ id, name }) => [id, name])];
  const content = h(
    "div",
    {},
    field("name", h("input", { type: "text", name: "name", autofocus: true })),
    field("type", select(types, null, { name: "type" })),
    field("owner", select(owners, null, { name: "owner" })),
  );
  const answer = await DialogV2.input({ window: { title: label("createActor") }, content });
  if (!answer) return;
  const { name, type, owner } = answer;
  const ownership = { default: OWNERSHIP_LEVELS.NONE, ...(owner && { [owner]: OWNERSHIP_LEVELS.OWNER }) };
  const data = { name: name.trim() || typeLabel(type), type, ownership };
  await getDocumentClass("Actor").create(data, { renderSheet: true });
}

async function deleteActor(actor) {
  const content = h("div", {}, h("p", {}, `${label("deleteActor")}: ${actor.name}?`));
  if (await DialogV2.confirm({ window: { title: label("deleteActor") }, content })) await actor.delete();
}

function actorRow(actor) {
  const remove = game.user.isGM && iconButton("trash", label("deleteActor"), () => deleteActor(actor));
  return entryRow(actor, "Actor", () => actor.sheet?.render({ force: true }), remove);
}

export function buildActors() {
  const list = h("ul", { class: "plain table-scroll" });
  const draw = () => fill(list, game.actors.filter(({ visible }) => visible).map(actorRow));
  const redraw = batched(draw);
  onChange((topic, subject) => {
    if (["create", "update", "delete"].includes(topic) && subject.documentName === "Actor") redraw();
  });
  draw();
  if (!game.user.isGM) return [list];
  const create = button("user-plus", label("createActor"), createActor, { "data-action": "createActor" });
  return [create, hint(label("actorsHint")), list];
}
