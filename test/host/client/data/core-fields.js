// Fields that only the host's own documents use.
import { isValidId } from "../../common/random.js";
import { CONFIG, getDocumentClass } from "../globals.js";
import { session } from "../session.js";
import { randomID } from "../utils.js";
import { ArrayField, DataField, NumberField, ObjectField, SchemaField, StringField } from "./fields.js";
import { migrate, SHARED_SOURCE } from "./model.js";

export const text = (options) => new StringField({ required: true, ...options });
export const optionalText = (options) => text({ nullable: true, initial: null, ...options });
export const number = (initial, options) => new NumberField({ required: true, nullable: false, initial, ...options });
export const optionalNumber = (options) => new NumberField({ required: true, initial: null, ...options });
export const nameField = () => text({ blank: false });
export const ownershipField = () => new ObjectField({ initial: { default: 0 } });

export class IdField extends StringField {
  static defaults = { required: true, nullable: true, initial: null };

  _clean(value) {
    return typeof value === "object" ? value.id : value || null;
  }

  _fault(value) {
    return isValidId(value) ? undefined : `"${value}" is not a valid 16-character id`;
  }
}

export const folderField = () => new IdField({ link: true });

export class ImageField extends StringField {
  static defaults = { required: true, nullable: true, initial: null, trim: true };

  _clean(value) {
    return super._clean(value) || null;
  }

  _fault(value) {
    const isImage = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(value);
    return isImage ? undefined : `"${value}" does not have an image file extension`;
  }
}

export class JSONField extends DataField {
  _clean(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

export const statsField = () =>
  new SchemaField({
    coreVersion: optionalText({ initial: () => session.release.version }),
    systemId: optionalText({ initial: () => session.manifest.id }),
    systemVersion: optionalText({ initial: () => session.manifest.version }),
    compendiumSource: optionalText(),
    duplicateSource: optionalText(),
  });

/** The subtypes that the manifest declares. Only actors and items have no plain `base` type. */
export function subtypesOf(documentName) {
  const declared = Object.keys(session.manifest.documentTypes?.[documentName] ?? {});
  return ["Actor", "Item"].includes(documentName) ? declared : ["base", ...declared];
}

class SubtypeField extends StringField {
  _fault(type) {
    const declared = subtypesOf(this.documentName).includes(type);
    return declared ? undefined : `"${type}" is not among the manifest's documentTypes for ${this.documentName}`;
  }
}

export const modelOf = (documentName, type) => CONFIG[documentName].dataModels?.[type];

class SystemField extends ObjectField {
  _clean(value, { source, partial }) {
    const model = modelOf(this.documentName, source.type);
    return model ? model.schema.clean(value, { partial, source: value }) : super._clean(value);
  }

  _fault(value, path, { source }) {
    modelOf(this.documentName, source.type)?.assertValid(value, path);
  }

  withFallback(value, { source }) {
    return modelOf(this.documentName, source.type)?.schema.withFallback(value, { source: value }) ?? value;
  }

  initialize(value, parent) {
    const model = modelOf(this.documentName, parent._source.type);
    return model ? new model(value, { parent, [SHARED_SOURCE]: true }) : super.initialize(value);
  }
}

export function typedFields(documentName) {
  const initial = subtypesOf(documentName).includes("base") ? "base" : undefined;
  return {
    type: new SubtypeField({ required: true, blank: false, initial, documentName }),
    system: new SystemField({ documentName }),
  };
}

/** Children are validated one by one as their collection builds them, so a bad one doesn't invalidate its parent. */
export class EmbeddedField extends ArrayField {
  constructor(documentName) {
    super(new ObjectField(), { documentName });
  }

  _clean(value, { partial, source }) {
    const cls = getDocumentClass(this.documentName);
    return super._clean(value, {}).map((child) => {
      const existing = partial && source[this.name].find(({ _id }) => _id === child._id);
      if (existing) return cls.cleanData(child, { partial, source: existing });
      return cls.cleanData(migrate(cls, { ...child, _id: child._id ?? randomID() }));
    });
  }

  _fault() {}
}
