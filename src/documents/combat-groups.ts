// What a combat does differently for a shared turn. It is loaded only once a combat has one.
import { groupOf } from "../data/shared/group";
import { sharingOf } from "../data/shared/sides";
import { spanAround } from "../engine/turns/groups";
import { OWN_WRITE } from "../foundry/system";

/** The combatant's group, itself included. */
export function membersWith(combatant: Combatant.Implementation): Combatant.Implementation[] {
  const id = groupOf(combatant)?.id;
  return id ? combatant.parent.turns.filter((each) => groupOf(each)?.id === id) : [combatant];
}

/** The combatants whose turn it is. */
export function actingWith({ turns, turn }: Combat): Combatant.Implementation[] {
  const { first, last } = spanAround(turns.map(sharingOf), turn ?? 0);
  return turns.slice(first, last + 1);
}

/** Points the tracker at one end of the group or side whose turn it is. To the rules that is still the same turn. */
export async function pointAt(combat: Combat, end: "first" | "last"): Promise<void> {
  if (combat.turn === null) return;
  const turn = spanAround(combat.turns.map(sharingOf), combat.turn)[end];
  if (turn !== combat.turn) await combat.update({ turn }, { ...OWN_WRITE, diff: true });
}

/** Gives the combatant's initiative to the rest of its group. */
export async function shareInitiative(combatant: Combatant.Implementation): Promise<void> {
  const { initiative, parent } = combatant;
  const others = membersWith(combatant).filter((each) => each.initiative !== initiative && each.isOwner);
  const updates = others.map(({ id }) => ({ _id: id, initiative }));
  if (updates.length) await parent.updateEmbeddedDocuments("Combatant", updates, { ...OWN_WRITE, diff: true });
}

/** Rolls once for each group among those asked for. */
export async function rollOnceForEach(
  asked: Combatant.Implementation[],
  roll: (rolling: Combatant.Implementation[]) => Promise<unknown>,
): Promise<void> {
  const rollerFor = (combatant: Combatant.Implementation): Combatant.Implementation => {
    const members = membersWith(combatant).toSorted((a, b) => ((a.id ?? "") < (b.id ?? "") ? -1 : 1));
    return members.find(({ id }) => id === groupOf(combatant)?.id) ?? members[0] ?? combatant;
  };
  const rolling = [...new Set(asked.map(rollerFor))];
  await roll(rolling);
  for (const combatant of rolling) await shareInitiative(combatant);
}
