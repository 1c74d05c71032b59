import { isRecord, templatePath } from "../../foundry/system";
import type { JunkWorld, JunkEntity } from "../../rules/junk/state";
import type { Context, RenderOptions } from "../windows/base";
import { PieceSheet, SHARED_PARTS } from "../sheets/actor-sheet";

/** For vehicles and cover. */
export class ThingSheet extends PieceSheet {
  static override DEFAULT_OPTIONS = { classes: ["jh-thing"], position: { width: 500, height: 560 } };

  static override PARTS = {
    thing: { template: templatePath("actor/thing"), templates: SHARED_PARTS, scrollable: [""] },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { thingView } = await import("./thing-view");
    const { world, piece: entity } = (await this.situation()) as { world: JunkWorld; piece: JunkEntity | null };
    return { ...(await super._prepareContext(options)), ...(await thingView(this.document, world, entity)) };
  }

  protected override changesFor(values: Context): Context {
    const { system } = values;
    if (isRecord(system) && "share" in system) system.share = system.share ? Number(system.share) : null;
    return values;
  }
}
