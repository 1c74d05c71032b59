import { MIGRATIONS } from "../../data/upgrade/migrations";
import { t } from "../../foundry/i18n";
import { checkBacklog } from "../verify/backlog";
import { isUpgraded, type Pack, packsToUpgrade, WHOLE_WORLD } from "./progress";
import { isOurs, resaveActor, resaveAll, resaveToken, type Saved } from "./resave";

/** A few writes, and the name to report if they fail. It reads its documents when it runs, so it saves nothing stale. */
export interface Job {
  name: string;
  run(): Promise<void>;
}

/** A collection, a scene or a pack. Progress is recorded after each. */
export interface Part {
  id: string;
  name: string;
  jobs(): Promise<Job[]> | Job[];
}

interface Holder {
  has(id: string): boolean;
}

const BATCH = 100;

/** A document may be deleted while its job waits, and then needs no upgrade. */
const isIn = (holder: Holder, { id }: { id: string | null }): boolean => holder.has(id ?? "");

const actorJobs = (actors: Actor.Implementation[], holder: Holder): Job[] =>
  actors.map((actor) => ({
    name: actor.name,
    run: async () => (isIn(holder, actor) ? resaveActor(actor) : undefined),
  }));

const tokenJobs = (scene: Scene): Job[] =>
  scene.tokens
    .filter(({ actorLink }) => !actorLink)
    .map((token) => ({
      name: `${token.name} (${scene.name})`,
      run: async () => (isIn(scene.tokens, token) ? resaveToken(token) : undefined),
    }));

function batchJobs(
  name: string,
  type: typeof Item | typeof ChatMessage,
  all: Saved[],
  holder: Holder,
  pack?: Pack,
): Job[] {
  const cls = type.implementation as unknown as {
    updateDocuments(updates: object[], options: object): Promise<unknown[]>;
  };
  const update = (updates: object[], options: object) =>
    cls.updateDocuments(updates, pack ? { ...options, pack: pack.collection } : options);
  const ours = all.filter(isOurs);
  return Array.from({ length: Math.ceil(ours.length / BATCH) }, (_, index) => ({
    name,
    run: () =>
      resaveAll(
        update,
        ours.slice(index * BATCH, (index + 1) * BATCH).filter((each) => isIn(holder, each)),
      ),
  }));
}

function packPart(pack: Pack): Part {
  const { collection: id, title: name, documentName, index } = pack;
  const jobs = async (): Promise<Job[]> => {
    const documents: unknown[] = await pack.getDocuments();
    if (documentName === "Actor") return actorJobs(documents as Actor.Implementation[], index);
    return batchJobs(name, Item, documents as Saved[], index, pack);
  };
  return { id, name, jobs };
}

function worldParts(): Part[] {
  const { actors, items, messages, scenes } = game;
  const part = (id: string, jobs: (name: string) => Job[]): Part => {
    const name = t(`Upgrade.Part.${id}`);
    return { id, name, jobs: () => jobs(name) };
  };
  const cards = () => messages.filter(({ type }) => type === "action");
  return [
    part("settings", (name) => MIGRATIONS.map((migration) => ({ name, run: async () => migration.world?.() }))),
    part("actors", () => actorJobs(actors.contents, actors)),
    part("items", (name) => batchJobs(name, Item, items.contents, items)),
    ...scenes.map((scene) => ({ id: scene.uuid, name: scene.name, jobs: () => tokenJobs(scene) })),
    // Check the cards first: once one is saved in the new format, its old checksum can't be verified.
    part("cards", (name) => [{ name, run: checkBacklog }, ...batchJobs(name, ChatMessage, cards(), messages)]),
  ];
}

export const partsToUpgrade = (): { world: Part[]; packs: Part[] } => ({
  world: isUpgraded(WHOLE_WORLD) ? [] : worldParts().filter(({ id }) => !isUpgraded(id)),
  packs: packsToUpgrade().map(packPart),
});
