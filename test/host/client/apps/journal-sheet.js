import { game } from "../globals.js";
import { escapeHTML, parseHTML } from "../utils.js";
import { DocumentSheetV2 } from "./document-sheet.js";
import { TextEditor } from "./text-editor.js";

/** A reader for a journal: its contents, and one page. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: "OBSERVER",
    window: { resizable: true },
    position: { width: 960, height: 800 },
    actions: {
      goToPage(_event, { dataset }) {
        return this.goToPage(dataset.pageId);
      },
    },
  };

  pageId = null;

  get title() {
    return this.document.name;
  }

  goToPage(pageId) {
    return this.render({ pageId });
  }

  async _renderHTML(_context, { pageId = this.pageId }) {
    const pages = this.document.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    pages.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === pageId) ?? pages[0];
    this.pageId = shown?.id ?? null;
    const link = ({ id, name }) => `<button type="button" data-action="goToPage" data-page-id="${id}"
      aria-current="${id === this.pageId}">${escapeHTML(name)}</button>`;
    return parseHTML(`<nav class="toc">${pages.map(link).join("")}</nav>
      <section class="journal-entry-content" tabindex="0">${shown ? await this.#article(shown) : ""}</section>`);
  }

  async #article(page) {
    const options = { secrets: page.isOwner, relativeTo: page };
    const text = await TextEditor.implementation.enrichHTML(page.text.content, options);
    return `<article class="journal-entry-page ${page.type}" data-page-id="${page.id}">
      <header class="journal-page-header">${page.title.show ? `<h1>${escapeHTML(page.name)}</h1>` : ""}</header>
      ${page.src ? `<img src="${escapeHTML(page.src)}" alt="">` : ""}
      <section class="journal-page-content">${text}</section>
    </article>`;
  }

  _replaceHTML(parts, content) {
    content.replaceChildren(...parts);
  }

  _toggleDisabled() {}
}
