import { actorAt } from "../../play/snapshot/actors";
import { appsOf } from "../rulesets";

/** Whether this user may leave standing answers for it. A macro may pass anything. */
export const mayLeaveAnswers = (actor: Actor.Implementation | null): actor is Actor.Implementation =>
  actor instanceof Actor && !!actorAt(actor.uuid)?.isOwner && appsOf(actor).creatures.includes(actor.type);
