import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import type { Change } from "../../rules/core/changes";
import type { Ref } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import { anchorsOf, cutPointers, isGrab, freeFromTheFallen } from "../../rules/core/references";
import { actorAt } from "../snapshot/actors";
import { runUpkeep, type Upkeep } from "../turns/upkeep";
import { looseEnds } from "./loose-ends";

const BY_HAND = { action: "by-hand", title: say("Card.byHand"), dice: undefined } as const;

function settleOne(ref: Ref, more: Pick<Upkeep, "pass" | "alreadyMade">, scene?: string): Promise<ChatMessage | null> {
  const actor = actorAt(ref);
  return actor
    ? runUpkeep([rulesetOf(actor)], { ...BY_HAND, where: { focus: ref, ...(scene && { scene }) }, ...more })
    : Promise.resolve(null);
}

/** The reversals come from the user who made the change, so only those of an edit to that one actor are taken. */
export function settleByHand(ref: Ref, reversals: Change[], scene?: string): Promise<ChatMessage | null> {
  const isEdit = (change: Change): boolean =>
    change.kind === "count" ? Number.isInteger(change.by) : ["add-effect", "remove-effect"].includes(change.kind);
  return settleOne(
    ref,
    {
      alreadyMade: reversals.filter((change) => change.ref === ref && isEdit(change)),
      pass: (run) => void run.unsettled.push(ref),
    },
    scene,
  );
}

/** Nobody holds a copy, and it is aboard nothing. */
export const settleCopy = (ref: Ref): Promise<ChatMessage | null> =>
  settleOne(ref, {
    pass(run, { world }) {
      const copy = world.entities.get(ref);
      if (!copy) return;
      run.removeEffects(copy, isGrab);
      cutPointers(run, copy, () => true);
      // Its original keeps all of these, so there is nothing to tell.
      run.outcome.lines.length = 0;
    },
  });

export function sweep(left?: { ref: Ref; scene: string }): Promise<ChatMessage | null> {
  const include = looseEnds(left?.ref).map(({ ref }) => ref);
  return runUpkeep(rulesetIds(), {
    ...BY_HAND,
    where: { include, ...(left && { scene: left.scene }) },
    pass(run, { world, rules, tokens }) {
      for (const entity of include.flatMap((ref) => world.entities.get(ref) ?? [])) {
        const isGone = (ref: Ref): boolean => !actorAt(ref) || (ref === left?.ref && tokens.has(entity.ref));
        run.endEffects(entity, (effect) => anchorsOf(effect).some(isGone));
        freeFromTheFallen(run, entity, (holder) => rules.keepsHold(holder));
        cutPointers(run, entity, isGone);
      }
    },
  });
}
