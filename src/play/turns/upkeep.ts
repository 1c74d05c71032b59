import { documentIdOf } from "../../data/shared/effects";
import { DiceRoller } from "../../dice/roller";
import { Draft } from "../../engine/cards/draft";
import { type DiceScript, whereOf } from "../../engine/environment";
import { partsToPost, type Upkeep, workOutUpkeep } from "../../engine/turns/upkeep";
import { warn } from "../../foundry/i18n";
import { refsOf } from "../../rules/core/changes";
import type { World } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import { castOf } from "../cards/cast";
import { liveEnvironment } from "../cards/environment";
import { cardOf } from "../cards/messages";
import { mayWrite } from "../cards/permissions";
import { cardUpdate, messageData, posting, whisperData } from "../cards/posting";
import { loadSnapshot, type SnapshotRequest } from "../snapshot/snapshot";
import { transact, WriteFailed } from "../writes/transaction";
import { writesFor } from "../writes/writer";
import { type Data, documentAt, storedAt, type Write } from "../writes/writes";

/** Where an upkeep runs in Foundry, and what is written with it. */
export interface UpkeepOptions {
  where: SnapshotRequest;
  dice?: DiceScript | undefined;
  /** Writes that record the upkeep as done. They are made in the same transaction. */
  progress?: Write[];
  /** An undone card that the upkeep's card replaces. */
  rewriting?: ChatMessage;
}

/** Hides from the rules the documents that a module has vetoed, and the actors that this user may not write. */
function spare(world: World, vetoed: string[]): void {
  for (const entity of world.entities.values()) {
    const { ref } = entity;
    if (!mayWrite(game.user, [{ kind: "initiative", ref, by: 0 }])) world.entities.delete(ref);
    if (vetoed.includes(ref)) Object.assign(entity, { effects: [], marks: [] });
    entity.effects = entity.effects.filter((effect) => !vetoed.includes(`${ref}.ActiveEffect.${documentIdOf(effect)}`));
  }
}

async function workOut(ruleset: string, upkeep: Upkeep, { where, dice }: UpkeepOptions, vetoed: string[]) {
  const snapshot = await loadSnapshot({ ...where, ruleset });
  spare(snapshot.world, vetoed);
  const roller = new DiceRoller(dice);
  const draft = new Draft(liveEnvironment(roller));
  const { card, made } = await workOutUpkeep(upkeep, snapshot, { ruleset, scene: snapshot.scene?.id ?? "" }, draft);
  card.scripted = roller.scripted;
  card.cast = castOf(card, [snapshot.world]);
  const whispers = whisperData(card, draft.whispers, roller.secretRolls, undefined);
  return { card, roller, writes: await writesFor(whereOf(card), made), refs: refsOf(made), whispers };
}

async function attempt(
  rulesets: readonly string[],
  upkeep: Upkeep,
  options: UpkeepOptions,
  vetoed: string[],
): Promise<ChatMessage | null> {
  const { progress = [], rewriting } = options;
  const parts = [];
  for (const ruleset of rulesets) parts.push(await workOut(ruleset, upkeep, options, vetoed));
  const old = cardOf(rewriting);
  const cards: Data[] = [];
  const last: Write[] = [];
  for (const { card, roller } of rewriting ? parts : partsToPost(parts, upkeep)) {
    if (!old) cards.push(messageData(card, roller.rolls, {}, "public"));
    else {
      const counts = { revision: old.revision + 1, serial: old.serial + 1, takenBack: old.takenBack };
      last.push(
        cardUpdate(rewriting as ChatMessage, old, { ...card, ...counts, handedOn: old.handedOn }, roller.rolls),
      );
    }
  }
  const messages = posting([...cards, ...parts.flatMap(({ whispers }) => whispers)]);
  const writes = [...progress, ...parts.flatMap((part) => part.writes), ...messages, ...last];
  await transact({ writes, refs: parts.flatMap(({ refs }) => refs) });
  return game.messages.get(cards.at(-1)?._id ?? "") ?? null;
}

const reported = new Set<string>();

/**
 * Applies the upkeep at once, for each ruleset in turn, and posts a card if there is something to tell. A document that a
 * module refuses to update is left out, so that it holds up nothing else.
 */
export async function runUpkeep(
  rulesets: readonly string[],
  upkeep: Upkeep,
  options: UpkeepOptions,
): Promise<ChatMessage | null> {
  const stopped = new Set<string>();
  const vetoed = new Set<string>();
  for (;;) {
    try {
      const message = await attempt(rulesets, upkeep, options, [...vetoed]);
      for (const uuid of vetoed) {
        const document = !reported.has(uuid) && documentAt(uuid);
        if (document) warn(say("Fault.vetoed", { name: String(storedAt(document, "name")) }));
        reported.add(uuid);
      }
      return message;
    } catch (error) {
      const uuids = error instanceof WriteFailed && error.outcome === "notBegun" ? error.vetoed : [];
      if (uuids.every((uuid) => vetoed.has(uuid))) throw error;
      // Once may be a passing fault; twice is a veto.
      for (const uuid of uuids) (stopped.has(uuid) ? vetoed : stopped).add(uuid);
    }
  }
}
