import { templatePath } from "../../../foundry/system";
import type { HorizonWorld, Transport } from "../../../rules/horizon/state";
import type { Context, RenderOptions } from "../../windows/base";
import { launch } from "../../actions/launch";
import { PieceSheet, SHARED_PARTS } from "../../sheets/actor-sheet";
import { actForCrew, enableCrewButtons } from "./crew-buttons";

export class TransportSheet extends PieceSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["jh-thing", "jh-transport"],
    position: { width: 580, height: 660 },
    actions: { act: actForCrew },
  };

  static override PARTS = {
    thing: { template: templatePath("ship/transport"), templates: SHARED_PARTS, scrollable: [""] },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { transportView } = await import("./transport-view");
    const { world, piece: entity } = (await this.situation()) as { world: HorizonWorld; piece: Transport };
    return { ...(await super._prepareContext(options)), ...(await transportView(this.document, world, entity)) };
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.faction = "ship";
    enableCrewButtons(this.element);
  }

  protected async _onDropActor(_event: DragEvent, person: Actor.Implementation): Promise<unknown> {
    return launch(person.uuid, "board", { target: this.document.uuid });
  }
}
