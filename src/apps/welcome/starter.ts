// Every starter document has a fixed id, the same in both languages. A document that the world already has under that
// id is left alone, even if it was renamed, moved or edited. Each new one is created complete, in one write.
import { layerOf } from "../../documents/creation";
import { InputError, t } from "../../foundry/i18n";
import { isPlayed } from "../../foundry/settings";
import { entriesOf } from "../../play/snapshot/catalogue";
import { refusesWrites } from "../../play/upgrade/guard";
import { say } from "../../rules/core/text";
import { rulesetIds } from "../../rulesets/registry";
import { appsById } from "../rulesets";
import type { ScenePlan, Shelf } from "./starter-plan";

const SQUARE = 100;

export interface Imported {
  /** How many actors and scenes were made, and how many the world had already. */
  added: number;
  kept: number;
}

const idOf = (key: string): string => `jh${key}`.padEnd(16, "0");

/** Whether the id is taken. A document that Foundry could not load counts, since a new one would overwrite it. */
const holds = (collection: typeof game.actors | typeof game.scenes, id: string): boolean =>
  collection.has(id) || collection.invalidDocumentIds.has(id);

async function folderFor(key: string, type: "Actor" | "Scene", data: object): Promise<string> {
  const _id = idOf(key);
  if (!game.folders.has(_id))
    await Folder.create({ _id, type, name: t(`Starter.folder.${key}`), ...data }, { keepId: true });
  return _id;
}

async function entriesOn({ pack, identifiers }: Shelf): Promise<Map<string, Actor.Implementation>> {
  const entries = (await entriesOf(pack)) as Actor.Implementation[];
  return new Map(
    identifiers.map((identifier) => {
      const entry = entries.find(({ model }) => model?.identifier === identifier);
      if (!entry) throw new InputError(say("Starter.missing", { id: identifier, pack }));
      return [identifier, entry];
    }),
  );
}

async function importScene(scene: ScenePlan, ids: Map<string, string>): Promise<void> {
  const tokens: object[] = [];
  for (const [identifier, places] of Object.entries(scene.places)) {
    const actor = game.actors.get(ids.get(identifier) ?? "");
    for (const [x, y] of places) {
      const token = await actor?.getTokenDocument({ x: x * SQUARE, y: y * SQUARE });
      // A token made with its scene gets no `_preCreate` of its own.
      if (token) tokens.push({ ...token.toObject(), ...layerOf(actor?.type) });
    }
  }
  const data = {
    _id: idOf(scene.key),
    name: t(`Starter.scene.${scene.key}`),
    tokens,
    width: scene.width * SQUARE,
    height: scene.height * SQUARE,
    padding: 0,
    grid: { type: 1, size: SQUARE, ...(scene.inSpace && { distance: 1, units: t("Starter.step") }) },
    active: false,
    folder: await folderFor("scenes", "Scene", {}),
    tokenVision: false,
  };
  const created = await Scene.create(data as never, { keepId: true });
  // Foundry starts a new world with an empty active scene. An active scene that has tokens stays active.
  if (!game.scenes.active?.tokens.size) await created?.activate();
}

async function importRuleset(ruleset: string, imported: Imported): Promise<void> {
  const plan = await appsById(ruleset).loadStarter();
  const { color } = plan;
  const ids = new Map<string, string>();
  for (const shelf of plan.shelves) {
    const entries = await entriesOn(shelf);
    for (const [identifier, { id }] of entries) ids.set(identifier, id ?? "");
    const missing = [...entries.values()].filter(({ id }) => !holds(game.actors, id ?? ""));
    imported.kept += entries.size - missing.length;
    if (!missing.length) continue;
    const folder = await folderFor(shelf.key, "Actor", { color, folder: await folderFor(ruleset, "Actor", { color }) });
    const data = missing.map((entry) => ({
      ...game.actors.fromCompendium(entry, { keepId: true }),
      folder,
      ...(shelf.access && { ownership: { default: shelf.access } }),
    }));
    imported.added += (await Actor.createDocuments(data as never, { keepId: true })).length;
  }
  for (const scene of plan.scenes) {
    const isThere = holds(game.scenes, idOf(scene.key));
    if (!isThere) await importScene(scene, ids);
    imported[isThere ? "kept" : "added"]++;
  }
}

async function importPlayed(): Promise<Imported | null> {
  if (!game.user.isGM) throw new InputError(say("Refusal.gmOnly"));
  const imported = { added: 0, kept: 0 };
  if (refusesWrites()) return null;
  for (const ruleset of rulesetIds().filter(isPlayed)) await importRuleset(ruleset, imported);
  return imported;
}

let latest: Promise<unknown> = Promise.resolve();

/** Adds what the world lacks of the starter content of the rulesets in play. A second call waits for the first. */
export function importStarter(): Promise<Imported | null> {
  const next = latest.then(importPlayed, importPlayed);
  latest = next;
  return next;
}
