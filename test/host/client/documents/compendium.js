import { OWNERSHIP_LEVELS, packLevel } from "../../common/ownership.js";
import { indexRow, isLocked } from "../../common/pack-index.js";
import { onMessage, request } from "../connection.js";
import { Collection, DocumentCollection } from "../data/collection.js";
import { CONFIG, game, getDocumentClass, ui } from "../globals.js";
import { mergeObject } from "../utils.js";

const CONFIGURATION = ["core", "compendiumConfiguration"];

function followPacks({ action, metadata, index }) {
  if (action === "create") game.packs.set(metadata.id, new CompendiumCollection({ metadata, index }));
  const pack = game.packs.get(metadata.id);
  if (action === "delete") game.packs.delete(metadata.id);
  ui.compendium.render();
  return pack;
}

onMessage("pack", followPacks);

/** As a collection a pack holds only the documents fetched so far. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();
  #fields = new Set();

  constructor({ metadata, index }) {
    super(metadata.type);
    this.collection = metadata.id;
    this.metadata = metadata;
    this.#addToIndex(index);
  }

  static async createCompendium({ label, type, name = label.toLowerCase().replace(/\W+/g, "-") }) {
    return request({ type: "pack", action: "create", metadata: { name, label, type } }, followPacks);
  }

  async deleteCompendium() {
    return request({ type: "pack", action: "delete", metadata: this.metadata }, followPacks);
  }

  get documentClass() {
    return getDocumentClass(this.documentName);
  }

  get locked() {
    return isLocked(this.metadata, game.settings.get(...CONFIGURATION));
  }

  async configure({ locked }) {
    await game.settings.set(...CONFIGURATION, {
      ...game.settings.get(...CONFIGURATION),
      [this.collection]: { locked },
    });
  }

  testUserPermission(user, level) {
    return packLevel(this.metadata, user) >= (OWNERSHIP_LEVELS[level] ?? level);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async importDocument(document) {
    return this.documentClass.create(document.toCompendium(this), { pack: this.collection });
  }

  _followInIndex(action, entry) {
    if (action === "delete") this.index.delete(entry);
    else this.#addToIndex([indexRow(entry, [...this.#fields])]);
  }

  get title() {
    return this.metadata.label;
  }

  get visible() {
    return packLevel(this.metadata, game.user) >= OWNERSHIP_LEVELS.OBSERVER;
  }

  #addToIndex(rows) {
    for (const row of rows) {
      this.index.set(row._id, mergeObject(this.index.get(row._id) ?? { uuid: this.getUuid(row._id) }, row));
    }
  }

  async getIndex({ fields = [] } = {}) {
    const wanted = [...CONFIG[this.documentName].compendiumIndexFields, ...fields];
    for (const field of wanted) this.#fields.add(field);
    this.#addToIndex(await request({ type: "index", pack: this.collection, fields: wanted }));
    return this.index;
  }

  async #fetch(id) {
    const sources = await request({ type: "documents", pack: this.collection, id });
    return sources
      .map((source) => this.get(source._id) ?? this._load(source, { pack: this.collection }))
      .filter(Boolean);
  }

  async getDocument(id) {
    return id ? (this.get(id) ?? (await this.#fetch(id))[0] ?? null) : undefined;
  }

  async getDocuments(query = {}) {
    const matches = (source, [key, wanted]) =>
      key.endsWith("__in") ? wanted.includes(source[key.slice(0, -4)]) : source[key] === wanted;
    return (await this.#fetch()).filter(({ _source }) => Object.entries(query).every((term) => matches(_source, term)));
  }
}
