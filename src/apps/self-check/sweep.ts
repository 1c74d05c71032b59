import { flagsOf, OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { inTurn } from "../../play/writes/queue";
import { at, call, type Doc, docsAt, documentClass, listen } from "./loose";
import { isTemporary } from "./temporary";

/** In the order of deleting. The scene goes last, since it is what marks a run as unfinished. */
const COLLECTIONS = {
  Combat: "combats",
  ChatMessage: "messages",
  Actor: "actors",
  Item: "items",
  Macro: "macros",
  JournalEntry: "journal",
  Folder: "folders",
  Scene: "scenes",
};

export const temporaryFlags = (): object => ({ [`flags.${SYSTEM_ID}.selfCheck`]: game.user.id });

const flaggedIn = (collection: string): Doc[] => docsAt(game, collection).filter(isTemporary);

function concernsTemporary(message: Doc): boolean {
  const text = JSON.stringify(message.toObject());
  return [...flaggedIn("scenes"), ...flaggedIn("actors")].some(({ id }) => text.includes(id));
}

/** A step that was cut short is finished by whoever writes next, and a card that it then posts has no flag. */
function isStrayCard(message: Doc): boolean {
  const scene = at(message, "type") === "action" && game.scenes.get(String(at(message, "system.scene")));
  return !!scene && isTemporary(scene) && at(message, "isAuthor") === true;
}

const temporaryIn = (collection: string): Doc[] =>
  docsAt(game, collection).filter((each) => isTemporary(each) || (collection === "messages" && isStrayCard(each)));

export const leftovers = (): Doc[] => Object.values(COLLECTIONS).flatMap(temporaryIn);

const madePrivate = new WeakSet<Doc>();

/** For a later listener to `preCreateChatMessage`: whether it would have gone to everyone but for the self-check. */
export const wasPublic = (message: Doc): boolean => madePrivate.has(message);

/** The system posts cards by itself. One about a temporary actor or scene is temporary too, private and silent. */
export function adoptCards(): () => void {
  return listen("preCreateChatMessage", (message: Doc) => {
    if (!concernsTemporary(message)) return;
    const isWhisper = !!at(message, "whisper.length");
    if (!isWhisper) madePrivate.add(message);
    const whisper = isWhisper ? {} : { whisper: [game.user.id] };
    message.updateSource({ ...temporaryFlags(), ...whisper, sound: null });
  });
}

/** Resolves once every write that this client has queued is made. */
export const writesFinished = (): Promise<void> => inTurn(() => Promise.resolve());

async function remove(name: string, documents: Doc[]): Promise<void> {
  // Deleting a combat that has started would end a battle.
  for (const combat of name === "Combat" ? documents : []) await combat.update({ round: 0 }, { ...OWN_WRITE });
  const ids = documents.map(({ id }) => id);
  if (ids.length) await call(documentClass(name), "deleteDocuments", ids);
  await writesFinished();
}

/** The `clock` probe notes on its scene the time that it moves to, so that a run cut short still gives it back. */
export const CLOCK_STEP = 1;

export const noteClock = (scene: Doc, time: number | null): Promise<unknown> =>
  scene.update({ [`flags.${SYSTEM_ID}.selfCheckClock`]: time });

async function restoreClock(): Promise<void> {
  for (const scene of flaggedIn("scenes")) {
    const time = flagsOf(scene).selfCheckClock;
    if (typeof time !== "number") continue;
    if (time === game.time.worldTime) await call(game, "time.advance", -CLOCK_STEP, { ...OWN_WRITE });
    await noteClock(scene, null);
  }
}

/** Deletes this user's temporary documents. One kind that fails does not keep the others, but does keep the scene. */
export async function sweep({ keepScene = false, only = "" } = {}): Promise<void> {
  const stopAdopting = adoptCards();
  const errors: unknown[] = [];
  await writesFinished();
  await restoreClock().catch((error: unknown) => errors.push(error));
  for (const [name, collection] of Object.entries(COLLECTIONS)) {
    if ((only && name !== only) || (name === "Scene" && (keepScene || errors.length))) continue;
    await remove(name, temporaryIn(collection)).catch((error: unknown) => errors.push(error));
  }
  stopAdopting();
  if (errors.length) throw errors[0];
}
