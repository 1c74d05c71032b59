import { flagsOf, OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { inWriteQueue } from "../../play/writes/queue";
import { at, call, type Doc, docsAt, documentClass, listen } from "./loose";
import { isTemporary } from "./temporary";

/** In the order of deletion. The scene goes last, since a leftover scene is how an unfinished run is detected. */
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

/** A card on the temporary scene that lacks the flag, because it was posted later, when an interrupted step resumed. */
function isStrayCard(message: Doc): boolean {
  const scene = at(message, "type") === "action" && game.scenes.get(String(at(message, "system.scene")));
  return !!scene && isTemporary(scene) && at(message, "isAuthor") === true;
}

const temporaryIn = (collection: string): Doc[] =>
  docsAt(game, collection).filter((each) => isTemporary(each) || (collection === "messages" && isStrayCard(each)));

export const leftovers = (): Doc[] => Object.values(COLLECTIONS).flatMap(temporaryIn);

const madePrivate = new WeakSet<Doc>();

/** Whether the message was public before `adoptCards` made it a whisper. */
export const wasPublic = (message: Doc): boolean => madePrivate.has(message);

/** Makes each new message about a temporary document temporary, private and silent. Returns a function that stops. */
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
export const writesFinished = (): Promise<void> => inWriteQueue(() => Promise.resolve());

async function remove(name: string, documents: Doc[]): Promise<void> {
  // Reset first, since deleting a started combat would run the end-of-battle rules.
  for (const combat of name === "Combat" ? documents : []) await combat.update({ round: 0 }, { ...OWN_WRITE });
  const ids = documents.map(({ id }) => id);
  if (ids.length) await call(documentClass(name), "deleteDocuments", ids);
  await writesFinished();
}

/** The seconds by which the `clock` probe advances the world's time. */
export const CLOCK_STEP = 1;

/** Stores the time that the `clock` probe moves to, so that `sweep` can move it back after an interrupted run. */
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

/** Deletes this user's temporary documents. After a failure it still deletes the other types, but keeps the scene. */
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
