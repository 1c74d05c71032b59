// How every sheet saves: only the field that was changed, and one change after another. Foundry would send the whole
// form, whose other fields may be out of date, and would drop a change back to a value whose first change is in flight.
import { documentAt } from "../../play/journal/writes";
import { newQueue } from "../../play/queue";
import type { Context, DocumentSheet, Mixed, RenderOptions } from "../base";
import { closestTo } from "../dom";
import { focusedBox, steady } from "../steady";
import { readForm } from "./form";

const inOrder = newQueue();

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

/** A `change` is about one field. Anything else comes from Enter, the file picker or a module. */
function touchedIn(form: HTMLFormElement, event: Event | null, values: Context, img: string | null): Context {
  const changed = event?.type === "change" ? (closestTo(event, "[name]") ?? form) : null;
  const typed = [...form.querySelectorAll<HTMLInputElement>("input[type=text]")].filter(
    (box) => (!changed || box === changed) && box.value !== box.defaultValue,
  );
  const checked = readForm(typed, values);
  const accepted = typed.filter((box) => box.value !== box.defaultValue);
  for (const box of accepted) box.defaultValue = box.value;
  const names = [
    ...accepted.map(({ name }) => name),
    changed && !changed.matches("input[type=text]") && changed.getAttribute("name"),
    !changed && values.img !== img && "img",
  ];
  return Object.fromEntries(Object.entries(checked).filter(([name]) => names.includes(name)));
}

export function saving<Base extends typeof DocumentSheet>(base: Base): Mixed<Base, Saving> {
  class SavingSheet extends steady(base as typeof DocumentSheet) {
    #unsaved = 0;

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
      const typed = touchedIn(form, event, data.object, this.document.img);
      if (Object.keys(typed).length)
        void this.save(() => this.changesFor(foundry.utils.expandObject(typed) as Context, data.object));
      return {};
    }

    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      for (const button of this.element.querySelectorAll<HTMLButtonElement>(FOR_READERS)) button.disabled = false;
    }

    /** Escape closes a window without leaving the box, which then never tells of its change. */
    override close(...args: [options?: object]): Promise<this> {
      if (this.rendered) focusedBox(this.element)?.blur();
      return super.close(...args);
    }
  }
  return SavingSheet as never;
}
