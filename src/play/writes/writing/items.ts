import type { Change } from "../../../rules/core/changes";
import { Refused } from "../../../rules/core/ruleset";
import type { Ref } from "../../../rules/core/state";
import { say } from "../../../rules/core/text";
import { isSame } from "../../../engine/canonical";
import type { Data, Write } from "../writes";
import type { RulesSnapshot } from "../../snapshot/snapshot";
import { dataOf, differences, listing, type Of, only, type Touched, updating, withinLimits } from "./common";

/** The document that an item was, before it was handed on. */
function originOf(snapshot: RulesSnapshot, made: Change[], ref: Ref, id: string): Item.Implementation | undefined {
  let place = { ref, item: id };
  for (const move of only(made, "move-item").toReversed())
    if (move.to === place.ref && move.as === place.item) place = move;
  return snapshot.actors.get(place.ref)?.items.get(place.item);
}

async function copyOf({ item, from, source, n }: Of<"add-item" | "remove-item">): Promise<Data[]> {
  if (source) return [{ ...source, _id: item }];
  const original: unknown = await foundry.utils.fromUuid(from as never);
  if (!(original instanceof Item)) throw new Refused(say("Fault.noOriginal"));
  const { name, type, img, system, flags, effects } = dataOf(original);
  return [
    {
      _id: item,
      name,
      type,
      img,
      flags,
      effects,
      system: { ...(system as object), carry: "stowed", ...(n && { quantity: n }) },
    },
  ];
}

export async function itemWrites(
  snapshot: RulesSnapshot,
  made: Change[],
  { actor, before, after }: Touched,
): Promise<Write[]> {
  const updates: Write[] = [];
  const fresh: Data[] = [];
  for (const { id, state } of after.items) {
    const old = before.items.find((item) => item.id === id);
    const item = old ? actor.items.get(id) : originOf(snapshot, made, after.ref, id);
    if (!item || (!old && only(made, "add-item").some((copy) => copy.item === id))) continue;
    if (!old) fresh.push({ ...dataOf(item), _id: id, system: { ...(dataOf(item).system as object), ...state } });
    else if (!isSame(old.state, state))
      updates.push(...updating(item, differences("system.", old.state, withinLimits(item, state))));
  }
  const gone = before.items.map(({ id }) => id).filter((id) => !after.items.some((item) => item.id === id));
  // A crafted item, like any on a card of release 0.1.0, is not in the snapshot. So the last word on each item decides.
  const copies = only(made, "add-item", "remove-item").filter(({ ref }) => ref === after.ref);
  for (const copy of new Map(copies.map((each) => [each.item, each])).values()) {
    if (copy.kind === "remove-item") gone.push(copy.item);
    else fresh.push(...(await copyOf(copy)));
  }
  const lost = [...new Set(gone)].flatMap((id) => actor.items.get(id) ?? []).map(dataOf);
  return [...updates, ...listing("create", "Item", after.ref, fresh), ...listing("delete", "Item", after.ref, lost)];
}
