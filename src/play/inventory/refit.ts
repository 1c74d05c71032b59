import { STOWED } from "../../data/junk/belonging";
import { isInCombat } from "../../rules/core/state";
import type { Text } from "../../rules/core/text";
import { cardOf } from "../cards/messages";
import { takeSnapshot } from "../snapshot/snapshot";
import { copyOf, type Kit, setFields } from "./kit";
import { isAlike, type ItemData } from "./likeness";

export interface Refit {
  add: { item: Item.Implementation; quantity?: number }[];
  /** Ids of the actor's items, as are the keys of `quantities`. */
  remove: string[];
  quantities: Record<string, number>;
  /** The Junk weapons that are kept become as good as new. */
  reload: boolean;
  /** The body may have changed, so what was held is put to the test again. */
  restow: boolean;
}

const isSpentGrenade = ({ system }: ItemData): boolean => system.kind === "grenade" && !system.loaded;

/** The first half of a refit, which frees hands for what a new class grants. */
export function giveUp(kit: Kit, { remove, quantities, reload }: Refit): void {
  kit.remove(({ _id }) => remove.includes(_id));
  for (const item of kit.items) {
    const { type, system, _id } = item;
    if (_id in quantities) setFields(item, { quantity: quantities[_id] });
    if (reload && type === "weapon" && system.carry !== "ground" && !isSpentGrenade(item))
      setFields(item, { loaded: system.capacity, jammed: false });
  }
}

/** The second half. New grenades take the place of the same ones that have been used up. */
export function takeOn(kit: Kit, { add, restow }: Refit): void {
  const held = kit.items.filter(({ system }) => restow && (system.carry === "held" || system.carry === "strapped"));
  for (const item of held) setFields(item, STOWED);
  const added = add.map(({ item, quantity }) => {
    const copy = copyOf(item, quantity ? { quantity } : {});
    if (copy.type === "weapon") setFields(copy, { loaded: copy.system.capacity, jammed: false });
    kit.remove((each) => isSpentGrenade(each) && !each.system.grantedBy && isAlike(each, copy));
    return kit.add(copy);
  });
  kit.takeInHand([...held, ...added]);
}

const takesTime = (cost: Text): boolean =>
  typeof cost === "object" && "key" in cost && /^Cost\.(half|halves|full)$/.test(cost.key);

/** Since the character came to that scene, or since the last battle there ended. An action that was undone doesn't count. */
function hasCardIn(scene: string, ref: string): boolean {
  const isRunning = (turn: string): boolean => game.combats.some(({ id }) => turn.startsWith(id));
  for (const message of game.messages.contents.toReversed()) {
    const card = cardOf(message);
    if (!card || card.status === "undone") continue;
    if (card.scene === scene && (card.action === "end-battle" || (card.turn && !isRunning(card.turn)))) return false;
    if (card.actor === ref && takesTime(card.heading.cost)) return card.scene === scene;
  }
  return false;
}

/** The key of the reason why it is too late for a refit, or null. A Junk room is a scene. */
export async function whyNoRefit(actor: Actor.Implementation): Promise<string | null> {
  const { world, scene, ruleset } = await takeSnapshot({ focus: actor.uuid });
  const isFighting = isInCombat(world, actor.uuid);
  if (ruleset === "horizon") return isFighting ? "Builder.inCombat" : null;
  // A drag of the token leaves a tally, and no card.
  const hasMoved = world.entities
    .get(actor.uuid)
    ?.marks.some(({ name, when, count }) => name === "halves" && count && when.startsWith(world.turn?.combat ?? ""));
  return (isFighting && hasMoved) || hasCardIn(scene?.id ?? "", actor.uuid) ? "Builder.acted" : null;
}
