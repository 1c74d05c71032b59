import { deepClone, diffChanges, expandObject, isOperatorKey, mergeChanges } from "../../common/objects.js";
import { isV14, reportError } from "../session.js";
import { unlisted } from "../strict.js";
import { SchemaField } from "./fields.js";

/** A construction option of the host's own: the data is a clean part of the parent's source, and is shared with it. */
export const SHARED_SOURCE = Symbol("shared source");

/** An update option of the host's own, for `unsetFlag`. */
export const CORE_DELETION = Symbol("core deletion");

const schemas = new WeakMap();

export function hide(object, name, value) {
  Object.defineProperty(object, name, { value, writable: true, configurable: true });
}

/** Runs a model's `migrateData`, which has to change its argument and return it. */
export function migrate(model, data) {
  try {
    if (model.migrateData(data) !== data) throw new Error("it must return the object that it was given");
  } catch (error) {
    reportError(error, `${model.name}.migrateData`);
  }
  return data;
}

function refuseOperatorKeys(changes) {
  if (changes?.constructor !== Object) return;
  for (const key in changes) {
    if (isOperatorKey(key)) throw unlisted(`The update key "${key}"`);
    refuseOperatorKeys(changes[key]);
  }
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  constructor(data = {}, options = {}) {
    hide(this, "parent", options.parent ?? null);
    this._configure(options);
    if (options[SHARED_SOURCE]) hide(this, "_source", data);
    else {
      const given = data instanceof DataModel ? data.toObject() : deepClone(data);
      hide(this, "_source", this.constructor.cleanData(migrate(this.constructor, given)));
      if (options.strict === false) this.schema.withFallback(this._source, { source: this._source });
      else this.validate();
    }
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, this._buildSchema());
    return schemas.get(this);
  }

  static _buildSchema() {
    return new SchemaField(this.defineSchema());
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, { source, ...options });
  }

  /** Not strict unless asked: an invalid field falls back to its initial value. */
  static fromSource(source, { strict = false, ...options } = {}) {
    return new this(source, { strict, stored: true, ...options });
  }

  static migrateData(source) {
    return source;
  }

  static validateJoint() {}

  static assertValid(source, path) {
    this.schema.assertValid(source, path, { source });
    // v14 has been reported to save data that fails this, so a system must not count on it there.
    if (!isV14()) this.validateJoint(source);
  }

  get schema() {
    return this.constructor.schema;
  }

  _configure() {}

  _initialize() {
    const { fields } = this.schema;
    for (const name in fields) this[name] = fields[name].initialize(this._source[name], this);
  }

  reset() {
    this._initialize({});
  }

  validate() {
    this.constructor.assertValid(this._source, this.constructor.name);
    return true;
  }

  /** Expands, migrates and cleans a partial update. */
  _cleanChanges(changes, options = {}) {
    const expanded = expandObject(changes);
    if (isV14() && !options[CORE_DELETION]) refuseOperatorKeys(expanded);
    const migrated = this._migrateChanges(expanded, options);
    if (options.recursive !== false)
      return this.constructor.cleanData(migrated, { partial: true, source: this._source });
    const whole = this.constructor.cleanData({ ...this._source, ...migrated });
    return Object.fromEntries(Object.entries(whole).filter(([key]) => key in migrated));
  }

  _migrateChanges(changes) {
    return migrate(this.constructor, changes);
  }

  _applyChanges(source, changes, { recursive }) {
    return recursive === false ? Object.assign(source, deepClone(changes)) : mergeChanges(source, changes);
  }

  updateSource(changes = {}, options = {}) {
    if (options.recursive === false && options.diff !== false) throw unlisted("recursive: false without diff: false");
    const cleaned = this._cleanChanges(changes, options);
    const diff = options.diff === false ? cleaned : diffChanges(this._source, cleaned);
    if (!Object.keys(diff).length) return diff;
    this.constructor.assertValid(this._applyChanges(deepClone(this._source), diff, options), this.constructor.name);
    if (options.dryRun) return diff;
    this._applyChanges(this._source, diff, options);
    this.reset();
    return diff;
  }

  toObject(source = true) {
    if (!source) throw unlisted("toObject(false)");
    return deepClone(this._source);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static _buildSchema() {
    return Object.assign(super._buildSchema(), { name: "system" });
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
