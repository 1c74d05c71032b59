import { WORLD_COLLECTIONS } from "../../common/hierarchy.js";
import { game } from "../globals.js";

function descend(document, steps) {
  if (!document || !steps.length) return document ?? null;
  const [documentName, id, ...rest] = steps;
  if (document.documentName !== "Token") return descend(document._collections[documentName]?.get(id), rest);
  if (document.actorLink) throw new Error(`${documentName} is not embedded in a linked Token`);
  return descend(documentName === "Actor" && document.actorId === id ? document.actor : null, rest);
}

function inPack([, scope, name, , id, ...rest]) {
  return { pack: game.packs.get(`${scope}.${name}`), id, rest };
}

/** For a pack entry this gives only its index row: Foundry's cache of documents expires, so nothing may count on it. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const steps = uuid.split(".");
  if (steps[0] !== "Compendium") {
    const collection = Object.hasOwn(WORLD_COLLECTIONS, steps[0]) ? game[WORLD_COLLECTIONS[steps[0]]] : null;
    return descend(collection?.get(steps[1]), steps.slice(2));
  }
  const { pack, id, rest } = inPack(steps);
  if (rest.length && strict) throw new Error(`${uuid} is embedded in a pack entry and needs fromUuid`);
  return rest.length ? null : (pack?.index.get(id) ?? null);
}

/** The host's own look-up, which sees the documents that a pack has fetched. */
export function loadedDocument(uuid) {
  if (!uuid.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, rest } = inPack(uuid.split("."));
  return descend(pack?.get(id), rest);
}

export async function fromUuid(uuid) {
  if (!uuid?.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, rest } = inPack(uuid.split("."));
  return descend(await pack?.getDocument(id), rest);
}
