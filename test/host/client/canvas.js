// What a client views, controls and targets. Nothing is drawn here.
import { announce, canvas, game, provide } from "./globals.js";
import { Hooks } from "./hooks.js";
import { isV14 } from "./session.js";
import { strict, strictClass } from "./strict.js";

const placeables = new WeakMap();
const controlled = new Set();
export const targets = new Set();
let viewed = null;

/** On v14 a token that is given no level is on this one, whichever is in view. */
export const FIRST_LEVEL = "defaultLevel0000";
let level = FIRST_LEVEL;

function toggle(set, token, on, callHook) {
  if (set.has(token) === on) return;
  if (on) set.add(token);
  else set.delete(token);
  callHook();
  announce("selection", token);
}

const setControl = (token, on) => toggle(controlled, token, on, () => Hooks.callAll("controlToken", token, on));
const setTarget = (token, on) => toggle(targets, token, on, () => Hooks.callAll("targetToken", game.user, token, on));

export class Token {
  constructor(document) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get controlled() {
    return controlled.has(this);
  }

  get isTargeted() {
    return targets.has(this);
  }

  control({ releaseOthers = true } = {}) {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    setControl(this, true);
    return true;
  }

  release() {
    setControl(this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of targets) if (other !== this) setTarget(other, false);
    setTarget(this, targeted);
  }
}
strictClass(Token);

export function placeableOf(document) {
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document);
}

export function forgetToken(document) {
  setControl(placeableOf(document), false);
  setTarget(placeableOf(document), false);
}

export function view(scene, levelId = FIRST_LEVEL) {
  level = levelId;
  if (scene === viewed) return;
  for (const { document } of [...controlled, ...targets]) forgetToken(document);
  viewed = scene;
  if (scene) Hooks.callAll("canvasReady", canvas);
  announce("view", scene);
}

provide("canvas", {
  get scene() {
    return viewed;
  },
  get ready() {
    return viewed !== null;
  },
  get grid() {
    return viewed?.grid ?? null;
  },
  tokens: strict("canvas.tokens", {
    get controlled() {
      return [...controlled];
    },
    get placeables() {
      return viewed?.tokens.map(placeableOf) ?? [];
    },
    get: (id) => viewed?.tokens.get(id)?.object,
  }),
});

if (isV14()) {
  provide("canvas", {
    get level() {
      return viewed && strict("canvas.level", { id: level });
    },
  });
}
