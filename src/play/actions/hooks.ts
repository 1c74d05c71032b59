import { SYSTEM_ID } from "../../foundry/system";
import type { Options } from "../../rules/core/options";

const hooks = Hooks as unknown as Record<"call" | "callAll", (name: string, ...args: unknown[]) => boolean>;

/** A module may change the options, or return false to stop the action. */
export const modulesAllow = (actor: Actor | null, action: string, options: Options): boolean =>
  hooks.call(`${SYSTEM_ID}.preAct`, actor, action, options);

/** Fires on the client that did it. */
export function announce(event: "act" | "apply" | "undo", message: ChatMessage): void {
  hooks.callAll(`${SYSTEM_ID}.${event}`, message);
}
