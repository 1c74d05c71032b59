export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export const isGM = (user) => user.role >= USER_ROLES.ASSISTANT;

export function ownershipLevel(ownership, user) {
  if (isGM(user)) return OWNERSHIP_LEVELS.OWNER;
  const own = ownership?.[user._id] ?? OWNERSHIP_LEVELS.INHERIT;
  return own === OWNERSHIP_LEVELS.INHERIT ? (ownership?.default ?? OWNERSHIP_LEVELS.NONE) : own;
}

/** A pack grants by role, to a GM too: an empty `ownership` hides it from everyone. */
export function packLevel({ ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } }, user) {
  const granted = Object.entries(ownership).filter(([role]) => user.role >= USER_ROLES[role]);
  return Math.max(OWNERSHIP_LEVELS.NONE, ...granted.map(([, level]) => OWNERSHIP_LEVELS[level]));
}
