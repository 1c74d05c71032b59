import { actorSubtype } from "../../data/shared/subtypes";
import { t } from "../../foundry/i18n";
import { isLimited } from "./limited";

/** Puts Copy as a post in the sheet's banner. It runs after each render, since Foundry disables an observer's buttons. */
export function addCopyButton(sheet: HTMLElement, actor: Actor.Implementation): void {
  if (isLimited(actor) || actorSubtype(actor.type)?.isInert) return;
  let button = sheet.querySelector<HTMLButtonElement>(".jh-copy-sheet");
  if (!button) {
    const title = t("Post.title");
    button = Object.assign(document.createElement("button"), {
      type: "button" as const,
      className: "jh-copy-sheet",
      title,
    });
    button.innerHTML = '<i class="fa-solid fa-feather-pointed" aria-hidden="true"></i>';
    button.setAttribute("aria-label", title);
    button.onclick = () => void import("./sheet-post").then(({ copySheet }) => copySheet(actor));
    sheet.querySelector(".jh-banner")?.append(button);
  }
  button.disabled = false;
}
