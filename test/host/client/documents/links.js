// Content links: how they look, and what a click or a drag does anywhere in the page.
import { callLogged } from "../session.js";
import { fromUuid } from "./uuid.js";

/** `target` is a document or an index row, and null for a broken link. */
export function contentLink(uuid, target, name) {
  const anchor = document.createElement("a");
  const icon = document.createElement("i");
  icon.className = `fa-solid fa-${target ? "file-lines" : "link-slash"}`;
  icon.setAttribute("inert", "");
  anchor.className = target ? "content-link" : "content-link broken";
  if (target) {
    Object.assign(anchor.dataset, { link: "", uuid, id: target._id, type: uuid.split(".").at(-2) });
    anchor.setAttribute("draggable", "true");
  }
  anchor.append(icon, name);
  return anchor;
}

async function follow({ uuid }) {
  const target = await fromUuid(uuid);
  if (target?.documentName === "Macro") await target.execute();
  else if (target?.documentName === "JournalEntryPage") await target.parent.sheet.render(true, { pageId: target.id });
  else await target?.sheet?.render(true);
}

document.addEventListener("click", ({ target }) => {
  const link = target.closest?.("a[data-link]");
  if (link) callLogged("Following a link", () => follow(link.dataset));
});

document.addEventListener("dragstart", ({ target, dataTransfer }) => {
  const { type, uuid } = target.closest?.("a[data-link]")?.dataset ?? {};
  if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
});
