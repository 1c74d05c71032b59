// A full table, and what each of its users may do at random.
import { apiOf } from "./state.js";

const SOLDIER = { role: "guardsman", kit: ["lasgun", "knife", "ammunition"] };

export const CROWD = {
  ada: { ...SOLDIER, owner: "alice", at: [0, 0] },
  ben: { role: "winx", owner: "bob", at: [1, 1], kit: ["laspistol", "luck", "chameleon"], linked: false },
  foe: { ...SOLDIER, at: [4, 0], linked: false },
  twin: { twinOf: "foe", at: [4, 2] },
  cora: { type: "explorer", owner: "carol", at: [0, 9], kit: ["pistol", "saber"] },
  dan: { type: "explorer", owner: "dave", at: [1, 9], kit: ["carbine"] },
  npc: { entry: "soldier", at: [4, 9], linked: false },
};

const JUNK = ["ada", "ben", "foe", "twin"];
const HORIZON = ["cora", "dan", "npc"];
const PLAYS = { alice: ["ada"], bob: ["ben"], carol: ["cora"], dave: ["dan"] };
const CONDITIONS = ["slowed", "weakened", "prone"];

export const PLAYERS = Object.keys(PLAYS);
export const USERS = ["gm", "assistant", ...PLAYERS];

/** Each gives the creature that acts (none for a ruling), the action and its options. */
function deedsOf(table, user, { pick, between }) {
  const name = pick(PLAYS[user] ?? [...JUNK, ...HORIZON]);
  const kin = JUNK.includes(name) ? JUNK : HORIZON;
  const [self, target] = [name, pick(kin.filter((other) => other !== name))].map((each) => table.uuids[each]);
  const actor = table.actor(name, table[user]);
  const weapon = pick(actor.items.filter(({ system }) => "loaded" in system))?.id;
  const armed = weapon ? { with: weapon } : {};
  // By UUID, or it could take from a pasted copy, whose goods nobody counts.
  const lying =
    actor.items.get(weapon) ??
    kin.flatMap((each) => table.actor(each, table[user]).items.filter(({ system }) => "loaded" in system))[0];
  const handling = pick(["reload", "draw", "stow", "drop", "pick-up"]);
  const shared = [
    [self, "attack", { target, ...armed }],
    [self, "attack", { target, ...armed }],
    [self, "attack", { target, ...armed }],
    [self, handling, handling === "pick-up" ? { with: lying.uuid } : armed],
    [self, "move", { to: [between(0, 5), between(0, 3) + (kin === JUNK ? 0 : 8)] }],
    [null, "damage", { target: self, amount: between(1, 4) }],
    [null, "heal", { target: self, amount: between(1, 9) }],
    [null, "afflict", { target: self, condition: pick(CONDITIONS) }],
    [null, "cure", { target: self, condition: CONDITIONS.find((id) => actor.statuses.has(id)) ?? "prone" }],
  ];
  const junk = [
    [self, "aim", {}],
    [self, "reload", armed],
    [self, "hand-over", { target, ...armed }],
    [self, "catch", {}],
  ];
  const isLucky = actor.effects.some(({ name }) => name === "Luck");
  const hasShot = table[user].game.messages.some(({ system }) => system.actor === self && system.action === "attack");
  const withLuck = hasShot ? [self, "reroll", {}] : shared[0];
  const magic = isLucky ? withLuck : [self, "cast", { power: pick(["luck", "luck", "chameleon"]) }];
  if (name === "ben" && !between(0, 2)) return [magic];
  const horizon = [
    [self, "roll", { skill: "force" }],
    [self, "help", { target, skill: "force" }],
    [null, "stress", { target: self, amount: between(1, 3) }],
  ];
  return [...shared, ...(kin === JUNK ? junk : horizon)];
}

/** Does one thing as that user. Gives its kind, its card, and whether the user was told that it was done. */
export async function doSomething(table, user, chance) {
  const { pick, between } = chance;
  const client = table[user];
  const api = apiOf(client);
  const cards = client.game.messages.filter(({ system }) => system.action !== "whisper");
  const lately = (matches) => pick(cards.filter(({ system }) => matches(system)).slice(-6));
  const kind = pick(["act", "act", "act", "act", "apply", "apply", "answer", "answer", "undo", "undo", "redo"]);
  const card = {
    act: () => undefined,
    apply: () => lately(({ status }) => status === "pending"),
    answer: () => lately(({ status, prompts }) => status === "pending" && prompts.some(({ open }) => open)),
    undo: () => (between(0, 2) ? lately(({ status }) => status !== "undone") : pick(cards)),
    redo: () => lately(({ status }) => status === "undone"),
  }[kind]();
  if (!card) {
    const [by, action, options] = pick(deedsOf(table, user, chance));
    const posted = await api.act(by, action, { ...options, override: true });
    return { kind: action === "reroll" ? action : "act", id: posted?.id, done: !!posted };
  }
  const prompt = card.system.prompts.find(({ open }) => open)?.id;
  const step = {
    answer: () => api.respond(card, prompt, { accept: !!between(0, 1) }),
    undo: () => api.undo(card),
  }[kind];
  return { kind, id: card.id, done: await (step?.() ?? api.apply(card)) };
}
