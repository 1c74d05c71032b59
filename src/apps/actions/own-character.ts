import { appsOf } from "../rulesets";

/** The user's assigned character, or else every character that a player owns. A GM with none assigned gets none. */
export function ownCharacters(): Actor.Implementation[] {
  const { character, isGM } = game.user;
  if (character || isGM) return character ? [character] : [];
  return game.actors.filter((actor) => actor.isOwner && actor.type === appsOf(actor).creatures[0]);
}

/** The user's only character. Null if there is none, or several. */
export function ownCharacter(): Actor.Implementation | null {
  const [only, another] = ownCharacters();
  return only && !another ? only : null;
}
