import { expandObject, getProperty } from "../../common/objects.js";
import { game } from "../globals.js";
import { i18n } from "../i18n.js";
import { notifications } from "../notifications.js";
import { escapeHTML, mergeObject } from "../utils.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";

async function submitDocument(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  try {
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  } catch (error) {
    notifications.error(error);
    throw error;
  }
}

// Foundry opens its file picker here.
async function editImage(_event, target) {
  if (target.tagName !== "IMG") throw new Error("The editImage action belongs on an <img>");
  if (!this.isEditable) return;
  const path = target.dataset.edit;
  const label = i18n.localize("HOST.ImagePath");
  const current = escapeHTML(getProperty(this.document._source, path) ?? "");
  const content = `<input type="text" name="src" value="${current}" aria-label="${label}">`;
  const answer = await DialogV2.input({ window: { title: label }, content });
  if (answer) await this.document.update({ [path]: answer.src });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    return `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    const { pack } = this.document;
    return (
      !(pack && game.packs.get(pack).locked) && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  _canRender() {
    if (!this.isVisible) notifications.warn("HOST.NoPermission", { localize: true });
    return this.isVisible;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    return Object.assign(await super._prepareContext(options), {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    });
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    const fields = this.window.content.querySelectorAll("input, select, textarea, button, prose-mirror");
    for (const field of fields) field.disabled = disabled;
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const data = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(data, { dryRun: true });
    return data;
  }

  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}
