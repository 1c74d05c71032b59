import { afterEach, expect } from "vitest";
import { startWorld } from "../../host/index.js";

export const SYSTEM = "junk-horizon";
export const FORMAT = `${SYSTEM}.dataFormat`;

/** Gives a way to open worlds that are closed after each test, which also fails on an error left in any client. */
export function closingWorlds() {
  const open = [];
  afterEach(async () => {
    const opened = open.splice(0);
    for (const { world } of opened) await world.settle();
    const errors = opened.flatMap(({ clients }) => clients.flatMap((client) => client.errors.map(String)));
    for (const { world } of opened) await world.close();
    expect(errors).toEqual([]);
  });
  return async (options) => {
    const [world, clients] = [await startWorld(options), []];
    open.push({ world, clients });
    const join = async (...args) => clients[clients.push(await world.connect(...args)) - 1];
    return { ...world, join };
  };
}

/** Calls `visit(kind, data, type)` for all of the system's data in a saved world: the parts that a migration is given. */
export function visitStored(saved, visit) {
  const entry = (kind, source, type = source.type) => {
    if (source.system) visit(kind, source.system, type);
    for (const item of source.items ?? []) entry("item", item);
    for (const { flags } of source.effects ?? []) if (flags?.[SYSTEM]) visit("effect", flags[SYSTEM]);
  };
  const inPacks = (type) => saved.packs.flatMap(({ metadata, documents }) => (metadata.type === type ? documents : []));
  for (const actor of [...saved.actors, ...inPacks("Actor")]) entry("actor", actor);
  for (const item of [...saved.items, ...inPacks("Item")]) entry("item", item);
  for (const { actorId, delta } of [...saved.scenes, ...inPacks("Scene")].flatMap(({ tokens }) => tokens))
    if (delta) entry("actor", delta, saved.actors.find(({ _id }) => _id === actorId)?.type);
  for (const { type, system } of saved.messages) if (type === "action") visit("card", system);
  return saved;
}

/** The system's data as a client has it, tokens' actors and the world's packs included. */
export async function dataSeenBy({ game }) {
  const packs = game.packs.filter(({ metadata }) => metadata.packageType === "world");
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const tokenActors = game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
  const documents = [...game.actors, ...game.items, ...game.messages, ...tokenActors, ...packed];
  return Object.fromEntries(documents.map((document) => [document.uuid, JSON.parse(JSON.stringify(document))]));
}
