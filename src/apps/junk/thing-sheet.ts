import { isRecord, templatePath } from "../../foundry/system";
import type { ActionInfo } from "../../rules/core/actions";
import type { CoverProp, JunkWorld, Vehicle } from "../../rules/junk/state";
import { PieceSheet } from "../sheets/actor-sheet";
import { PARTIALS } from "../sheets/partials";
import type { Context } from "../windows/base";

/** The sheet of vehicles and cover. */
export class ThingSheet extends PieceSheet {
  static override DEFAULT_OPTIONS = { classes: ["jh-thing"], position: { width: 500, height: 560 } };

  static override PARTS = {
    thing: { template: templatePath("actor/thing"), templates: PARTIALS, scrollable: [""] },
  };

  override readonly fieldsOfOthers = ["aboard"];

  protected override async view(world: JunkWorld, thing: Vehicle | CoverProp, actions: ActionInfo[]): Promise<object> {
    return (await import("./thing-view")).thingView(this.document, world, thing, actions);
  }

  protected override changesFor(values: Context): Context {
    const { system } = values;
    if (isRecord(system) && "share" in system) system.share = system.share ? Number(system.share) : null;
    return values;
  }
}
