import type { DiceRoller } from "../../dice/roller";
import { cardsBesides } from "../../engine/cards/dependents";
import type { Environment } from "../../engine/environment";
import { appliesAtOnce } from "../../foundry/settings";
import { actorAt } from "../snapshot/actors";
import { tableRows } from "../snapshot/catalogue";
import { loadSnapshot } from "../snapshot/snapshot";
import { chatLogFor } from "./dependents";
import { hasBattleEndedSince } from "./messages";
import { mayWrite } from "./permissions";

/** The documents as they are, real dice, and this user's rights. `message` is the card's id, once it is posted. */
export const liveEnvironment = (roller: DiceRoller, message = "", asker: User = game.user): Environment => ({
  ...cardsBesides(chatLogFor(asker), message),
  snapshot: loadSnapshot,
  chance: { table: tableRows, newId: () => foundry.utils.randomID() },
  roll: (request, kept) => roller.roll(request, kept),
  mayWrite: (changes) => mayWrite(game.user, changes),
  exists: (ref) => !!actorAt(ref),
  battleEnded: () => hasBattleEndedSince(message),
  appliesAtOnce: appliesAtOnce(),
});
