import type { Card, Named } from "../../engine/cards/card";
import { isHiddenFromAll, mayBeSecret } from "../../foundry/secrets";
import { refsOf } from "../../rules/core/changes";
import type { World } from "../../rules/core/state";
import { actorAt } from "../snapshot/actors";

/** Returns the card's cast, with every creature of those snapshots that it mentions, by name or by UUID. */
export function castOf(card: Card, worlds: World[]): Named[] {
  const { cast, heading, lines, aftermath, prompts, actor, target, costs, changes, reversals, scene } = card;
  const told = JSON.stringify([heading, lines, aftermath, prompts]);
  const touched = new Set([actor, target, ...refsOf([...costs, ...changes, ...reversals])]);
  // A player's creature that takes part sees whoever is not hidden, on any scene.
  const isWitnessed = !card.action.startsWith("end-") && [actor, target].some((ref) => actorAt(ref)?.hasPlayerOwner);
  const all = [...cast];
  for (const [ref, { name }] of worlds.flatMap(({ entities }) => [...entities])) {
    const isNew = !all.some((each) => each.ref === ref && each.name === name);
    const isNamed = touched.has(ref) || told.includes(JSON.stringify(name)) || told.includes(`"${ref}"`);
    if (!isNew || !isNamed || actorAt(ref)?.hasPlayerOwner) continue;
    all.push({ ref, name, secret: (isWitnessed ? isHiddenFromAll : mayBeSecret)(ref, scene) });
  }
  return all;
}

/** The name of the card's actor, if that may be a secret. */
export const secretActorOf = ({ actor, cast }: Card): string | undefined =>
  cast.find(({ ref, secret }) => secret && ref === actor)?.name;

/** Whether the card concerns only secret creatures, or its actor is secret and it touches no player's creature. */
export function isAllSecret(card: Card, isSecret: (ref: string) => boolean): boolean {
  const { action, actor, target, costs, changes, reversals, prompts } = card;
  if (action === "end-battle") return false;
  // Tallies don't count, since they are cleared for everyone without a line on the card.
  const told = [...costs, ...changes, ...reversals].filter(({ kind }) => kind !== "mark");
  const parties = action.startsWith("end-") ? [] : [actor, target];
  const concerned = [...parties, ...refsOf(told), ...prompts.map(({ who }) => who)].filter(Boolean);
  if (actor && isSecret(actor)) return !concerned.some((ref) => actorAt(ref)?.hasPlayerOwner);
  return (concerned.length ? concerned : [target]).every(isSecret);
}
