import { strict } from "../strict.js";

const implementation = strict("TextEditor.implementation", {
  /** Links and inline rolls are left as text. Secrets are removed unless asked for. */
  async enrichHTML(html, { secrets = false } = {}) {
    const holder = document.createElement("template");
    holder.innerHTML = html ?? "";
    if (!secrets) holder.content.querySelectorAll("section.secret:not(.revealed)").forEach((node) => node.remove());
    return holder.innerHTML;
  },

  getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain")) ?? {};
    } catch {
      return {};
    }
  },
});

export const TextEditor = strict("TextEditor", { implementation });
