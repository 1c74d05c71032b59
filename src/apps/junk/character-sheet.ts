import type { Entity, World } from "../../rules/core/state";
import type { JunkWorld, Character } from "../../rules/junk/state";
import { isRepeatClick } from "../windows/base";
import { reportingInput } from "../text/format";
import { partsOf, TabbedSheet } from "../sheets/tabbed-sheet";

export class CharacterSheet extends TabbedSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 540, height: 720 },
    actions: {
      async pick(this: CharacterSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (!this.isEditable || isRepeatClick(event)) return;
        const { give } = await import("../../play/inventory/outfit");
        await reportingInput(give(this.document, dataset.identifier ?? ""));
      },
    },
  };

  static override PARTS = partsOf("actor");

  protected override async view(world: World, entity: Entity): Promise<object> {
    const { characterView } = await import("./character-view");
    return characterView(this.document, world as JunkWorld, entity as Character);
  }
}
