import type { Fighter, Group, SideTurn } from "../../engine/turns/tracker";
import { flagsOf, isRecord } from "../../foundry/system";
import { groupOf } from "./group";

type Flagged = { flags: object } | null | undefined;

/** The turn that a combatant takes with its side, which is kept in its flags. */
export function sideTurnOf(combatant: Flagged): SideTurn | undefined {
  const turn = combatant && flagsOf(combatant).sideTurn;
  return isRecord(turn) && typeof turn.rank === "number" ? (turn as unknown as SideTurn) : undefined;
}

/** Whether the round under way goes by sides, whatever the setting has become since. */
export const goesBySides = ({ started, turns }: Combat): boolean => started && turns.some(sideTurnOf);

/** With whom the combatant shares its turn. */
export function sharingOf(combatant: Flagged): Pick<Fighter, "group" | "sideTurn"> {
  const left = combatant && flagsOf(combatant).leftGroup;
  const group = isRecord(left) ? { ...(left as unknown as Group), isLeft: true } : groupOf(combatant);
  return { group, sideTurn: sideTurnOf(combatant) };
}

/**
 * The stamps of the turns in which the actor has said that it is done. They are in the actor's own flags, which its
 * owner can write with no GM online. The UUID is stored with them, since a copy or an unlinked token inherits flags.
 */
export function doneInOf(actor: Actor.Implementation | null | undefined): string[] {
  const done = actor && flagsOf(actor).done;
  return isRecord(done) && done.by === actor?.uuid && Array.isArray(done.turns) ? done.turns.map(String) : [];
}
