// Puts a heading over each side in the tracker, and says on the rows of the acting side who is still to post.
import { actingOn, byTurn } from "../../engine/turns/groups";
import { nameOfSide } from "../../engine/turns/side-order";
import { holdsUp, type TurnStatus } from "../../engine/turns/side-turns";
import type { Fighter } from "../../engine/turns/tracker";
import { t, translate } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { turnStatusesIn } from "../../play/turns/turn-statuses";
import { trackerOf } from "../../play/turns/tracker";
import { isRepeatClick, renderTemplate } from "../windows/base";
import { closeTurn, endTurn } from "./end-turn";

const MOST_NAMED = 6;

const ICONS: Record<TurnStatus, string> = { due: "feather", owing: "dice", done: "check", unable: "minus" };

type StatusOf = (fighter: Fighter) => TurnStatus;

function waitingFor(shown: Fighter[], turnStatusOf: StatusOf): string {
  const awaited = shown.filter((each) => holdsUp(turnStatusOf(each))).map(({ name }) => name);
  const n = awaited.length - MOST_NAMED;
  const names = [...awaited.slice(0, MOST_NAMED), ...(n > 0 ? [t("Bar.andMore", { n })] : [])];
  // A player reads the same whether it waits for a GM to come or for a hidden member.
  return names.length ? t("Sides.toPost", { names }) : t(game.user.isGM ? "Sides.nobodyLeft" : "Sides.waitsForGM");
}

function headingView(shown: Fighter[], turnStatusOf: StatusOf | undefined) {
  const { side = "", nth = 0 } = shown[0]?.sideTurn ?? {};
  const name = nameOfSide(side);
  const able = shown.filter((each) => turnStatusOf && turnStatusOf(each) !== "unable");
  return {
    side,
    name: nth ? t("Sides.further", { side: name, n: nth + 1 }) : translate(name),
    isActing: !!turnStatusOf,
    count:
      able.length > 0 &&
      t("Sides.count", { n: able.filter((each) => turnStatusOf?.(each) === "done").length, of: able.length }),
    waiting: turnStatusOf && waitingFor(shown, turnStatusOf),
    mayClose: !!turnStatusOf && game.user.isGM,
  };
}

function statusView({ name }: Fighter, status: TurnStatus, isOwner: boolean) {
  const press = isOwner && status !== "unable" && t(status === "due" ? "Sides.sayDone" : "Sides.takeBack", { name });
  return { status, icon: ICONS[status], label: t(`Sides.Status.${status}`), press };
}

/** Foundry's own listeners on a row would pan to the token, or open its sheet. */
function onPress(button: Element | null | undefined, press: () => Promise<void>): void {
  button?.addEventListener("dblclick", (event) => event.stopPropagation());
  button?.addEventListener("click", (event) => {
    event.stopPropagation();
    if (!isRepeatClick(event)) void press();
  });
}

export async function addSideHeadings(element: HTMLElement, combat: Combat): Promise<void> {
  const statuses = await turnStatusesIn(combat);
  const turnStatusOf: StatusOf = ({ id }) => statuses.get(id) ?? "unable";
  const tracker = trackerOf(combat);
  const acting: Fighter[] = actingOn(tracker);
  const rowOf = ({ id }: Fighter) => element.querySelector<HTMLElement>(`[data-combatant-id="${id}"]`);
  const sceneOf = ({ id }: Fighter) => combat.combatants.get(id)?.token?.parent?.id ?? undefined;

  async function addStatus(fighter: Fighter): Promise<void> {
    const view = statusView(fighter, turnStatusOf(fighter), !!combat.combatants.get(fighter.id)?.isOwner);
    const html = await renderTemplate(templatePath("tracker/turn-status"), view);
    const row = rowOf(fighter);
    row?.classList.toggle("active", holdsUp(view.status));
    row?.querySelector(".jh-turn-status")?.remove();
    row?.querySelector(".token-name")?.insertAdjacentHTML("afterend", html.trim());
    onPress(row?.querySelector("button.jh-turn-status"), () => endTurn(fighter.ref, sceneOf(fighter)));
  }

  async function addSide(members: Fighter[]): Promise<void> {
    // A player gets no row for a hidden combatant, and must not learn of it or of its side from a heading.
    const shown = members.filter(rowOf);
    const [first] = shown;
    if (!first?.sideTurn) return;
    const isActing = acting.includes(first);
    const view = headingView(shown, isActing ? turnStatusOf : undefined);
    const html = await renderTemplate(templatePath("tracker/side"), view);
    const row = rowOf(first);
    const top = row?.previousElementSibling?.matches(".jh-group-heading") ? row.previousElementSibling : row;
    if (top?.previousElementSibling?.matches(".jh-side-heading")) top.previousElementSibling.remove();
    top?.insertAdjacentHTML("beforebegin", html.trim());
    onPress(top?.previousElementSibling?.querySelector("button"), () => closeTurn(combat));
    if (isActing) await Promise.all(shown.map(addStatus));
  }

  await Promise.all(byTurn(tracker.turns).map(addSide));
}
