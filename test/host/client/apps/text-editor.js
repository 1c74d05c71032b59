import { contentLink } from "../documents/links.js";
import { fromUuid } from "../documents/uuid.js";
import { CONFIG } from "../globals.js";
import { callLogged, reportError } from "../session.js";
import { strict } from "../strict.js";

const LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g;

/** Wraps what an enricher with `onRender` made, and calls that each time that it enters the page. */
class EnrichedContent extends HTMLElement {
  connectedCallback() {
    const config = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
    callLogged("An enricher's onRender", () => config?.onRender?.(this));
  }
}

customElements.define("enriched-content", EnrichedContent);

async function replaceInText(root, pattern, replace) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await replace(match).catch((error) => reportError(error, `Enriching ${match[0]}`));
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function linkOf([, uuid, label]) {
  const target = await fromUuid(uuid).catch(() => null);
  return contentLink(uuid, target, label ?? target?.name ?? uuid);
}

async function enrich({ id, enricher, onRender }, match, options) {
  const element = await enricher(match, options);
  if (!element || !id || !onRender) return element;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

const implementation = strict("TextEditor.implementation", {
  /** Inline rolls are left as text, and secrets are removed unless asked for. Being text, the result has no listeners. */
  async enrichHTML(html, options = {}) {
    const { secrets = false, documents = true } = options;
    const holder = document.createElement("template");
    holder.innerHTML = html ?? "";
    if (!secrets) holder.content.querySelectorAll("section.secret:not(.revealed)").forEach((node) => node.remove());
    if (documents) await replaceInText(holder.content, LINK, linkOf);
    for (const config of CONFIG.TextEditor.enrichers) {
      await replaceInText(holder.content, config.pattern, (match) => enrich(config, match, options));
    }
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
