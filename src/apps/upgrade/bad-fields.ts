import { badFieldsOf } from "../../data/upgrade/mend";
import { t } from "../../foundry/i18n";
import { SYSTEM_ID, templatePath } from "../../foundry/system";
import { resaveEffects, type SavedActor } from "../../play/upgrade/resave";
import { type ActorSheet, type ItemSheet, renderTemplate } from "../windows/base";

type Flawed = Actor.Implementation | Item.Implementation;

function linesOf(document: Flawed, sheet: ActorSheet | ItemSheet): string[] {
  return badFieldsOf(document).map(({ path, found }) => {
    const isOwn = document === sheet.document;
    const box =
      isOwn && [...sheet.element.querySelectorAll("[name]")].find((each) => each.getAttribute("name") === path);
    const label = box && box.closest("label")?.querySelector("span")?.textContent;
    const field = label ? `${label} (${path})` : path;
    return t(isOwn ? "Upgrade.badField" : "Upgrade.badItemField", { field, found, item: document.name });
  });
}

/** Saves the values that replaced the bad ones on loading. Until now they may have existed only on this client. */
async function accept(document: Flawed): Promise<void> {
  const paths = badFieldsOf(document).map(({ path }) => path.split("."));
  if (paths.some(([root]) => root === "effects")) await resaveEffects(document as unknown as SavedActor);
  const { system } = document.toObject() as { system: object };
  const mended = Object.entries(system).filter(([key]) =>
    paths.some((path) => path[0] === "system" && path[1] === key),
  );
  const changes = { system: Object.fromEntries(mended), flags: { [SYSTEM_ID]: { badFields: [] } } };
  await document.update(changes as never, { diff: false });
}

/** Lists the bad fields at the top of the sheet, so that no template needs a place for them. */
export async function showBadFields(sheet: ActorSheet | ItemSheet, flawed: Flawed[]): Promise<void> {
  const { element, isEditable } = sheet;
  // The sheet may have been closed while this file loaded.
  if (!(element as HTMLElement | null)) return;
  const lines = flawed.flatMap((document) => linesOf(document, sheet));
  const html = lines.length ? await renderTemplate(templatePath("upgrade/bad-fields"), { lines, isEditable }) : "";
  element.querySelector(".jh-bad-fields")?.remove();
  element.querySelector(".window-content")?.insertAdjacentHTML("afterbegin", html);
  element.querySelector(".jh-bad-fields button")?.addEventListener("click", () => void Promise.all(flawed.map(accept)));
}
