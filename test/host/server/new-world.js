import { WORLD_COLLECTIONS } from "../common/hierarchy.js";
import { USER_ROLES } from "../common/ownership.js";

// The ids sort so that "gm" is the active GM whenever that user is online.
export const USERS = {
  gm: { _id: "userGamemaster01", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#b5523b" },
  gm2: { _id: "userGamemaster02", name: "Second GM", role: USER_ROLES.GAMEMASTER, color: "#8a5fb0" },
  assistant: { _id: "userAssistantGM1", name: "Assistant", role: USER_ROLES.ASSISTANT, color: "#a8792a" },
  alice: { _id: "userPlayerAlice1", name: "Alice", role: USER_ROLES.PLAYER, color: "#2f8f5b" },
  bob: { _id: "userPlayerBob001", name: "Bob", role: USER_ROLES.PLAYER, color: "#3474b5" },
  carol: { _id: "userPlayerCarol1", name: "Carol", role: USER_ROLES.PLAYER, color: "#b53477" },
  dave: { _id: "userPlayerDave01", name: "Dave", role: USER_ROLES.PLAYER, color: "#2a8f99" },
};

export function userNamed(key) {
  if (!Object.hasOwn(USERS, key)) throw new Error(`No user "${key}". Choose from ${Object.keys(USERS).join(", ")}.`);
  return USERS[key];
}

/** A new world, or a copy of a saved one with any collection that it lacks, and any user that it never had. */
export function openWorld(saved = {}) {
  const collections = Object.fromEntries(Object.values(WORLD_COLLECTIONS).map((name) => [name, []]));
  const kept = JSON.parse(typeof saved === "string" ? saved : JSON.stringify(saved));
  // `launches` goes into the random seed, so that a saved world never draws the same ids again.
  const world = { ...collections, settings: {}, packs: [], launches: 0, ...kept };
  const known = [...world.users.map(({ _id }) => _id), ...(world.deletedUsers ?? [])];
  const absent = Object.values(USERS).filter(({ _id }) => !known.includes(_id));
  world.users.push(...absent.map((user) => ({ ...user, character: null, flags: {} })));
  return world;
}
