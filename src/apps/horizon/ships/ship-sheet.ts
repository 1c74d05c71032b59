import { templatePath } from "../../../foundry/system";
import type { ActionInfo } from "../../../rules/core/actions";
import type { Ship } from "../../../rules/horizon/ships/ship";
import type { HorizonWorld } from "../../../rules/horizon/state";
import { partsOf, TabbedSheet } from "../../sheets/tabbed-sheet";
import type { Context, RenderOptions } from "../../windows/base";
import { closestTo } from "../../windows/dom";
import { actForCrew, enableCrewButtons } from "./crew-buttons";

/** Loaded by the first render, which comes before any click or drop. */
let crewing: typeof import("./crewing") | undefined;

const parts = partsOf("ship");

export class ShipSheet extends TabbedSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["jh-ship"],
    position: { width: 640, height: 800 },
    actions: {
      act: actForCrew,
      async putOff(this: ShipSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        await this.save(() => crewing?.puttingOff(this.document, dataset.ref ?? "") ?? {});
      },
      async nextRound(): Promise<void> {
        if (game.user.isGM) await game.combat?.nextRound();
      },
    },
  };

  static override PARTS = { ...parts, actions: { ...parts.actions, template: templatePath("ship/voyage") } };

  static override TABS = { primary: { ...TabbedSheet.TABS.primary, labelPrefix: "JH.Ship.Tab" } };

  protected override async view(world: HorizonWorld, ship: Ship, actions: ActionInfo[]): Promise<object> {
    crewing ??= await import("./crewing");
    const { shipView } = await import("./ship-view");
    return shipView(this.document, world, ship, actions);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    enableCrewButtons(this.element);
  }

  protected override changesFor(typed: Context, form: Context): Context {
    return crewing?.shipChanges(this.document, typed, form) ?? {};
  }

  protected async _onDropActor(event: DragEvent, person: Actor.Implementation): Promise<unknown> {
    const post = closestTo(event, "[data-post]")?.dataset.post;
    return this.save(() => crewing?.takingAboard(this.document, person, post) ?? {});
  }
}
