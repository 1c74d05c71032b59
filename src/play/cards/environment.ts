import type { DiceRoller } from "../../dice/roller";
import { appliesAtOnce } from "../../foundry/settings";
import { cardsBesides } from "./dependents";
import { hasBattleEndedSince } from "./messages";
import { chanceOf } from "./chance";
import type { Environment } from "../../engine/cards/draft";
import { mayWrite } from "./permissions";
import { actorAt } from "../snapshot/actors";
import { loadSnapshot } from "../snapshot/snapshot";

/** The documents as they are, real dice, and this user's rights. `message` is the card's, once it is posted. */
export const liveEnvironment = (roller: DiceRoller, message = "", asker: User = game.user): Environment => ({
  ...cardsBesides(message, asker),
  look: loadSnapshot,
  chance: chanceOf(roller),
  roll: (request, kept) => roller.roll(request, kept),
  mayWrite: (changes) => mayWrite(game.user, changes),
  exists: (ref) => !!actorAt(ref),
  battleEnded: () => hasBattleEndedSince(message),
  appliesAtOnce: appliesAtOnce(),
});
