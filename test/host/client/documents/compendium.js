import { OWNERSHIP_LEVELS, packLevel } from "../../common/ownership.js";
import { request } from "../connection.js";
import { Collection, DocumentCollection } from "../data/collection.js";
import { CONFIG, game } from "../globals.js";
import { session } from "../session.js";
import { mergeObject } from "../utils.js";

/** A locked pack. As a collection it holds only the documents fetched so far. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();
  locked = true;

  constructor({ metadata, index }) {
    super(metadata.type);
    const packageName = session.manifest.id;
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = { flags: {}, ...metadata, id: this.collection, packageName, packageType: "system" };
    this.#addToIndex(index);
  }

  get title() {
    return this.metadata.label;
  }

  get visible() {
    return packLevel(this.metadata, game.user) >= OWNERSHIP_LEVELS.OBSERVER;
  }

  #addToIndex(rows) {
    for (const row of rows) {
      const uuid = `Compendium.${this.collection}.${this.documentName}.${row._id}`;
      this.index.set(row._id, mergeObject(this.index.get(row._id) ?? { uuid }, row));
    }
  }

  async getIndex({ fields = [] } = {}) {
    const wanted = [...CONFIG[this.documentName].compendiumIndexFields, ...fields];
    this.#addToIndex(await request({ type: "index", pack: this.metadata.name, fields: wanted }));
    return this.index;
  }

  async #fetch(id) {
    const sources = await request({ type: "documents", pack: this.metadata.name, id });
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
