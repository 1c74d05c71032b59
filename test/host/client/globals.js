// The shared objects, empty until the boot fills them, so that any module can import them without a cycle.
import { strict } from "./strict.js";

export const members = { game: {}, CONFIG: {}, ui: {}, canvas: {} };

export const game = strict("game", members.game, { optional: ["dice3d"] });
export const CONFIG = strict("CONFIG", members.CONFIG, { open: true });
export const ui = strict("ui", members.ui);
export const canvas = strict("canvas", members.canvas);

export function provide(name, values) {
  Object.defineProperties(members[name], Object.getOwnPropertyDescriptors(values));
}

export const getDocumentClass = (documentName) => CONFIG[documentName].documentClass;

const redraws = new Set();

/** The practice table listens here, and not to hooks, so that the system cannot tell that it is there. */
export const onChange = (listener) => redraws.add(listener);
export const announce = (topic, subject) => redraws.forEach((listener) => listener(topic, subject));
