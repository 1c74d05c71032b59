export const JUNK_API = {
  setClass: async (actor: Actor.Implementation, role: Item.Implementation | string, { choice = "" } = {}) =>
    (await import("../../play/inventory/outfit")).setClass(actor, role, choice),
};
