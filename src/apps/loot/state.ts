// A loot card stores only what the battle left. What is still there is read from the actors, and who took the rest
// from the later cards, so the card is right however a thing has gone.
import type { Card } from "../../engine/cards/card";
import { type ListedLot, lotsListedOn, type Take, takesOn } from "../../engine/cards/loot";
import { phaseOf } from "../../engine/cards/phase";
import { isHiddenFromAll } from "../../foundry/secrets";
import { queue } from "../../play/away/queue";
import { isReadable, storedCardOf } from "../../play/cards/messages";
import { actorAt } from "../../play/snapshot/actors";
import { type LootRules, lotsOn } from "../../rules/core/loot";
import { sum } from "../../rules/core/odds";
import { rulesetOf } from "../../rulesets/registry";

export interface Row extends ListedLot {
  /** How many can be taken now. */
  left: number;
  /** Its owner is hidden from the players, so only a GM has this row. */
  hidden: boolean;
  /** A take that is queued counts already, or its row would stay open to the next player. */
  takes: (Take & { message: ChatMessage; isQueued: boolean })[];
}

export interface Loot {
  rows: Row[];
  /** Those for whom this user can take things. */
  takers: Actor.Implementation[];
  /** Those who share the money. */
  sharers: Actor.Implementation[];
}

function takesSince(loot: ChatMessage): Row["takes"] {
  const log: ChatMessage[] = game.messages.contents;
  const queued = new Set(queue().flatMap(({ step }) => (step.do === "apply" ? step.message : [])));
  return log.slice(log.indexOf(loot) + 1).flatMap((message) => {
    const card = storedCardOf(message);
    const isQueued = queued.has(message.id ?? "");
    const counts = card && (isQueued || phaseOf(card) === "applied") && isReadable(message);
    return counts ? takesOn(card).map((take) => ({ ...take, message, isQueued })) : [];
  });
}

/** `card` is the message's card as this user may see it. */
export function readLoot(message: ChatMessage, card: Card, rules: LootRules): Loot {
  const takes = takesSince(message);
  const rows = lotsListedOn(card).map((lot): Row => {
    const owner = actorAt(lot.owner)?.toEntity();
    const left = owner ? lotsOn(rules, owner, card.scene).find(({ id }) => id === lot.id)?.n : 0;
    const hidden = isHiddenFromAll(lot.owner, card.scene);
    const own = takes.filter((take) => take.lot === lot.id);
    const claimed = sum(own.map(({ isQueued, n = Infinity }) => (isQueued ? n : 0)));
    return { ...lot, left: Math.max(0, (left ?? 0) - claimed), hidden, takes: own };
  });
  const party = (card.options.others ?? []).flatMap((ref) => actorAt(ref) ?? []);
  const played = game.actors.filter((actor) => actor.hasPlayerOwner && rulesetOf(actor) === card.ruleset);
  const canTake = (actor: Actor.Implementation): boolean => {
    const entity = actor.isOwner && actor.toEntity();
    return !!entity && rules.canTake(entity);
  };
  return {
    rows: rows.filter(({ hidden }) => game.user.isGM || !hidden),
    takers: [...new Set([...party, ...played])].filter(canTake),
    sharers: party.filter(({ statuses }) => !statuses.has("dead")),
  };
}

/** What Take all takes: not what the players can't see, nor what another of the party has dropped. */
export const rowsForAll = ({ rows }: Loot, taker: string): Row[] =>
  rows.filter(({ left, hidden, owner }) => left && !hidden && (owner === taker || !actorAt(owner)?.hasPlayerOwner));

export const pursesOf = ({ rows }: Loot): Row[] => rows.filter(({ left, hidden, label }) => left && !hidden && !label);
