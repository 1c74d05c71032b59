import { isNewerWorld } from "../../data/upgrade/format";
import { flagsOf, SYSTEM_ID, writeOwnFlags } from "../../foundry/system";
import { isActiveGM } from "../../foundry/tabs";
import { sum } from "../../rules/core/odds";
import { say, type Text } from "../../rules/core/text";
import { inTurn } from "../writes/queue";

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

const everyEntry = (): LedgerEntry[] => [...filed(), ...unfiled(game.users)].sort((a, b) => a.time - b.time);

/** Oldest first. */
export const ledger = (): LedgerEntry[] => everyEntry().filter(({ by }) => by);

export const darknessPoints = (): number => Math.max(0, sum(ledger().map(({ by }) => by)));

const KEPT_ENTRIES = 50;
const FOLDED = "earlier";

/** The oldest entries become one. Those still in a user's flags stay, or they would count again. */
function folded(entries: LedgerEntry[]): LedgerEntry[] {
  if (entries.length < 2 * KEPT_ENTRIES) return entries;
  const held = new Set(game.users.contents.flatMap((user) => asEntries(flagsOf(user).darkness)).map(({ id }) => id));
  const old = new Set(entries.slice(0, -KEPT_ENTRIES).filter(({ id }) => id === FOLDED || !held.has(id)));
  const total = { id: FOLDED, time: 0, by: sum([...old].map(({ by }) => by)), why: say("Fault.earlierEntries") };
  return [total, ...entries.filter((entry) => !old.has(entry))];
}

/** An entry takes the place of one with its id, so it can be entered twice, and struck out by setting it to 0. */
export async function enterInLedger(entries: LedgerEntry[]): Promise<void> {
  const withThem = (old: LedgerEntry[]) => [
    ...old.filter((each) => !entries.some(({ id }) => id === each.id)),
    ...entries,
  ];
  if (game.user.isGM) await game.settings.set(SYSTEM_ID, "darknessLedger", folded(withThem(everyEntry())));
  else await writeOwnFlags({ darkness: withThem(unfiled([game.user])) });
}

/** So that deleting a user takes no points with him. */
export function filePlayersEntries(): void {
  const isDue = (): boolean => isActiveGM() && !isNewerWorld() && unfiled(game.users).length > 0;
  if (isDue()) void inTurn(async () => (isDue() ? enterInLedger([]) : undefined));
}
