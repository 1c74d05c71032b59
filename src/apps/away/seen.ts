// Which cards and turns this user has seen. The browser keeps that as the chat changes, which costs no write.
// The user's flag `seen` keeps a copy from the last time that the news was read, for their other browsers.
import { flagsOf, SYSTEM_ID } from "../../foundry/system";
import { refusedPresses } from "../../play/away/queue";
import { storedCardOf } from "../../play/cards/messages";

const MOST_NEWS = 200;
/** A roll changes the chat several times, and is noted once, when it is over. */
const QUIET_MS = 2000;

const latest = (): ChatMessage[] => game.messages.contents.slice(-MOST_NEWS).filter(storedCardOf);

const markOf = (message: ChatMessage): string => `${message.id ?? ""}.${storedCardOf(message)?.serial ?? 0}`;

const turnMarks = (): string[] =>
  game.combats.contents.flatMap(({ id, started, round, turn }) => (started ? [id, round, turn].join(".") : []));

/** A refusal leaves its card as it was. */
const refusalMarks = (): string[] => refusedPresses().flatMap(({ id, user }) => (user === game.user ? id : []));

export const marksNow = (): string[] => [...latest().map(markOf), ...turnMarks(), ...refusalMarks()];

/** By user, since one browser may serve several users and worlds. */
const inBrowser = (): Record<string, unknown> => game.settings.get(SYSTEM_ID, "seenCards");

/** What the user had seen before this page was opened. Null on a first visit. */
let before: string[] | null = null;

export const isFirstVisit = (): boolean => !before;

/** A turn may pass with no card. */
export const hasTurnPassed = (): boolean => turnMarks().some((mark) => !before?.includes(mark));

export const hasNewRefusal = (): boolean => refusalMarks().some((mark) => !before?.includes(mark));

/** The cards that have been posted or have changed since the user's last visit, oldest first. */
export function unseenCards(): ChatMessage[] {
  const cards = latest();
  const ids = new Set(before?.map((mark) => mark.split(".")[0]));
  // Deleting messages brings older ones among the latest, and those are no news.
  const start = cards.findIndex(({ id }) => ids.has(id ?? ""));
  return cards.slice(Math.max(0, start)).filter((message) => !before?.includes(markOf(message)));
}

/** While there is news that the user has not closed, nothing counts as seen, so that a reload doesn't lose it. */
let isCaughtUp = false;

function note(): void {
  if (isCaughtUp) void game.settings.set(SYSTEM_ID, "seenCards", { ...inBrowser(), [game.user.id]: marksNow() });
}

export function catchUp(): void {
  isCaughtUp = true;
  note();
}

export function watchWhatIsSeen(): void {
  const kept = [inBrowser()[game.user.id], flagsOf(game.user).seen].filter(Array.isArray);
  before = kept.length ? kept.flat().map(String) : null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const noteSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(note, QUIET_MS);
  };
  for (const hook of ["createChatMessage", "updateChatMessage", "updateCombat"] as const) Hooks.on(hook, noteSoon);
  window.addEventListener("pagehide", note);
}
