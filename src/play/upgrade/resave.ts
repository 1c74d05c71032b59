import { badFieldsOf } from "../../data/upgrade/mend";
import { flagsOf, isRecord, OWN_WRITE, SYSTEM_ID } from "../../foundry/system";

// A document is in the current format from the moment that it is read, so to upgrade it is to save it as it is.

/** The members of an Actor, an Item, an ActiveEffect or a ChatMessage that saving it takes. */
export interface Saved {
  id: string | null;
  type: string;
  flags: object;
  _source: { system?: unknown };
}

type Update = (updates: object[], options: object) => Promise<unknown[]>;

export interface SavedActor extends Saved {
  items: Iterable<Saved>;
  effects: Iterable<Saved>;
  updateEmbeddedDocuments(name: string, updates: object[], options: object): Promise<unknown[]>;
  update(changes: object, options: object): Promise<unknown>;
}

/** The update options. The client's copy is in the new format already, so a diff would be empty. */
const resaveOptions = (): object => ({ ...OWN_WRITE, diff: false, render: false });

/** A module's subtypes have its id and a dot in front. */
export const isOurs = ({ type }: Saved): boolean => !type.includes(".");

function changesOf(document: Saved, system = document._source.system): object {
  const badFields = badFieldsOf(document);
  // This write replaces the bad values, so the note of them is saved too.
  const noted = badFields.length ? { flags: { [SYSTEM_ID]: { badFields } } } : {};
  return foundry.utils.deepClone({ _id: document.id, system, ...noted });
}

/** Foundry leaves out an update that is invalid or that a module vetoes, and does not throw. */
async function send(update: Update, updates: object[]): Promise<void> {
  if (updates.length && (await update(updates, resaveOptions())).length < updates.length) throw new Error("refused");
}

export const resaveAll = (update: Update, documents: Saved[]): Promise<void> =>
  send(
    update,
    documents.map((document) => changesOf(document)),
  );

type Filter = (child: Saved) => boolean;

export function resaveEffects(actor: SavedActor, isOwn: Filter = () => true): Promise<void> {
  const effects = [...actor.effects].filter((effect) => isOwn(effect) && "key" in flagsOf(effect));
  return send(
    (...args) => actor.updateEmbeddedDocuments("ActiveEffect", ...args),
    effects.map((effect) => ({ _id: effect.id, flags: { [SYSTEM_ID]: foundry.utils.deepClone(flagsOf(effect)) } })),
  );
}

async function resaveChildren(actor: SavedActor, isOwn: Filter): Promise<void> {
  const items = [...actor.items].filter((item) => isOwn(item) && isOurs(item));
  await resaveAll((...args) => actor.updateEmbeddedDocuments("Item", ...args), items);
  await resaveEffects(actor, isOwn);
}

async function resaveSystem(actor: SavedActor, system: unknown): Promise<void> {
  if (isOurs(actor) && !(await actor.update(changesOf(actor, system), resaveOptions()))) throw new Error("refused");
}

export async function resaveActor(actor: SavedActor): Promise<void> {
  await resaveSystem(actor, actor._source.system);
  await resaveChildren(actor, () => true);
}

/** `data` with only the keys that `shape` has too, at every depth. */
function cutTo(shape: unknown, data: unknown): unknown {
  if (!isRecord(shape) || !isRecord(data)) return data;
  const shared = Object.keys(shape).filter((key) => key in data);
  return Object.fromEntries(shared.map((key) => [key, cutTo(shape[key], data[key])]));
}

/** Saves only what is in the token's delta. Any other field that was written would stop following the base actor. */
export async function resaveToken(token: TokenDocument): Promise<void> {
  const actor = token.actor as unknown as SavedActor | null;
  const { delta } = token.toObject() as { delta: unknown };
  if (token.actorLink || !actor || !isRecord(delta)) return;
  if (isRecord(delta.system) && Object.keys(delta.system).length)
    await resaveSystem(actor, cutTo(delta.system, actor._source.system));
  const own = [delta.items, delta.effects].flat().map((child) => (isRecord(child) ? child._id : undefined));
  await resaveChildren(actor, ({ id }) => own.includes(id));
}
