import { getDocumentClass } from "../globals.js";
import { reportError } from "../session.js";
import { strictClass } from "../strict.js";
import { SHARED_SOURCE } from "./model.js";

/** A map that iterates over its values. */
export class Collection {
  #entries = new Map();

  get size() {
    return this.#entries.size;
  }

  get contents() {
    return [...this.#entries.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`"${key}" does not exist in this collection`);
    return this.#entries.get(key);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  has(key) {
    return this.#entries.has(key);
  }

  set(key, value) {
    this.#entries.set(key, value);
    return this;
  }

  delete(key) {
    return this.#entries.delete(key);
  }

  clear() {
    this.#entries.clear();
  }

  keys() {
    return this.#entries.keys();
  }

  entries() {
    return this.#entries.entries();
  }

  values() {
    return this.#entries.values();
  }

  [Symbol.iterator]() {
    return this.#entries.values();
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  every(test) {
    return this.contents.every(test);
  }

  some(test) {
    return this.contents.some(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  reduce(combine, initial) {
    return this.contents.reduce(combine, initial);
  }

  forEach(visit) {
    for (const entry of this) visit(entry);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
strictClass(Collection);

export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();
  _invalid = new Map();

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  /** A document that failed to load, with initial values in its invalid fields. A repair shows after a reload. */
  getInvalid(id, { strict = true } = {}) {
    if (!this._invalid.has(id) && strict) throw new Error(`"${id}" is not an invalid document of this collection`);
    const { source, options } = this._invalid.get(id) ?? {};
    const address = { parent: options?.parent, pack: options?.pack };
    return source && getDocumentClass(this.documentName).fromSource(source, address);
  }

  _forgetInvalid(id) {
    this.invalidDocumentIds.delete(id);
    this._invalid.delete(id);
  }

  /** Builds a stored document. One that is invalid vanishes, and only its id is kept. */
  _load(source, options = {}) {
    try {
      const cls = getDocumentClass(this.documentName);
      if (options[SHARED_SOURCE]) cls.assertValid(source, cls.name);
      const document = new cls(source, { stored: true, ...options });
      this.set(source._id, document);
      return document;
    } catch (error) {
      if (options.stored === false) throw error;
      this.invalidDocumentIds.add(source._id);
      this._invalid.set(source._id, { source, options });
      reportError(error, `${this.documentName} "${source.name ?? source._id}" is invalid`);
      return null;
    }
  }
}

export class EmbeddedCollection extends DocumentCollection {
  /** Follows the parent's source, keeping the instance of every child that is still there. */
  _follow(sources, parent, stored) {
    const known = new Map(this.map((child) => [child._source._id, child]));
    this.clear();
    for (const id of this.invalidDocumentIds) if (!sources.some(({ _id }) => _id === id)) this._forgetInvalid(id);
    for (const source of sources) {
      const child = known.get(source._id);
      if (child) {
        child._source = source;
        child._initialize({ [SHARED_SOURCE]: true });
        this.set(source._id, child);
      } else if (!this.invalidDocumentIds.has(source._id)) {
        this._load(source, { parent, pack: parent.pack, stored, [SHARED_SOURCE]: true });
      }
    }
    return this;
  }

  toObject() {
    return this.map((child) => child.toObject());
  }
}
