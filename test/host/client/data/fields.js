// The schema fields that a system may use. Each one cleans, validates and initialises one value.
import { deepClone, isOperatorKey, isPlainObject } from "../../common/objects.js";

export class DataModelValidationError extends Error {
  name = "DataModelValidationError";
}

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, this.constructor.defaults, options);
    this.options = options;
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  adopt(field, name) {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to another schema`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** Undefined becomes the initial value. Null is kept, to pass or fail validation. */
  clean(value, options = {}) {
    const given = value === undefined ? this.getInitialValue(options.source) : value;
    if (given === undefined || given === null) return given;
    return this._clean(given, value === undefined ? { ...options, partial: false } : options);
  }

  /** The value, or the initial one if it is invalid. Only the invalid parts of a schema fall back. */
  withFallback(value, options) {
    try {
      this.assertValid(value, this.name, options);
      return value;
    } catch {
      return this.clean(undefined, options) ?? (this.nullable ? null : value);
    }
  }

  assertValid(value, path, options = {}) {
    const fail = (reason) => {
      throw new DataModelValidationError(`${path}: ${reason}`);
    };
    if (value === undefined) return this.required ? fail("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : fail("may not be null");
    const fault = this._fault(value, path, options);
    if (fault) fail(fault);
    if (this.options.validate?.(value, {}) === false) fail(this.validationError ?? "is not a valid value");
  }

  initialize(value) {
    return value;
  }

  _empty() {}

  _clean(value) {
    return value;
  }

  _fault() {}

  _choiceFault(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return undefined;
    const allowed = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    return allowed ? undefined : `${value} is not a valid choice`;
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _clean(value) {
    if (typeof value === "string") return value === "true";
    return typeof value === "object" ? false : Boolean(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };

  _clean(value) {
    if (value === "" && this.nullable) return null;
    const step = this.integer ? 1 : this.step;
    const number = step ? Math.round(Number(value) / step) * step : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }

  _fault(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.positive && value <= 0) return "must be positive";
    return this._choiceFault(value);
  }
}

export class StringField extends DataField {
  static defaults = { trim: true };

  constructor(options = {}) {
    super(options);
    this.blank ??= !this.choices;
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  _clean(value) {
    return this.trim ? String(value).trim() : String(value);
  }

  _fault(value) {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return this._choiceFault(value);
  }
}

export class HTMLField extends StringField {
  static defaults = { required: true, trim: true, blank: true };
}

export class ObjectField extends DataField {
  static defaults = { required: true };

  _empty() {
    return {};
  }

  _clean(value) {
    if (isPlainObject(value)) return deepClone(value);
    return !Array.isArray(value) && typeof value.toObject === "function" ? value.toObject() : {};
  }

  initialize(value) {
    return deepClone(value);
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  _empty() {
    return [];
  }

  // An array is always replaced whole, so `{0: {x: 1}}` becomes an array of one element with its other keys reset.
  _clean(value, options) {
    let elements = [];
    if (isPlainObject(value)) {
      for (const key in value) if (/^\d+$/.test(key)) elements[key] = value[key];
    } else elements = typeof value === "object" && Symbol.iterator in value ? value : [value];
    const whole = { ...options, partial: false };
    return Array.from(elements, (element) => this.element.clean(element, whole));
  }

  _fault(value, path, options) {
    value.forEach((element, index) => this.element.assertValid(element, `${path}.${index}`, options));
    if (value.length < this.min) return `needs at least ${this.min} elements`;
    return value.length > this.max ? `takes at most ${this.max} elements` : undefined;
  }

  initialize(value, model) {
    return value && value.map((element) => this.element.initialize(element, model));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

export class SchemaField extends DataField {
  static defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = {};
    for (const name in fields) this.fields[name] = this.adopt(fields[name], name);
  }

  withFallback(value, options) {
    if (!isPlainObject(value)) return super.withFallback(value, options);
    for (const name in this.fields) value[name] = this.fields[name].withFallback(value[name], options);
    return value;
  }

  getField(path) {
    return path.split(".").reduce((field, name) => field?.fields?.[name], this);
  }

  _empty() {
    return {};
  }

  _clean(value, options) {
    const data = isPlainObject(value) ? value : (value.toObject?.() ?? {});
    const cleaned = {};
    for (const name in this.fields) {
      if (options.partial && !(name in data)) continue;
      const result = this.fields[name].clean(data[name], options);
      if (result !== undefined) cleaned[name] = result;
    }
    if (!options.partial) return cleaned;
    for (const key in data) {
      const field = isOperatorKey(key) && this.fields[key.slice(2)];
      if (field) cleaned[key] = key.startsWith("-=") ? null : field.clean(data[key], { ...options, partial: false });
    }
    return cleaned;
  }

  _fault(value, path, options) {
    for (const name in this.fields) this.fields[name].assertValid(value[name], `${path}.${name}`, options);
  }

  initialize(value, model) {
    if (!value) return value;
    const initialized = {};
    for (const name in this.fields) initialized[name] = this.fields[name].initialize(value[name], model);
    return initialized;
  }
}
