import { actorSubtype } from "../../data/shared/subtypes";
import { t } from "../../foundry/i18n";
import { mayLeaveAnswers } from "../away/answerers";
import { openStanding } from "../away/open";
import { iconButton } from "../windows/dom";
import { isLimited } from "./limited";

const copy = async (actor: Actor.Implementation): Promise<void> => (await import("./sheet-post")).copySheet(actor);

function buttonFor(kind: string, icon: string, title: string, press: () => Promise<void>): HTMLButtonElement {
  const button = iconButton(icon, title);
  button.dataset.kind = kind;
  button.onclick = () => void press();
  return button;
}

/** Puts Copy as a post and Standing answers in the part's banner. The part is not yet shown, so the focus can return to them. */
export function addBannerButtons(part: HTMLElement, actor: Actor.Implementation): void {
  const banner = part.querySelector(".jh-banner");
  if (!banner || isLimited(actor) || actorSubtype(actor.type)?.isInert) return;
  const holder = Object.assign(document.createElement("div"), { className: "jh-banner-buttons" });
  holder.append(buttonFor("post", "feather-pointed", t("Post.title"), () => copy(actor)));
  if (actor.hasPlayerOwner && mayLeaveAnswers(actor))
    holder.append(buttonFor("standing", "clipboard-check", t("Away.Standing.title"), () => openStanding(actor)));
  banner.append(holder);
}

/** Foundry disables every button on an observer's sheet. */
export function enableBannerButtons(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>(".jh-banner-buttons button")) button.disabled = false;
}
