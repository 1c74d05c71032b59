// Folds a group's rows of the tracker under one heading. Foundry's own rows stay, with their buttons.
import { groupOf } from "../../data/shared/group";
import { actingWith, membersWith } from "../../documents/combat-groups";
import { formatNumber } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { FALLEN } from "../../rules/core/orders";
import { nameOfGroup } from "../text/group-name";
import { renderTemplate } from "../windows/base";
import { closestTo } from "../windows/dom";

type Member = Combatant.Implementation;

/** The groups that this user has opened, by combat and id. */
const unfolded = new Set<string>();

const isStanding = ({ isDefeated, actor }: Member): boolean =>
  !isDefeated && !FALLEN.some((status) => actor?.statuses.has(status));

function headingView(combat: Combat, shown: Member[], members: Member[]) {
  const rolled = shown.flatMap(({ initiative }) => initiative ?? []);
  return {
    name: nameOfGroup(shown.map(({ name }) => name ?? "")),
    img: shown[0]?.img,
    standing: shown.filter(isStanding).length,
    count: shown.length,
    initiative: rolled.length ? formatNumber(Math.max(...rolled)) : "",
    isActing: combat.started && members.some((each) => actingWith(combat).includes(each)),
    isHidden: members.every(({ hidden }) => hidden),
    isGM: game.user.isGM,
  };
}

async function addHeading(tracker: HTMLElement, combat: Combat, key: string, members: Member[]): Promise<void> {
  const rowOf = ({ id }: Member) => tracker.querySelector<HTMLElement>(`[data-combatant-id="${id ?? ""}"]`);
  // A player gets no row for a hidden member, and must not learn of it from the heading.
  const shown = members.filter(rowOf);
  if (shown.length < (game.user.isGM ? 1 : 2)) return;
  const view = headingView(combat, shown, members);
  const html = await renderTemplate(templatePath("parts/group-heading"), view);
  const rows = shown.flatMap((member) => rowOf(member) ?? []);
  const [first] = rows;
  if (first?.previousElementSibling?.matches(".jh-group-heading")) first.previousElementSibling.remove();
  first?.insertAdjacentHTML("beforebegin", html.trim());
  const heading = first?.previousElementSibling;
  const fold = (): void => {
    heading?.querySelector("[aria-expanded]")?.setAttribute("aria-expanded", String(unfolded.has(key)));
    for (const row of rows) row.dataset.jhMember = unfolded.has(key) ? "shown" : "folded";
  };
  const buttons: Record<string, () => unknown> = {
    fold() {
      if (!unfolded.delete(key)) unfolded.add(key);
      fold();
    },
    hide() {
      const updates = members.map(({ id }) => ({ _id: id, hidden: !view.isHidden }));
      return combat.updateEmbeddedDocuments("Combatant", updates);
    },
    roll: () => combat.rollInitiative(members.flatMap(({ id }) => id ?? [])),
    ungroup: async () => (await import("../../play/turns/grouping")).ungroupCombatants(members),
  };
  fold();
  for (const row of rows) row.classList.toggle("active", view.isActing);
  heading?.addEventListener("click", (event) => {
    void buttons[closestTo(event, "[data-group]")?.dataset.group ?? ""]?.();
  });
}

export async function addGroupHeadings(tracker: HTMLElement, combat: Combat): Promise<void> {
  const groups = new Map(combat.turns.map((each) => [groupOf(each)?.id, each]));
  await Promise.all(
    [...groups].flatMap(([id, member]) =>
      id ? addHeading(tracker, combat, `${combat.id ?? ""}.${id}`, membersWith(member)) : [],
    ),
  );
}
