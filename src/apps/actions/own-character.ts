import { appsOf } from "../rulesets";

/** The character assigned to the user, or with none, all that a player owns. A GM owns everyone, and so gets nobody. */
export function ownCharacters(): Actor.Implementation[] {
  const { character, isGM } = game.user;
  if (character || isGM) return character ? [character] : [];
  return game.actors.filter((actor) => actor.isOwner && actor.type === appsOf(actor).creatures[0]);
}

/** Null when there is none, or several to choose from. */
export function ownCharacter(): Actor.Implementation | null {
  const [only, another] = ownCharacters();
  return only && !another ? only : null;
}
