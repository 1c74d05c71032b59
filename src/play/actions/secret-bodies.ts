import { isHiddenFromAll } from "../../foundry/secrets";
import { LOOT, LOOTING } from "../../rules/core/loot";
import type { Order } from "../../rules/core/orders";
import { storedCardOf } from "../cards/messages";
import { secretsIn, type Snapshot } from "../snapshot/snapshot";

/**
 * Keeps from a looter the bodies that this user may not know of. A macro can name one that is elsewhere, and so has no
 * token here to be hidden by. A loot card shows its own scene's bodies even after the party has left it.
 */
export function hideSecretBodies(snapshot: Snapshot, { action, options }: Order): void {
  if (!LOOTING.includes(action)) return;
  const card = storedCardOf(game.messages.find(({ id }) => id === options.loot));
  const isOnCard = (ref: string): boolean =>
    card?.action === LOOT &&
    card.scene === snapshot.scene?.id &&
    snapshot.tokens.has(ref) &&
    !isHiddenFromAll(ref, card.scene);
  for (const body of secretsIn(snapshot)) body.hidden ||= !isOnCard(body.ref);
}
