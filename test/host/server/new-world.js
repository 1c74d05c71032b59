import { WORLD_COLLECTIONS } from "../common/hierarchy.js";
import { USER_ROLES } from "../common/ownership.js";

// The ids sort so that "gm" is the active GM whenever he is online.
export const USERS = {
  gm: { _id: "userGamemaster01", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#b5523b" },
  gm2: { _id: "userGamemaster02", name: "Second GM", role: USER_ROLES.GAMEMASTER, color: "#8a5fb0" },
  alice: { _id: "userPlayerAlice1", name: "Alice", role: USER_ROLES.PLAYER, color: "#2f8f5b" },
  bob: { _id: "userPlayerBob001", name: "Bob", role: USER_ROLES.PLAYER, color: "#3474b5" },
};

export function userNamed(key) {
  if (!Object.hasOwn(USERS, key)) throw new Error(`No user "${key}". Choose from ${Object.keys(USERS).join(", ")}.`);
  return USERS[key];
}

export function newWorld() {
  const collections = Object.fromEntries(Object.values(WORLD_COLLECTIONS).map((name) => [name, []]));
  const users = Object.values(USERS).map((user) => ({ ...user, character: null, flags: {} }));
  // `launches` goes into the random seed, so that a saved world never draws the same ids again.
  return { ...collections, users, settings: {}, launches: 0 };
}
