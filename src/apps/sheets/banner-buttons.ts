import { actorSubtype } from "../../data/shared/subtypes";
import { t } from "../../foundry/i18n";
import { mayLeaveAnswers } from "../away/answerers";
import { openStanding } from "../away/open";
import { isLimited } from "./limited";

const copy = async (actor: Actor.Implementation): Promise<void> => (await import("./sheet-post")).copySheet(actor);

/** Puts Copy as a post and Standing answers in the banner. It runs after each render, since Foundry disables an observer's buttons. */
export function addBannerButtons(sheet: HTMLElement, actor: Actor.Implementation): void {
  if (isLimited(actor) || actorSubtype(actor.type)?.isInert) return;
  const holder = sheet.querySelector(".jh-banner-buttons") ?? document.createElement("div");
  const add = (kind: string, icon: string, title: string, press: typeof copy): void => {
    let button = holder.querySelector<HTMLButtonElement>(`[data-kind="${kind}"]`);
    if (!button) {
      button = Object.assign(document.createElement("button"), { type: "button" as const, title });
      button.dataset.kind = kind;
      button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
      button.setAttribute("aria-label", title);
      button.onclick = () => void press(actor);
      holder.append(button);
    }
    button.disabled = false;
  };
  add("post", "feather-pointed", t("Post.title"), copy);
  if (actor.hasPlayerOwner && mayLeaveAnswers(actor))
    add("standing", "clipboard-check", t("Away.Standing.title"), openStanding);
  holder.className = "jh-banner-buttons";
  if (!holder.isConnected) sheet.querySelector(".jh-banner")?.append(holder);
}
