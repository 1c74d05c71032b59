import { callLogged, session } from "./session.js";
import { strict, unlisted } from "./strict.js";

const DEPRECATED = ["renderChatMessage"];
const listeners = new Map();
let lastId = 0;

/** Every hook that has had a listener, with how many times a listener has been called. */
export const hooksHeard = new Map();

function on(hook, callback, { once = false } = {}) {
  if (DEPRECATED.includes(hook)) throw unlisted(`The hook ${hook}`);
  hooksHeard.set(hook, hooksHeard.get(hook) ?? 0);
  listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, callback, once }]);
  return lastId;
}

function off(hook, which) {
  const kept = (listeners.get(hook) ?? []).filter(({ id, callback }) => id !== which && callback !== which);
  listeners.set(hook, kept);
}

function run(hook, args, canCancel) {
  for (const { id, callback, once } of listeners.get(hook) ?? []) {
    if (once) off(hook, id);
    hooksHeard.set(hook, hooksHeard.get(hook) + 1);
    if (callLogged(`Hook ${hook}`, () => callback(...args)) === false && canCancel) return false;
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook, callback) => on(hook, callback, { once: true }),
  call: (hook, ...args) => run(hook, args, true),
  callAll: (hook, ...args) => run(hook, args, false),
});

session.onLogged = (where, error) => where === "Hook error" || Hooks.callAll("error", where, error, {});
