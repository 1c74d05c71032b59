import { deepClone } from "../../common/objects.js";
import { reportError } from "../session.js";
import { parseHTML } from "../utils.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** Focus survives a render only on an element with an id or a name. The id is not escaped. */
function focusSelector(part) {
  const focused = document.activeElement;
  if (!part.contains(focused)) return null;
  if (focused.id) return `#${focused.id}`;
  return focused.name ? `${focused.tagName}[name=${quoted(focused.name)}]` : null;
}

function swapPart(prior, next, scrollable = []) {
  const pane = (root, selector) => (selector ? root.querySelector(selector) : root);
  const scrolls = scrollable.map((selector) => [selector, pane(prior, selector)?.scrollTop ?? 0]);
  const focus = focusSelector(prior);
  prior.replaceWith(next);
  if (focus) next.querySelector(focus)?.focus();
  for (const [selector, top] of scrolls) if (pane(next, selector)) pane(next, selector).scrollTop = top;
}

// Foundry reports no error for these, but the form then misbehaves.
function reportFormFaults(part, label) {
  if (part.matches("form") || part.querySelector("form")) reportError(`${label} nests a <form> in the window's form`);
  const button = part.querySelector("button[data-action]:not([type])");
  if (button) reportError(`${label}: the "${button.dataset.action}" button has no type, so it also submits the form`);
}

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    #config = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#config = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#config);
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        if (!this.#config[partId]) throw new Error(`${this.constructor.name} has no part "${partId}"`);
        await loadTemplates(this.#config[partId].templates ?? []);
      }
      for (const partId of options.parts) {
        const { template, classes = [], id } = this.#config[partId];
        const roots = parseHTML(
          await renderTemplate(template, await this._preparePartContext(partId, context, options)),
        );
        if (roots.length !== 1)
          throw new Error(`The part "${partId}" must render a single element, not ${roots.length}`);
        const [part] = roots;
        part.dataset.applicationPart = partId;
        part.classList.add(...classes);
        if (id) part.id = `${this.id}-${id}`;
        rendered[partId] = part;
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      if (options.isFirstRender) this.#parts = {};
      for (const [partId, part] of Object.entries(rendered)) {
        if (this.form) reportFormFaults(part, `${this.constructor.name} part "${partId}"`);
        if (this.#parts[partId]) swapPart(this.#parts[partId], part, this.#config[partId].scrollable);
        else content.append(part);
        this.#parts[partId] = part;
        this._attachPartListeners(partId, part, options);
      }
    }

    _attachPartListeners() {}
  };
}
