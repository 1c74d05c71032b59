import { isRecord } from "../../foundry/system";
import { type Dragged, SHORTCUT } from "./dragging";
import type { Shortcut } from "./shortcuts";

/** Returns what it adds to the public API. */
export function registerHotbar() {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const dragged: unknown = Reflect.get(data, SHORTCUT);
    if (!isRecord(dragged)) return true;
    void import("./shortcuts").then(({ addShortcut }) => addShortcut(dragged as unknown as Dragged, slot));
    return false;
  });
  return {
    async shortcut(shortcut: Shortcut, event?: { shiftKey?: boolean }): Promise<void> {
      await (await import("./shortcuts")).runShortcut(shortcut, event);
    },
  };
}
