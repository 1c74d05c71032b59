import { i18n } from "../i18n.js";

/** Stands in for the rich-text editor: a textarea of HTML, behind an edit button when `toggled`. */
class ProseMirrorElement extends HTMLElement {
  #textarea = document.createElement("textarea");
  #button = document.createElement("button");
  #built = false;

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#built ? this.#textarea.value : (this.getAttribute("value") ?? "");
  }

  set value(html) {
    this.#textarea.value = html;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open() {
    return this.#built && !this.#textarea.hidden;
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
    this.#textarea.disabled = this.#button.disabled = disabled;
  }

  connectedCallback() {
    if (this.#built) return;
    const [textarea, button] = [this.#textarea, this.#button];
    const content = Object.assign(document.createElement("div"), { className: "editor-content" });
    const toggled = this.hasAttribute("toggled");
    const label = i18n.localize("HOST.Edit");
    content.append(...this.childNodes);
    Object.assign(textarea, { value: this.value, hidden: toggled, disabled: this.disabled });
    Object.assign(button, { type: "button", className: "icon toggle fa-solid fa-edit", disabled: this.disabled });
    textarea.setAttribute("aria-label", label);
    button.setAttribute("aria-label", label);
    this.#built = true;
    this.classList.add("editor", "prosemirror");
    this.append(...(toggled ? [content, button] : []), textarea);

    const setEditing = (editing) => {
      textarea.hidden = !editing;
      content.hidden = button.hidden = editing;
    };
    button.addEventListener("click", () => {
      setEditing(true);
      textarea.focus();
    });
    textarea.addEventListener("blur", () => toggled && setEditing(false));
    textarea.addEventListener("change", (event) => {
      event.stopPropagation();
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
