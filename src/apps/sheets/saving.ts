// How every sheet saves: only the field that was changed, and one change after another. Foundry would send the whole
// form, whose other fields may be out of date, and would drop a change back to a value whose first change is in flight.
import { documentAt } from "../../play/writes/writes";
import { newQueue } from "../../play/writes/queue";
import type { Context, DocumentSheet, Mixed, RenderOptions } from "../windows/base";
import { focusedBox, openEditors, steady } from "../windows/steady";

const inOrder = newQueue();

/** Loaded by the first render of any sheet. */
let forms: typeof import("./form") | undefined;

/** Resolves once all that the user has typed on any sheet is stored. */
export const typingSaved = (): Promise<void> => inOrder(() => Promise.resolve());

/** Foundry disables every button for someone who may only look. These change nothing. */
const FOR_READERS = "button:is([data-action=tab], [data-action^=open])";

export declare class Saving {
  /** The update for what was typed, worked out when its turn comes. `form` has every field, by its name. */
  protected changesFor(typed: Context, form: Context): Context;
  /** Updates the document after all that was typed before, and from what it holds by then. */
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
        // A change that was refused brings no render of its own, and the box must not go on showing it.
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

    /** An editor tells of its text only when its own Save is pressed, and a render would throw that text away. */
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

    /** Escape closes a window without leaving the box, which then never tells of its change. */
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
