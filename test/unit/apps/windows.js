import { textOf } from "../play/table.js";

/** One user's browser or builder, worked by clicking and typing. */
export function windowOf(table, client, selector) {
  const root = () => client.window.document.querySelector(selector);
  const find = (inner) => root().querySelector(inner);
  const all = (inner) => [...root().querySelectorAll(inner)];
  return {
    root,
    find,
    all,
    text: (inner) => textOf(find(inner)),
    texts: (inner) => all(inner).map(textOf),
    click: (inner, init) => table.click(typeof inner === "string" ? find(inner) : inner, init),
    type: (name, text) => table.type(find(`[name="${name}"]`), text, "input"),
    choose: (name, value) => table.type(find(`[name="${name}"]`), value),
  };
}

/** The actor's items besides its class and what that grants, like `lasgun held` or `ammunition ×2`. */
export const kitOf = (actor) =>
  actor.items
    .filter(({ type, system }) => type !== "class" && !system.grantedBy)
    .map(({ system: { identifier, quantity, carry } }) =>
      [identifier, quantity > 1 && `×${quantity}`, carry === "held" && carry].filter(Boolean).join(" "),
    )
    .sort();
