/**
 * Whether it is a world item that no player can see, and so is in no player's browser or builder. False for a player.
 */
export const isUnshared = (entry: Actor.Implementation | Item.Implementation | null): boolean =>
  game.user.isGM &&
  entry instanceof Item &&
  !entry.parent &&
  !entry.pack &&
  (entry.ownership.default ?? 0) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER &&
  !game.users.some((user) => !user.isGM && entry.testUserPermission(user, "OBSERVER"));

export const sharedWithPlayers = () => ({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
