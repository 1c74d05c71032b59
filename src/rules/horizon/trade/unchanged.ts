import { stackFor } from "../../core/handing";
import { defineReckoning } from "../../core/reckonings";
import { Refused, Stale } from "../../core/ruleset";
import { STACK_FIELDS } from "../../core/stacks";
import { type Entity, isInCombat, type ItemState, type Ref } from "../../core/state";
import { say, type Text } from "../../core/text";
import type { HorizonRun } from "../state";

interface Terms {
  items: { owner: Ref; id: string; label: Text; condition: string }[];
  /** Who had to be out of combat. Empty if nobody had. */
  atPeace: Ref;
}

const UNCHANGED = defineReckoning<Terms>("unchanged");

/** A ware's worth also depends on what is in it. */
const CONDITION = [...STACK_FIELDS, "loaded", "jammed", "magazines", "parts"];

const conditionOf = ({ label, likeness, state }: ItemState): string =>
  JSON.stringify([label, likeness, ...CONDITION.map((field) => state[field])]);

/** Has a late Apply check that the ware, and the stack that it joins, are still what the deal was made for. */
export function requireUnchanged(run: HorizonRun, ware: ItemState, receiver?: Entity, customer?: Entity): void {
  const items = [ware.owner ? ware : undefined, receiver && stackFor(receiver, ware)].flatMap((item) =>
    item ? { owner: item.owner, id: item.id, label: item.label, condition: conditionOf(item) } : [],
  );
  UNCHANGED.require(run, { items, atPeace: customer && !isInCombat(run.world, customer.ref) ? customer.ref : "" });
}

export const UNCHANGED_RECKONING = UNCHANGED.redoneBy(({ world }: HorizonRun, { items, atPeace }) => {
  for (const { owner, id, label, condition } of items) {
    const item = world.entities.get(owner)?.items.find((each) => each.id === id);
    if (!item) throw new Refused(say("Loot.tooLate", { what: label }));
    if (conditionOf(item) !== condition) throw new Refused(say("Trade.changed", { what: label }));
  }
  if (isInCombat(world, atPeace)) throw new Stale(say("Ship.Refusal.inCombat"));
});
