import type { Card, Named } from "../../engine/cards/card";
import { isHiddenFromAll, mayBeSecret } from "../../foundry/secrets";
import { isRecord } from "../../foundry/system";
import { refsOf } from "../../rules/core/changes";
import type { Line, OrderHeading } from "../../rules/core/outcome";
import type { World } from "../../rules/core/state";
import { actorAt } from "../snapshot/actors";

/** Every key and every string anywhere in the value. */
function stringsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === "string") found.add(value);
  else if (Array.isArray(value)) for (const each of value) stringsIn(each, found);
  else if (isRecord(value)) for (const key in value) stringsIn(value[key], found.add(key));
  return found;
}

/** Time passes for everyone while the party rests, but what it does to others is the GM's to tell. */
export const isBystander = ({ span }: Pick<Card, "span">, ref: string): boolean =>
  span.some(({ resting }) => resting && !resting.includes(ref));

/** Returns the card's cast, with every creature of those snapshots that it mentions, by name or by UUID. */
export function castOf(card: Card, worlds: World[]): Named[] {
  const { cast, heading, lines, aftermath, prompts, actor, target, costs, changes, reversals, scene } = card;
  const told = stringsIn([heading, lines, aftermath, prompts]);
  const touched = new Set([actor, target, ...refsOf([...costs, ...changes, ...reversals])]);
  // A player's creature that takes part sees whoever is not hidden, on any scene.
  const involvesPlayer = !card.action.startsWith("end-") && [actor, target].some((ref) => actorAt(ref)?.hasPlayerOwner);
  const all = [...cast];
  for (const { entities } of worlds) {
    entities.forEach(({ name }, ref) => {
      if (!touched.has(ref) && !told.has(name) && !told.has(ref)) return;
      if (all.some((each) => each.ref === ref && each.name === name) || actorAt(ref)?.hasPlayerOwner) return;
      const secret = isBystander(card, ref) || (involvesPlayer ? isHiddenFromAll : mayBeSecret)(ref, scene);
      all.push({ ref, name, secret });
    });
  }
  return all;
}

/** The name of the card's actor, if that may be a secret. */
export const secretActorOf = ({ actor, cast }: Card): string | undefined =>
  cast.find(({ ref, secret }) => secret && ref === actor)?.name;

/** The orders of a group's card that rolled dice. Only these are noticed by a target that they leave unchanged. */
export function rolledOrders(lines: Line[]): OrderHeading[] {
  const rolled = new Set<OrderHeading>();
  let order: OrderHeading | undefined;
  for (const { heads, terms } of lines) if ((order = heads ?? order) && terms?.length) rolled.add(order);
  return [...rolled];
}

/** Whom the card rolls against. A hidden creature that only aims or dodges has not shown itself. */
function rolledAgainst({ lines, target }: Card): string[] {
  if (lines.some(({ heads }) => heads)) return rolledOrders(lines).map((order) => order.target);
  return lines.some(({ terms }) => terms?.length) ? [target] : [];
}

/** Whether the card concerns only secret creatures, or its actor is secret and it touches no player's creature. */
export function isAllSecret(card: Card, isSecret: (ref: string) => boolean): boolean {
  const { action, actor, target, costs, changes, reversals, prompts } = card;
  if (action === "end-battle" || card.span.some(({ resting }) => resting)) return false;
  // Tallies don't count, since they are cleared for everyone without a line on the card.
  const told = [...costs, ...changes, ...reversals].filter(({ kind }) => kind !== "mark");
  const isActorSecret = !!actor && isSecret(actor);
  const parties = action.startsWith("end-") ? [] : isActorSecret ? rolledAgainst(card) : [actor, target];
  const concerned = [...parties, ...refsOf(told), ...prompts.map(({ who }) => who)].filter(Boolean);
  if (isActorSecret) return !concerned.some((ref) => actorAt(ref)?.hasPlayerOwner);
  return (concerned.length ? concerned : [target]).every(isSecret);
}
