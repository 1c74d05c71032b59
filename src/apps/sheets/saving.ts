// Sheets save only the changed field, and one change after another. Foundry would send the whole form, whose other
// fields may be out of date. It would also drop a change back to the old value while the first change is in flight.
import { documentAt } from "../../play/writes/writes";
import { newQueue } from "../../play/writes/queue";
import type { Context, DocumentSheet, Mixed, RenderOptions } from "../windows/base";
import { focusedBox, openEditors, steady } from "../windows/steady";

const inOrder = newQueue();

/** Loaded by the first render of any sheet. */
let forms: typeof import("./form") | undefined;

/** Resolves once all that the user has typed on any sheet is stored. */
export const typingSaved = (): Promise<void> => inOrder(() => Promise.resolve());

/** The buttons that change nothing, and so stay enabled. Foundry disables all of them for a user who can't edit. */
const FOR_READERS = "button:is([data-action=tab], [data-action^=open])";

export declare class Saving {
  /** Turns the typed values into an update, just before it is sent. `form` has every field, by its name. */
  protected changesFor(typed: Context, form: Context): Context;
  /** Updates the document after all earlier saves. `changes` is called only then, so it reads current data. */
  protected save(changes: () => Context): Promise<void>;
}

export function saving<Base extends typeof DocumentSheet>(base: Base): Mixed<Base, Saving> {
  class SavingSheet extends steady(base as typeof DocumentSheet) {
    #unsaved = 0;
    readonly #sent = new WeakMap<HTMLElement, unknown>();

    protected override get isBusy(): boolean {
      return this.#unsaved > 0;
    }

    protected changesFor(typed: Context, _form: Context): Context {
      return typed;
    }

    protected async save(changes: () => Context): Promise<void> {
      const { document } = this;
      if (!this.isEditable) return;
      this.#unsaved++;
      let stored: unknown;
      try {
        stored = await inOrder(async () => (document.pack ?? documentAt(document.uuid)) && document.update(changes()));
      } finally {
        this.#unsaved--;
        // A refused change causes no render, so make one, or the box would keep showing the change.
        if (stored) this.catchUp();
        else void this.render();
      }
    }

    protected override _processFormData(
      event: Event | null,
      form: HTMLFormElement,
      data: { object: Context },
    ): Context {
      const typed = forms?.touchedIn(form, event, data.object, this.document.img) ?? {};
      if (Object.keys(typed).length)
        void this.save(() => this.changesFor(foundry.utils.expandObject(typed) as Context, data.object));
      return {};
    }

    /**
     * Saves open rich-text editors. They report their text only on their own Save button, and a render would lose it.
     */
    #saveEditors(editors: HTMLElement[]): void {
      for (const editor of editors) {
        const text: unknown = Reflect.get(editor, "value");
        if (this.#sent.get(editor) === text) continue;
        this.#sent.set(editor, text);
        editor.dispatchEvent(new Event("change", { bubbles: true }));
      }
    }

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      forms ??= await import("./form");
      return super._prepareContext(options);
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
      this.#saveEditors(openEditors(content).filter((editor) => !editor.contains(content.ownerDocument.activeElement)));
      super._replaceHTML(parts, content, options);
    }

    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      for (const button of this.element.querySelectorAll<HTMLButtonElement>(FOR_READERS)) button.disabled = false;
    }

    /** Saves the focused box first, since Escape closes the window without a `change` event. */
    override close(...args: [options?: object]): Promise<this> {
      if (this.rendered) {
        focusedBox(this.element)?.blur();
        this.#saveEditors(openEditors(this.element));
      }
      return super.close(...args);
    }
  }
  return SavingSheet as never;
}
