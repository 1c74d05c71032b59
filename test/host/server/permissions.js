import { isGM, OWNERSHIP_LEVELS, ownershipLevel } from "../common/ownership.js";

const onlyKeys = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
const owns = (user, source) => Boolean(source) && ownershipLevel(source.ownership, user) === OWNERSHIP_LEVELS.OWNER;

function ownedDocument({ user, action, source, changes, ancestors }) {
  const holder = ancestors.find(({ documentName }) => ["Actor", "Item", "JournalEntry"].includes(documentName));
  if (holder) return owns(user, holder.source);
  return action !== "create" && owns(user, source) && !changes?.ownership;
}

// What a player may do. Where Foundry's rule is unconfirmed, the answer is no.
const PLAYER_RULES = {
  Actor: ownedDocument,
  Item: ownedDocument,
  ActiveEffect: ownedDocument,
  JournalEntry: ownedDocument,
  JournalEntryPage: ownedDocument,
  Macro: ({ user, action, source }) => (action === "create" ? source.author === user._id : owns(user, source)),
  ChatMessage: ({ user, source, changes }) => source.author === user._id && !changes?.author,
  Token: ({ user, action, source, changes, database }) =>
    action === "update" && !("hidden" in changes) && owns(user, database.actorOfToken(source)),
  Combat: ({ action, changes }) => action === "update" && onlyKeys(changes, ["round", "turn"]),
  Combatant: ({ user, action, source, changes, database }) =>
    owns(user, database.actorOfCombatant(source)) &&
    (action === "create" || (action === "update" && onlyKeys(changes, ["initiative", "system"]))),
  User: ({ user, action, source, changes }) =>
    action === "update" && source._id === user._id && onlyKeys(changes, ["character", "color", "flags", "hotbar"]),
};

export function requirePermission(attempt) {
  const { user, action, documentName, source } = attempt;
  const deletesSelf = action === "delete" && source === user;
  if (!deletesSelf && (isGM(user) || PLAYER_RULES[documentName]?.(attempt))) return;
  throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${source._id}]`);
}
