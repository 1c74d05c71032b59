import { DialogV2 } from "../client/apps/dialog.js";
import { game, getDocumentClass, onChange } from "../client/globals.js";
import { OWNERSHIP_LEVELS } from "../common/ownership.js";
import { batched, button, entryRow, fill, h, hint, iconButton, select } from "./dom.js";
import { label } from "./labels.js";

// The table has no ownership window, so it adds the choice of an owner to the system's own dialog.
async function createActor() {
  const owner = select([["", label("gm")], ...game.users.players.map(({ id, name }) => [id, name])], null, {
    name: "owner",
  });
  const field = h("label", { class: "form-group" }, h("span", {}, label("owner")), owner);
  const render = (_event, dialog) => dialog.element.querySelector(".dialog-content").append(field);
  const actor = await getDocumentClass("Actor").createDialog(
    {},
    {},
    { window: { title: label("createActor") }, render },
  );
  if (actor && owner.value) await actor.update({ ownership: { [owner.value]: OWNERSHIP_LEVELS.OWNER } });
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
