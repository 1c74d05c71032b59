import { CHANNEL, flagsOf, isRecord, writeOwnFlags } from "./system";

// Foundry keeps every login of a user alive, so a GM may have several tabs. The one named in the GM's flags leads, and
// only it makes steps. A new tab takes the lead, and so does any other when the leader stops answering.

/** Long enough for a busy tab to answer. Taking the lead from a live one is safe, but makes players ask again. */
const LEADER_PATIENCE_MS = 2000;
const PAUSE_MS = 20;

let id: string | undefined;
export const tabId = (): string => (id ??= foundry.utils.randomID());

/** True until this tab's claim to lead is stored. If a module vetoes that write it stays true, so the tab still leads. */
let claiming = true;
let claim: Promise<unknown> = Promise.resolve();
let check: Promise<boolean> | undefined;
const answers = new Map<unknown, number>();
const listeners: (() => void)[] = [];

const isActiveUser = (): boolean => game.users.activeGM?.id === game.user.id;

/** Whether this is the leading tab of the active GM. */
export const isActiveGM = (): boolean => isActiveUser() && (claiming || flagsOf(game.user).tab === tabId());

/** Once it resolves, this tab has seen all that the last leader stored while it led. */
export const leadSettled = (): Promise<unknown> => claim;

/** Calls the listener whenever this tab takes the lead from one that has closed. */
export const onTakingLead = (listener: () => void): void => void listeners.push(listener);

/** Polls until `isOver` returns true. Resolves to false if the time runs out first. */
export async function waitUntil(isOver: () => boolean, patienceMs: number): Promise<boolean> {
  const deadline = performance.now() + patienceMs;
  while (!isOver() && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  return isOver();
}

/** Pings another tab of this user, and resolves to whether it answered in time. */
export function isTabOpen(tab: unknown, patienceMs: number): Promise<boolean> {
  const before = answers.get(tab);
  game.socket.emit(CHANNEL, { ping: tab });
  return waitUntil(() => answers.get(tab) !== before, patienceMs);
}

function claimLead(): Promise<unknown> {
  claiming = true;
  let rival: unknown;
  const hook = Hooks.on("updateUser", (user, changed) => {
    const { tab } = flagsOf(changed);
    if (user === game.user && tab && tab !== tabId()) rival = tab;
  });
  return (claim = writeOwnFlags({ tab: tabId() })
    .then(async (stored) => {
      claiming = !stored;
      // A tab that opened at the same moment has led for an instant. Its answer comes after all that it wrote.
      if (rival) await isTabOpen(rival, LEADER_PATIENCE_MS);
    })
    .catch(() => undefined)
    .finally(() => Hooks.off("updateUser", hook)));
}

async function replace(leader: unknown): Promise<void> {
  if (flagsOf(game.user).tab !== leader) return;
  await claimLead();
  for (const listener of listeners) listener();
}

/** Whether this tab is the active GM's leading one, after taking over if the leader has closed. */
export async function leadsOrTakesOver(): Promise<boolean> {
  if (!isActiveUser() || isActiveGM()) return isActiveGM();
  const { tab } = flagsOf(game.user);
  return (check ??= isTabOpen(tab, LEADER_PATIENCE_MS)
    .then(async (isOpen) => (isOpen ? undefined : replace(tab)))
    .then(isActiveGM)
    .finally(() => (check = undefined)));
}

/** Answers the same user's other tabs. On a GM's tab it also claims the lead, which must be that tab's first write. */
export function watchTabs(): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    if (senderId !== game.user.id || !isRecord(payload)) return;
    if (payload.ping === tabId()) game.socket.emit(CHANNEL, { pong: tabId() });
    if (payload.pong) answers.set(payload.pong, (answers.get(payload.pong) ?? 0) + 1);
    if (payload.closing && game.user.isGM) void replace(payload.closing);
  });
  window.addEventListener("pagehide", () => game.socket.emit(CHANNEL, { closing: tabId() }));
  if (game.user.isGM) void claimLead();
}
