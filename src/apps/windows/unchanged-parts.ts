// A template's HTML follows from the context values that it reads. So a part whose values are the same needs no redraw.
import type { Application, Context, RenderOptions } from "./base";

/** Render options that leave out the parts that would come out as they are. */
export const ONLY_CHANGED: RenderOptions & { onlyChanged: true } = { onlyChanged: true };

/** The keys that a part's template read, and their values then as JSON. */
interface Drawn {
  keys: string[];
  values: string;
}

const valuesOf = (context: Context, keys: string[]): string => JSON.stringify(keys.map((key) => context[key]));

/** Makes a window obey `ONLY_CHANGED`. */
export function skippingUnchanged<Base extends typeof Application>(base: Base): Base {
  class SkippingApplication extends (base as typeof Application) {
    readonly #drawn = new Map<string, Drawn>();
    /** For the render that is under way. A window's renders never overlap. */
    readonly #drawing = new Map<string, { context: Context; keys: Set<string> }>();

    protected override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      if (!("onlyChanged" in options) || options.isFirstRender || !options.parts) return;
      options.parts = options.parts.filter((id) => {
        const drawn = this.#drawn.get(id);
        return !drawn || drawn.values !== valuesOf(context, drawn.keys);
      });
    }

    protected override async _preparePartContext(id: string, all: Context, options: RenderOptions): Promise<Context> {
      const context = await super._preparePartContext(id, all, options);
      // Foundry disables the fields of a sheet that is not editable, whatever its templates read.
      const keys = new Set(["editable"]);
      this.#drawing.set(id, { context, keys });
      return new Proxy(context, {
        get(target, key): unknown {
          if (typeof key === "string") keys.add(key);
          return Reflect.get(target, key);
        },
      });
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
      super._replaceHTML(parts, content, options);
      for (const [id, { context, keys }] of this.#drawing)
        if (id in parts) this.#drawn.set(id, { keys: [...keys], values: valuesOf(context, [...keys]) });
      this.#drawing.clear();
    }

    protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      // An edited field no longer shows what was drawn.
      for (const type of ["input", "change"]) this.element.addEventListener(type, () => this.#drawn.clear(), true);
    }
  }
  return SkippingApplication as never;
}
