// One step of each kind, each writing to several documents. `arrange` can be run again once `clear` has.
import { apiOf, mine } from "./state.js";

export const CAST = {
  w: { role: "winx", owner: "alice", at: [0, 0], kit: ["laspistol", "luck", "chameleon"] },
  g: { role: "guardsman", owner: "bob", at: [2, 0], kit: ["lasgun"], linked: false, system: { wounds: 12 } },
  a: { type: "explorer", owner: "alice", at: [0, 9], kit: ["pistol"] },
  n: { entry: "soldier", at: [5, 9] },
};

const shoot = (table) =>
  apiOf(table.alice).act(table.uuids.w, "attack", {
    with: "laspistol",
    target: table.uuids.g,
    riders: ["trip"],
    bonus: 5,
    dice: { check: [2], rider: [2], damage: [8] },
  });

const press = (table, user, button, card, ...rest) => apiOf(table[user])[button](mine(table[user], card), ...rest);

async function applied(table) {
  const card = await shoot(table);
  await press(table, "alice", "apply", card);
  return card;
}

export const STEPS = {
  "paying for a card": {
    arrange: () => undefined,
    take: shoot,
    // The card is there by then, so what is left to try again is the payment.
    retry: async (table) => (table.bob = await table.rejoin("bob")),
  },
  Apply: { arrange: shoot, take: (table, card) => press(table, "alice", "apply", card) },
  Undo: { arrange: applied, take: (table, card) => press(table, "alice", "undo", card) },
  "an answer": {
    arrange: (table) =>
      apiOf(table.alice).act(table.uuids.a, "roll", { skill: "force", dice: (_, count) => Array(count).fill(1) }),
    faces: [6, 1, 1, 1],
    take: (table, card) => press(table, "alice", "respond", card, card.system.prompts[0].id, { accept: true }),
  },
  "a reroll": {
    async arrange(table) {
      const card = await applied(table);
      await apiOf(table.alice).act(table.uuids.w, "luck", { dice: { cast: [5] } });
      return card;
    },
    faces: [10, 10],
    take: (table, card) => press(table, "alice", "reroll", card, 0),
  },
  "a catch": {
    arrange: (table) =>
      apiOf(table.alice).act(table.uuids.w, "hand-over", { with: "laspistol", target: table.uuids.g }),
    take: (table) => apiOf(table.bob).act(table.uuids.g, "catch", { override: true }),
    // If the GM was gone before it began, Bob has paid for it, and the card waits for Apply.
    resume: (table) => table.lastCard().system.unpaid || press(table, "bob", "apply", table.lastCard()),
    retry: async (table) => (table.bob = await table.rejoin("bob")),
  },
};

/** Undoes and deletes every card. */
export async function clear(table) {
  const cards = table.gm.game.messages.contents.toReversed();
  for (const card of cards) await apiOf(table.gm).undo(card);
  for (const card of cards) await card.delete();
  await table.world.settle();
}
