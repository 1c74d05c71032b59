import { isRecord, SYSTEM_ID } from "../../foundry/system";
import { at, call, type Doc, listen, rootOf } from "./loose";
import { isTemporary } from "./temporary";

const WATCHED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Scene",
  "Token",
  "Wall",
  "Combat",
  "Combatant",
  "ChatMessage",
  "User",
  "Folder",
  "Macro",
  "JournalEntry",
  "RollTable",
];

/** User flags that every card step overwrites. They are bookkeeping, so writing them doesn't change the world. */
const STEP_NOTES = ["journal", "closed", "tab", "job"];

function isStepNote({ documentName }: Doc, changes: unknown): boolean {
  const flags = documentName === "User" ? at(changes, `flags.${SYSTEM_ID}`) : null;
  return isRecord(flags) && Object.keys(flags).every((key) => STEP_NOTES.includes(key));
}

/** Which cards this browser has shown. That too changes with every card. */
const SEEN_CARDS = `${SYSTEM_ID}.seenCards`;

function settingsNow(): Map<string, string> {
  const ours = [...game.settings.settings.keys()].filter((id) => id.startsWith(`${SYSTEM_ID}.`) && id !== SEEN_CARDS);
  const valueOf = (id: string): unknown => call(game, "settings.get", SYSTEM_ID, id.slice(SYSTEM_ID.length + 1));
  const values = new Map<string, string>(ours.map((id) => [id, JSON.stringify(valueOf(id))]));
  return values.set("worldTime", String(game.time.worldTime));
}

/** Records this client's writes to anything that is not temporary. The returned function stops, and lists them. */
export function watchWorld(): () => string[] {
  const before = settingsNow();
  const touched = new Set<string>();
  const note = (document: Doc, ...rest: unknown[]): void => {
    if (rest.at(-1) !== game.user.id || isStepNote(document, rest[0])) return;
    if (!isTemporary(rootOf(document))) touched.add(document.uuid);
  };
  const stops = WATCHED.flatMap((name) => ["create", "update", "delete"].map((verb) => listen(verb + name, note)));
  // A module may advance the world's time each combat round. A temporary combat must not do that.
  const holdClock = (combat: Doc, _changes: object, options: object): void => {
    if (isTemporary(combat) && at(options, "worldTime")) Object.assign(options, { worldTime: { delta: 0 } });
  };
  stops.push(listen("preUpdateCombat", holdClock));
  return () => {
    for (const stop of stops) stop();
    return [...touched, ...[...settingsNow()].filter(([id, value]) => before.get(id) !== value).map(([id]) => id)];
  };
}
