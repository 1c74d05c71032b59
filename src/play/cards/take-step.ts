import { DiceRoller } from "../../dice/roller";
import { isSame } from "../../engine/canonical";
import { advance } from "../../engine/cards/advance";
import type { CardState } from "../../engine/cards/card";
import { Draft } from "../../engine/cards/draft";
import type { CardCommand } from "../../engine/cards/phase";
import { whereOf } from "../../engine/environment";
import { refsOf } from "../../rules/core/changes";
import { Refused } from "../../rules/core/ruleset";
import { say } from "../../rules/core/text";
import { announce } from "../actions/hooks";
import { amendmentFor } from "../chronicle/late";
import { actorAt } from "../snapshot/actors";
import { loadSnapshot } from "../snapshot/snapshot";
import { checksumFor } from "../verify/digest";
import { Recording } from "../verify/recording";
import { cardStateOf, needsChecksum } from "../verify/trust";
import { verify } from "../verify/verify";
import { transact, WriteFailed } from "../writes/transaction";
import { writesFor } from "../writes/writer";
import type { Write } from "../writes/writes";
import { castOf } from "./cast";
import { liveEnvironment } from "./environment";
import { mayWrite } from "./permissions";
import { cardUpdate, posting, whisperData } from "./posting";
import type { Asker } from "./requests";

/**
 * Works the command out in the engine, and writes the result in one transaction. An unverified card that no GM has
 * pressed is `limitedTo` what that player may write, and gets no checksum.
 */
export async function takeStep(
  message: ChatMessage,
  state: CardState,
  command: CardCommand,
  asker: Asker,
  limitedTo?: User,
  more: Write[] = [],
): Promise<void> {
  const roller = new DiceRoller(asker.script);
  const environment = liveEnvironment(roller, message.id ?? "", asker.user);
  if (limitedTo) environment.mayWrite = (changes) => mayWrite(limitedTo, changes);
  const { turn } = asker;
  if (turn)
    environment.snapshot = async (where) => {
      const snapshot = await loadSnapshot(where);
      if (snapshot.world.turn?.combat === turn.combat) snapshot.world.turn = turn;
      return snapshot;
    };
  const recording = game.user.isGM ? null : new Recording(environment);
  const draft = new Draft(recording?.environment ?? environment);
  const next = await advance(state, command, draft).catch((error: unknown) => {
    const lacksRights = limitedTo && error instanceof Refused && isSame(error.reason, say("Card.noGM"));
    throw lacksRights ? new Refused(say("Fault.waitsForGM")) : error;
  });
  const { card } = next;
  card.proof = (await recording?.replayWith(command, state, next)) ?? "";
  if (command.do === "pay" || command.do === "reroll") card.scripted ||= roller.scripted;

  const rolls = [...(draft.kept ? [] : message.rolls), ...roller.rolls];
  card.cast = castOf(card, draft.worlds);
  const writes: Write[] = [
    ...(await writesFor(whereOf(state.card), draft.made)),
    ...posting(whisperData(card, draft.whispers, roller.secretRolls, actorAt(card.actor) ?? undefined)),
    ...more,
    cardUpdate(message, state.card, card, roller.rolls.length ? rolls : undefined),
  ];
  const checksums =
    needsChecksum(message) && !limitedTo ? { before: checksumFor(state), after: checksumFor(next) } : undefined;
  const amendChronicle = await amendmentFor(state.card, card);
  await transact({ writes, seal: checksums, refs: refsOf(draft.made), request: asker.request }).catch(
    (error: unknown) => {
      // The card is there already, so to "try again" would be to roll twice.
      const isOwed = command.do === "pay" && error instanceof WriteFailed && error.outcome === "notBegun";
      throw isOwed ? new Refused(say("Fault.unpaid", { cause: error.why })) : error;
    },
  );
  await amendChronicle?.();
  if (command.do === "undo") announce("undo", message);
  else if (command.do !== "reroll" && card.revision > state.card.revision) announce("apply", message);
}

/** Undoes what a card for passing time did after that time. It leaves the clock alone. */
export async function takeBackTime(message: ChatMessage, after: number, { user }: Asker): Promise<void> {
  const state = cardStateOf(message);
  if (state && (await verify(message, state)).trust === "verified")
    await takeStep(message, state, { do: "undo", after }, { user });
}
