import type { Tray } from "../dice/tray";
import { appliesAtOnce } from "../foundry/settings";
import { cardsBesides } from "./cards/heirs";
import { hasBattleEndedSince } from "./cards/messages";
import { chanceOf } from "./chance";
import type { Source } from "./draft";
import { mayWrite } from "./permissions";
import { actorAt, takeStage } from "./stage";

/** The documents as they are, real dice, and this user's rights. `message` is the card's, once it is posted. */
export const liveSource = (tray: Tray, message = "", asker: User = game.user): Source => ({
  ...cardsBesides(message, asker),
  look: takeStage,
  chance: chanceOf(tray),
  roll: (request, kept) => tray.roll(request, kept),
  mayWrite: (changes) => mayWrite(game.user, changes),
  exists: (ref) => !!actorAt(ref),
  battleEnded: () => hasBattleEndedSince(message),
  appliesAtOnce: appliesAtOnce(),
});
