export const JUNK_API = {
  setClass: async (actor: Actor.Implementation, role: Item.Implementation | string, { choice = "" } = {}) =>
    (await import("../../play/junk/outfit")).setClass(actor, role, choice),
};
