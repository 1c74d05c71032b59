// The queue is in users' flags, so a card's message doesn't change with it, and Foundry draws nothing anew.
import { changesQueue, everyPress } from "../../play/away/queue";

type Draw = (message: ChatMessage) => Promise<HTMLElement | null>;

const drawings = new WeakMap<ChatMessage, WeakRef<HTMLElement>[]>();

const elementsOf = (message: ChatMessage): HTMLElement[] =>
  (drawings.get(message) ?? []).flatMap((each) => each.deref() ?? []);

export function keepLive(message: ChatMessage, element: HTMLElement): void {
  drawings.set(
    message,
    [...elementsOf(message), element].map((each) => new WeakRef(each)),
  );
}

async function redraw(message: ChatMessage, draw: Draw): Promise<void> {
  for (const element of elementsOf(message).filter(({ isConnected }) => isConnected)) {
    const hadFocus = element.contains(element.ownerDocument.activeElement);
    const fresh = await draw(message);
    if (fresh) element.replaceWith(fresh);
    if (hadFocus) fresh?.querySelector<HTMLElement>("[data-card=dequeue], [data-card=apply]")?.focus();
  }
}

/** Draws a card again when a press on it is queued, taken back or refused. */
export function redrawQueuedCards(draw: Draw): void {
  const read = (): string[] => everyPress().map(({ step, id, problem }) => [step.message, id, !!problem].join());
  let known = read();
  Hooks.on("updateUser", (_user, update) => {
    if (!changesQueue(update)) return;
    const [before, now] = [known, (known = read())];
    const changed = [...before, ...now].filter((each) => before.includes(each) !== now.includes(each));
    for (const id of new Set(changed.map((each) => each.split(",")[0] ?? ""))) {
      const message = game.messages.get(id);
      if (message) void redraw(message, draw);
    }
  });
}
