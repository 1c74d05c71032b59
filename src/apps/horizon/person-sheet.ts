import { actorAt } from "../../play/stage";
import type { Entity, World } from "../../rules/core/state";
import type { Person, Scene } from "../../rules/horizon/state";
import { type Context, showSheet } from "../base";
import { partsOf, TabbedSheet } from "../sheets/tabbed-sheet";

const LOST = { health: "damage", mind: "stress" } as const;

export class PersonSheet extends TabbedSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["jh-person"],
    position: { width: 560, height: 760 },
    actions: {
      openRide(_event: MouseEvent, { dataset }: HTMLElement): void {
        showSheet(actorAt(dataset.ref ?? ""));
      },
    },
  };

  static override PARTS = partsOf("horizon");

  protected override async view(world: World, piece: Entity): Promise<object> {
    const { personView } = await import("./person-view");
    return personView(this.document, world as Scene, piece as Person);
  }

  /** The boxes show what is left, but what is stored is what was lost. One that wasn't touched writes nothing. */
  protected override _processFormData(event: Event | null, form: HTMLFormElement, data: { object: Context }): Context {
    const { left, ...values } = super._processFormData(event, form, data) as Context & {
      left?: Partial<Record<keyof typeof LOST, number>>;
    };
    const { model } = this.document;
    for (const track of ["health", "mind"] as const) {
      const [now, typed] = [model && "mind" in model ? model[track] : undefined, left?.[track]];
      if (now && typed !== undefined && typed !== now.value)
        values.system = { ...(values.system as object), [LOST[track]]: now.max - typed };
    }
    return values;
  }
}

/** The same, with only what an NPC is good at. */
export class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { classes: ["jh-npc"], position: { width: 470, height: 540 } };
}
