// Puts a heading over each side in the tracker, and says on the rows of the acting side who is still to post.
import { actingOn, byTurn } from "../../engine/turns/groups";
import { nameOfSide } from "../../engine/turns/side-order";
import { holdsUp, type Standing } from "../../engine/turns/side-turns";
import type { Fighter } from "../../engine/turns/tracker";
import { t, translate } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { standingsIn } from "../../play/turns/standings";
import { trackerOf } from "../../play/turns/tracker";
import { isRepeatClick, renderTemplate } from "../windows/base";
import { closeTurn, endTurn } from "./end-turn";

const MOST_NAMED = 6;

const ICONS: Record<Standing, string> = { due: "feather", owing: "dice", done: "check", unable: "minus" };

type Standings = (fighter: Fighter) => Standing;

function waitingFor(shown: Fighter[], standingOf: Standings): string {
  const awaited = shown.filter((each) => holdsUp(standingOf(each))).map(({ name }) => name);
  const n = awaited.length - MOST_NAMED;
  const names = [...awaited.slice(0, MOST_NAMED), ...(n > 0 ? [t("Bar.andMore", { n })] : [])];
  // A player reads the same whether it waits for a GM to come or for a hidden member.
  return names.length ? t("Sides.toPost", { names }) : t(game.user.isGM ? "Sides.nobodyLeft" : "Sides.waitsForGM");
}

function headingView(shown: Fighter[], standingOf: Standings | undefined) {
  const { side = "", nth = 0 } = shown[0]?.sideTurn ?? {};
  const name = nameOfSide(side);
  const able = shown.filter((each) => standingOf && standingOf(each) !== "unable");
  return {
    side,
    name: nth ? t("Sides.further", { side: name, n: nth + 1 }) : translate(name),
    isActing: !!standingOf,
    count:
      able.length > 0 &&
      t("Sides.count", { n: able.filter((each) => standingOf?.(each) === "done").length, of: able.length }),
    waiting: standingOf && waitingFor(shown, standingOf),
    mayClose: !!standingOf && game.user.isGM,
  };
}

function standingView({ name }: Fighter, standing: Standing, isOwner: boolean) {
  const press =
    isOwner && standing !== "unable" && t(standing === "due" ? "Sides.sayDone" : "Sides.takeBack", { name });
  return { standing, icon: ICONS[standing], label: t(`Sides.Standing.${standing}`), press };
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
  const standings = await standingsIn(combat);
  const standingOf: Standings = ({ id }) => standings.get(id) ?? "unable";
  const tracker = trackerOf(combat);
  const acting: Fighter[] = actingOn(tracker);
  const rowOf = ({ id }: Fighter) => element.querySelector<HTMLElement>(`[data-combatant-id="${id}"]`);
  const sceneOf = ({ id }: Fighter) => combat.combatants.get(id)?.token?.parent?.id ?? undefined;

  async function addStanding(fighter: Fighter): Promise<void> {
    const view = standingView(fighter, standingOf(fighter), !!combat.combatants.get(fighter.id)?.isOwner);
    const html = await renderTemplate(templatePath("tracker/standing"), view);
    const row = rowOf(fighter);
    row?.classList.toggle("active", holdsUp(view.standing));
    row?.querySelector(".jh-standing")?.remove();
    row?.querySelector(".token-name")?.insertAdjacentHTML("afterend", html.trim());
    onPress(row?.querySelector("button.jh-standing"), () => endTurn(fighter.ref, sceneOf(fighter)));
  }

  async function addSide(members: Fighter[]): Promise<void> {
    // A player gets no row for a hidden combatant, and must not learn of it or of its side from a heading.
    const shown = members.filter(rowOf);
    const [first] = shown;
    if (!first?.sideTurn) return;
    const isActing = acting.includes(first);
    const view = headingView(shown, isActing ? standingOf : undefined);
    const html = await renderTemplate(templatePath("tracker/side"), view);
    const row = rowOf(first);
    const top = row?.previousElementSibling?.matches(".jh-group-heading") ? row.previousElementSibling : row;
    if (top?.previousElementSibling?.matches(".jh-side-heading")) top.previousElementSibling.remove();
    top?.insertAdjacentHTML("beforebegin", html.trim());
    onPress(top?.previousElementSibling?.querySelector("button"), () => closeTurn(combat));
    if (isActing) await Promise.all(shown.map(addStanding));
  }

  await Promise.all(byTurn(tracker.turns).map(addSide));
}
