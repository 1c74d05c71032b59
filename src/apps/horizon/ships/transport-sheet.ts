import { templatePath } from "../../../foundry/system";
import type { ActionInfo } from "../../../rules/core/actions";
import type { HorizonWorld, Transport } from "../../../rules/horizon/state";
import { launch } from "../../actions/launch";
import { PieceSheet } from "../../sheets/actor-sheet";
import { PARTIALS } from "../../sheets/partials";
import type { Context, RenderOptions } from "../../windows/base";
import { actForCrew, enableCrewButtons } from "./crew-buttons";

export class TransportSheet extends PieceSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["jh-thing", "jh-transport"],
    position: { width: 580, height: 660 },
    actions: { act: actForCrew },
  };

  static override PARTS = {
    thing: { template: templatePath("ship/transport"), templates: PARTIALS, scrollable: [""] },
  };

  override readonly fieldsOfOthers = ["aboard", "driving"];

  protected override async view(world: HorizonWorld, vehicle: Transport, actions: ActionInfo[]): Promise<object> {
    return (await import("./transport-view")).transportView(this.document, world, vehicle, actions);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);

    enableCrewButtons(this.element);
  }

  protected async _onDropActor(_event: DragEvent, person: Actor.Implementation): Promise<unknown> {
    return launch(person.uuid, "board", { target: this.document.uuid });
  }
}
