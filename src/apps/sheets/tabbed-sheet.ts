import { templatePath } from "../../foundry/system";
import type { Entity, World } from "../../rules/core/state";
import type { Context, Part, RenderOptions } from "../windows/base";
import { putOff } from "../windows/redraw";
import { PieceSheet, SHARED_PARTS } from "./actor-sheet";
import { descriptionView } from "./description";

const TABS = ["combat", "actions", "effects", "details"];

/** A ruleset has its own header and first tab, in `folder`; the rest is common. */
export function partsOf(folder: string): Record<string, Part> {
  const part = (name: string): [string, Part] => {
    const template = templatePath(`${name === "header" || name === "combat" ? folder : "actor"}/${name}`);
    return [name, { template, templates: SHARED_PARTS, ...(TABS.includes(name) ? { scrollable: [""] } : {}) }];
  };
  return Object.fromEntries(["header", "turn", "tabs", ...TABS].map(part));
}

/** The sheet of someone who takes turns. */
export abstract class TabbedSheet extends PieceSheet {
  static override DEFAULT_OPTIONS: object = { classes: ["jh-character"] };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "combat", labelPrefix: "JH.Tab" } };

  protected abstract view(world: World, entity: Entity): Promise<object> | object;

  /** Foundry's documents call this as `render(force, options)`. */
  override render(...args: [options?: RenderOptions | boolean, legacy?: RenderOptions]): Promise<this> {
    const isForced = args.some((each) => each === true || (typeof each === "object" && each.force));
    return this.rendered && !isForced && putOff(this, () => super.render())
      ? Promise.resolve(this)
      : super.render(...args);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const actor = this.document;
    const { world, piece: entity } = await this.situation();
    return {
      ...(await super._prepareContext(options)),
      ...(entity ? await this.view(world, entity) : {}),
      name: actor._source.name,
      img: actor.img,
      // Someone who may only know of him sees his face and his name.
      open: !actor.limited,
      isGM: game.user.isGM,
      tabs: this._prepareTabs("primary"),
      description: await descriptionView(actor),
    };
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.faction = String(context.faction);
  }
}
