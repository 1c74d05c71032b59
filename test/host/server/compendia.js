import { embeddedIn } from "../common/hierarchy.js";
import { deepClone } from "../common/objects.js";
import { OWNERSHIP_LEVELS, packLevel } from "../common/ownership.js";
import { indexRow, isLocked } from "../common/pack-index.js";

export const indexOf = (pack, fields) => pack.documents.map((source) => indexRow(source, fields));

function packOf({ metadata, documents }, packageType, packageName) {
  const id = `${packageName}.${metadata.name}`;
  return { metadata: { flags: {}, label: metadata.name, ...metadata, id, packageName, packageType }, documents };
}

/** A pack as a test describes it, `{ name, type, documents }`, with whatever a stored document always has. */
export function storedPack({ documents = [], ...metadata }, makeId) {
  const complete = (documentName, { ...source }) => {
    for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
      source[field] = (source[field] ?? []).map((child) => complete(childName, child));
    }
    return { ...source, _id: source._id ?? makeId() };
  };
  return { metadata, documents: deepClone(documents).map((source) => complete(metadata.type, source)) };
}

/** The packs of the system, of the active modules and of the world. Only the world's are saved. */
export class Compendia {
  #packs = new Map();
  #world;

  constructor({ system, world, modules, makeId }) {
    this.#world = world;
    // The system's documents are shared between worlds, until one of them writes.
    for (const pack of system.packs) this.#add({ ...packOf(pack, "system", system.manifest.id), shared: true });
    for (const { id, packs = [] } of modules.filter(({ active }) => active)) {
      for (const pack of packs) this.#add(packOf(storedPack(pack, makeId), "module", id));
    }
    for (const pack of world.packs) this.#add(packOf(pack, "world", "world"));
  }

  #add(pack) {
    this.#packs.set(pack.metadata.id, pack);
    return pack;
  }

  get listing() {
    return [...this.#packs.values()].map((pack) => ({ metadata: pack.metadata, index: indexOf(pack) }));
  }

  create(stored) {
    const pack = packOf(stored, "world", "world");
    if (this.#packs.has(pack.metadata.id)) throw new Error(`The pack ${pack.metadata.id} already exists`);
    this.#world.packs.push(stored);
    return { metadata: this.#add(pack).metadata, index: indexOf(pack) };
  }

  remove(id) {
    const { metadata } = this.#packs.get(id) ?? {};
    if (metadata?.packageType !== "world") throw new Error(`"${id}" is not one of the world's packs`);
    this.#packs.delete(id);
    this.#world.packs = this.#world.packs.filter((pack) => pack.metadata.name !== metadata.name);
  }

  readable(id, user, level = OWNERSHIP_LEVELS.LIMITED) {
    const pack = this.#packs.get(id);
    if (!pack) throw new Error(`No pack "${id}"`);
    if (packLevel(pack.metadata, user) < level) {
      const verb = level === OWNERSHIP_LEVELS.OWNER ? "write to" : "read";
      throw new Error(`User ${user.name} lacks permission to ${verb} the pack "${pack.metadata.name}"`);
    }
    return pack;
  }

  writable(id, user) {
    const pack = this.readable(id, user, OWNERSHIP_LEVELS.OWNER);
    if (isLocked(pack.metadata, this.#world.settings["core.compendiumConfiguration"])) {
      throw new Error(`The pack ${id} is locked`);
    }
    return pack.shared ? Object.assign(pack, { shared: false, documents: deepClone(pack.documents) }) : pack;
  }
}
