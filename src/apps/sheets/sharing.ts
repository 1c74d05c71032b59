/** A new item in the sidebar is the GM's alone, and so is in no player's browser or builder. Only a GM is told. */
export const isUnshared = (entry: Actor.Implementation | Item.Implementation | null): boolean =>
  game.user.isGM &&
  entry instanceof Item &&
  !entry.parent &&
  !entry.pack &&
  (entry.ownership.default ?? 0) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER &&
  !game.users.some((user) => !user.isGM && entry.testUserPermission(user, "OBSERVER"));

export const sharedWithPlayers = () => ({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
