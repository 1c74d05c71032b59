import { isNewerWorld } from "../../data/upgrade/format";
import { flagsOf, SYSTEM_ID, writeOwnFlags } from "../../foundry/system";
import { isActiveGM } from "../../foundry/tabs";
import { sum } from "../../rules/core/odds";
import { say, type Text } from "../../rules/core/text";
import { inWriteQueue } from "./queue";

// The Darkness Points, the one counter that belongs to the world rather than to an actor, are the sum of a ledger.
// Only a GM may write the setting that holds it. So a player's entries go in that user's own flags, where they count
// at once, until a GM's client files them in the setting.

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

const everyEntry = (): LedgerEntry[] => [...filed(), ...unfiled(game.users)].sort((a, b) => a.time - b.time);

/** Oldest first. */
export const ledger = (): LedgerEntry[] => everyEntry().filter(({ by }) => by);

export const darknessPoints = (): number => Math.max(0, sum(ledger().map(({ by }) => by)));

const KEPT_ENTRIES = 50;
const FOLDED = "earlier";

/** Merges the oldest entries into one. Those still in a user's flags stay apart, or they would count twice. */
function folded(entries: LedgerEntry[]): LedgerEntry[] {
  if (entries.length < 2 * KEPT_ENTRIES) return entries;
  const held = new Set(game.users.contents.flatMap((user) => asEntries(flagsOf(user).darkness)).map(({ id }) => id));
  const old = new Set(entries.slice(0, -KEPT_ENTRIES).filter(({ id }) => id === FOLDED || !held.has(id)));
  const total = { id: FOLDED, time: 0, by: sum([...old].map(({ by }) => by)), why: say("Fault.earlierEntries") };
  return [total, ...entries.filter((entry) => !old.has(entry))];
}

/** An entry replaces any with the same id, so entering it twice is safe, and `by: 0` cancels it. */
export async function enterInLedger(entries: LedgerEntry[]): Promise<void> {
  const withThem = (old: LedgerEntry[]) => [
    ...old.filter((each) => !entries.some(({ id }) => id === each.id)),
    ...entries,
  ];
  if (game.user.isGM) await game.settings.set(SYSTEM_ID, "darknessLedger", folded(withThem(everyEntry())));
  else await writeOwnFlags({ darkness: withThem(unfiled([game.user])) });
}

/** Copies the players' entries into the setting, so that deleting a user loses no points. */
export function filePlayersEntries(): void {
  const isDue = (): boolean => isActiveGM() && !isNewerWorld() && unfiled(game.users).length > 0;
  if (isDue()) void inWriteQueue(async () => (isDue() ? enterInLedger([]) : undefined));
}
