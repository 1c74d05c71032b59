// Any `data-action="act"` button of any actor sheet can be dragged to the hotbar. Only the drag is here, because it must
// be answered at once; shortcuts.ts loads on the drop.
import { actorAt } from "../../play/snapshot/actors";

const ACT = 'button[data-action="act"]';

/** The key of a `Dragged` in the drag's data. */
export const SHORTCUT = "junkHorizonShortcut";

/** A button as it is dragged. */
export interface Dragged {
  actor: string;
  action: string;
  options: string;
  label: string;
  img: string;
}

/** Its words, without its numbers and small print. */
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
  // An item's row is still that item to another sheet or to the sidebar.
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
  // The buttons of an effect mean nothing once it has ended.
  for (const button of sheet.querySelectorAll<HTMLElement>(`${ACT}:not(.jh-effect *)`)) {
    // On a ship or a vehicle, `data-for` names the one whose player may press it.
    const member = button.dataset.for;
    if (member ? actorAt(member)?.isOwner : actor.isOwner) button.setAttribute("draggable", "true");
  }
  if (listening.has(sheet)) return;
  listening.add(sheet);
  sheet.addEventListener("dragstart", (event) => startDrag(actor, event), { capture: true });
}
