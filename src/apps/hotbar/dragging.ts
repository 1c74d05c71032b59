// Any `data-action="act"` button of an actor sheet can be dragged to the hotbar. Only the drag is here, because its
// handler must be synchronous. shortcuts.ts loads on the drop.
import { actorAt } from "../../play/snapshot/actors";

const ACT = 'button[data-action="act"]';

/** The key of a `Dragged` in the drag's data. */
export const SHORTCUT = "junkHorizonShortcut";

/** The data of a dragged button. */
export interface Dragged {
  actor: string;
  action: string;
  options: string;
  label: string;
  img: string;
}

/** The element's text, without its numbers and small print. */
function labelOf(element: Element | null | undefined): string {
  const copy = element?.cloneNode(true) as Element | undefined;
  for (const extra of copy?.querySelectorAll("small, .jh-die, .jh-figure") ?? []) extra.remove();
  return copy?.textContent.trim().replace(/\s+/g, " ") ?? "";
}

function startDrag(actor: Actor.Implementation, event: DragEvent): void {
  // What is dragged may also be selected text.
  if ((event.target as Node).nodeType !== Node.ELEMENT_NODE) return;
  const from = event.target as Element;
  const row = from.closest<HTMLElement>(".jh-row");
  const main = row?.querySelector<HTMLElement>(`${ACT}.jh-use`);
  const button = from.closest<HTMLElement>(`${ACT}[draggable]`) ?? main;
  if (!button) return;
  const isAside = !!main && button !== main;
  const dragged: Dragged = {
    actor: button.dataset.by ?? actor.uuid,
    action: button.dataset.do ?? "",
    options: button.dataset.options ?? "{}",
    label: isAside ? `${button.title}: ${labelOf(main.querySelector("b"))}` : labelOf(button) || button.title,
    img: (row ?? button).querySelector("img")?.getAttribute("src") ?? "",
  };
  // An item's row also carries the item, so that it can be dropped on another sheet or on the sidebar.
  const item = isAside ? undefined : actor.items.get(row?.dataset.itemId ?? "");
  event.dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: SHORTCUT, ...item?.toDragData(), [SHORTCUT]: dragged }),
  );
  event.stopPropagation();
}

const listening = new WeakSet<HTMLElement>();

export function offerToHotbar(actor: Actor.Implementation, sheet: HTMLElement): void {
  if (actor.pack) return;
  // An effect's buttons are left out, since they stop working once it ends.
  for (const button of sheet.querySelectorAll<HTMLElement>(`${ACT}:not(.jh-effect *)`)) {
    // On a ship or a vehicle, `data-for` names the actor whose owners may press the button.
    const member = button.dataset.for;
    if (member ? actorAt(member)?.isOwner : actor.isOwner) button.setAttribute("draggable", "true");
    else button.removeAttribute("draggable");
  }
  if (listening.has(sheet)) return;
  listening.add(sheet);
  sheet.addEventListener("dragstart", (event) => startDrag(actor, event), { capture: true });
}
