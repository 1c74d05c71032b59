import { i18n } from "../i18n.js";
import { escapeHTML, parseHTML } from "../utils.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";

function buttonMarkup({ action, label, icon, default: isDefault, type = "submit", class: cssClass = "" }) {
  return `<button type="${type}" class="${escapeHTML(cssClass)}" data-action="${escapeHTML(action)}"
    ${isDefault ? "autofocus" : ""}>${icon ? `<i class="${escapeHTML(icon)}" inert></i>` : ""}
    <span>${escapeHTML(i18n.localize(label))}</span></button>`;
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  /** Resolves to what the button's callback returns, to its action if that is nothing, and to null when closed. */
  static wait({ rejectClose = false, render, close, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog) ?? null;
        if (rejectClose) reject(new Error("The dialog was closed without an answer"));
        else resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "HOST.Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: "HOST.No",
        icon: "fa-solid fa-xmark",
        callback: () => false,
        default: !yes?.default,
        ...no,
      },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options } = {}) {
    const answer = { action: "ok", label: "HOST.Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...options } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    if (!buttons?.length) throw new Error("A dialog needs at least one button");
    const [form] = parseHTML(`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${typeof content === "string" ? content : content.innerHTML}</div>
      <footer class="form-footer">${buttons.map(buttonMarkup).join("")}</footer>
    </form>`);
    form.addEventListener("submit", (event) => event.preventDefault());
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
    form.querySelector("[autofocus]")?.focus();
  }

  async _onClickAction(event, target) {
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!button) return;
    event.preventDefault();
    const result = (await button.callback?.(event, target, this)) ?? button.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
