import { flagsOf, isActiveGM, SYSTEM_ID } from "../foundry/system";
import { sum } from "../rules/core/odds";
import type { Text } from "../rules/core/text";
import { inTurn } from "./queue";

// The Darkness Points are the sum of a ledger. Only a GM may write the world setting that holds it, so a player keeps
// his entries in the flags of his own user, where they count at once, until a GM copies them over.

export interface LedgerEntry {
  id: string;
  time: number;
  by: number;
  why: Text;
}

const asEntries = (value: unknown): LedgerEntry[] =>
  Array.isArray(value) ? (value as LedgerEntry[]).filter(({ by }) => Number.isInteger(by)) : [];

const filed = (): LedgerEntry[] => asEntries(game.settings.get(SYSTEM_ID, "darknessLedger"));

function unfiled(users: Iterable<User>): LedgerEntry[] {
  const known = new Set(filed().map(({ id }) => id));
  return [...users].flatMap((user) => asEntries(flagsOf(user).darkness)).filter(({ id }) => !known.has(id));
}

/** Oldest first. */
export const ledger = (): LedgerEntry[] => [...filed(), ...unfiled(game.users)].sort((a, b) => a.time - b.time);

export const darknessPoints = (): number => Math.max(0, sum(ledger().map(({ by }) => by)));

export async function enterInLedger(changes: { by: number; why: Text }[]): Promise<void> {
  const fresh = changes.map((change) => ({ ...change, id: foundry.utils.randomID(), time: Date.now() }));
  if (game.user.isGM) await game.settings.set(SYSTEM_ID, "darknessLedger", [...ledger(), ...fresh]);
  else await game.user.update({ flags: { [SYSTEM_ID]: { darkness: [...unfiled([game.user]), ...fresh] } } } as never);
}

/** So that deleting a user takes no points with him. */
export function filePlayersEntries(): void {
  if (isActiveGM() && unfiled(game.users).length) void inTurn(() => enterInLedger([]));
}
