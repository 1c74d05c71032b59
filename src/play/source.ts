import type { Tray } from "../dice/tray";
import { appliesAtOnce } from "../foundry/settings";
import { type Change, refsOf } from "../rules/core/changes";
import { cardsBesides } from "./cards/heirs";
import { chanceOf } from "./chance";
import type { Source } from "./draft";
import { actorAt, takeStage } from "./stage";

const isProp = ({ kind }: Change): boolean => kind === "place-prop" || kind === "remove-prop";

/** Whether that user's own client could make all these changes. */
export function mayWrite(user: User, changes: Change[]): boolean {
  // Anyone may add to the ledger of Darkness Points.
  const refs = refsOf(changes.filter(({ kind }) => kind !== "darkness"));
  const isHis = (ref: string): boolean => actorAt(ref)?.testUserPermission(user, "OWNER") ?? true;
  return user.isGM || (!changes.some(isProp) && refs.every(isHis));
}

/** The documents as they are, real dice, and this user's rights. `message` is the card's, once it is posted. */
export const liveSource = (tray: Tray, message = ""): Source => ({
  ...cardsBesides(message),
  look: takeStage,
  chance: chanceOf(tray),
  roll: (request, kept) => tray.roll(request, kept),
  mayWrite: (changes) => mayWrite(game.user, changes),
  exists: (ref) => !!actorAt(ref),
  appliesAtOnce: appliesAtOnce(),
});
