import { type Change, refsOf } from "../../rules/core/changes";
import { actorAt } from "../snapshot/actors";

const isProp = ({ kind }: Change): boolean => kind === "place-prop" || kind === "remove-prop";

/** Whether the server would let that user's client write all these changes. */
export function mayWrite(user: User, changes: Change[]): boolean {
  // Anyone may add to the ledger of Darkness Points.
  const refs = refsOf(changes.filter(({ kind }) => kind !== "darkness"));
  const isOwned = (ref: string): boolean => actorAt(ref)?.testUserPermission(user, "OWNER") ?? true;
  return user.isGM || (!changes.some(isProp) && refs.every(isOwned));
}
