import { deepClone } from "../../common/objects.js";
import { DocumentCollection } from "../data/collection.js";
import { canvas, game, getDocumentClass } from "../globals.js";
import { mergeObject } from "../utils.js";

export class WorldCollection extends DocumentCollection {
  fromCompendium(document, { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {}) {
    const isDocument = "toObject" in document;
    const data = isDocument ? document.toObject() : deepClone(document);
    if (isDocument && document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = mergeObject(
      this.fromCompendium(await pack.getDocument(id), { ...options, clearFolder: true }),
      changes,
    );
    return getDocumentClass(this.documentName).create(data, { ...options, fromCompendium: true });
  }
}

class Users extends WorldCollection {
  get activeGM() {
    const gms = this.filter((user) => user.active && user.isGM);
    return gms.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return canvas.scene ?? this.active;
  }
}

class Combats extends WorldCollection {
  get active() {
    return this.#here.find((combat) => combat.active);
  }

  /** The one in the tracker. */
  get viewed() {
    return this.active ?? this.#here[0] ?? null;
  }

  get #here() {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }
}

const CLASSES = { User: Users, Scene: Scenes, Combat: Combats };

export const newWorldCollection = (documentName) => new (CLASSES[documentName] ?? WorldCollection)(documentName);
