import { type Card, openPrompts } from "../../engine/cards/card";
import { refsOf } from "../../rules/core/changes";
import type { Prompt } from "../../rules/core/outcome";
import { ROLL_REQUEST } from "../../rules/core/party";
import type { Ref } from "../../rules/core/state";
import { isAnswerQueued } from "../away/queue";
import { actorAt } from "../snapshot/actors";

export const owns = (user: User, ref: Ref): boolean => user.isGM || !!actorAt(ref)?.testUserPermission(user, "OWNER");

function mayRead(user: User, message: ChatMessage): boolean {
  if (!message.whisper.length || message.whisper.some((id) => id === user.id)) return true;
  return message.author?.id === user.id && !message.blind;
}

/** Apply and Undo are for the GM, the card's author, and the players of anyone whom it concerns. */
export function mayApply(user: User, message: ChatMessage, card: Card): boolean {
  if (user.isGM || card.action === ROLL_REQUEST) return user.isGM;
  const concerned = [card.actor, ...refsOf(card.changes), ...card.prompts.map(({ who }) => who)];
  return mayRead(user, message) && (message.author?.id === user.id || concerned.some((ref) => owns(user, ref)));
}

const spendsDarkness = ({ action, costs, changes }: Card): boolean =>
  action === "darkness" || [...costs, ...changes].some((change) => change.kind === "darkness" && change.by < 0);

const awards = ({ changes }: Card): boolean => changes.some((change) => "entry" in change && change.by > 0);

/** A player may not undo what passing time or the Darkness did to their creature, nor the party's award. */
export const mayUndo = (user: User, message: ChatMessage, card: Card): boolean =>
  user.isGM ||
  (mayApply(user, message, card) && !card.action.startsWith("end-") && !spendsDarkness(card) && !awards(card));

/** Whether the user may answer a prompt or reroll for that creature. */
export const mayActFor = (user: User, message: ChatMessage, ref: Ref): boolean =>
  user.isGM || (mayRead(user, message) && owns(user, ref));

const isAttended = ({ who, insist }: Prompt): boolean =>
  game.users.some((other) => other.active && (!other.isGM || !!insist) && owns(other, who));

/** The open prompts of other users who are online, for which this user's Apply must wait. */
export const promptsOfOthers = (user: User, card: Card): Prompt[] =>
  openPrompts(card).filter((prompt) => !owns(user, prompt.who) && isAttended(prompt) && !isAnswerQueued(card, prompt));

/** Whether the user may decline a defense that nobody is online to answer, so that it doesn't stop the game. */
export const mayDeclineFor = (user: User, message: ChatMessage, card: Card, prompt: Prompt): boolean =>
  !!prompt.insist && !isAttended(prompt) && mayApply(user, message, card);

export const hasPlayerOnline = (ref: string): boolean =>
  game.users.some((user) => user.active && !user.isGM && owns(user, ref));
