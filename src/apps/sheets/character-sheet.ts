import { templatePath } from "../../foundry/system";
import { give } from "../../play/outfit";
import { type Context, isRepeatClick, type Part, type RenderOptions } from "../base";
import { reportingInput } from "../format";
import { PieceSheet, SHARED_PARTS } from "./actor-sheet";
import { characterView } from "./character-view";
import { descriptionView } from "./description";

const TABS = ["combat", "actions", "effects", "details"];

const part = (name: string): Part => ({ template: templatePath(`actor/${name}`), templates: SHARED_PARTS });

export class CharacterSheet extends PieceSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["jh-character"],
    position: { width: 540, height: 720 },
    actions: {
      async pick(this: CharacterSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable && !isRepeatClick(event))
          await reportingInput(give(this.document, dataset.identifier ?? ""));
      },
    },
  };

  static override PARTS = {
    header: part("header"),
    turn: part("turn"),
    tabs: part("tabs"),
    ...Object.fromEntries(TABS.map((name) => [name, { ...part(name), scrollable: [""] }])),
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "combat", labelPrefix: "JH.Tab" } };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const actor = this.document;
    const { world, piece } = await this.situation();
    return {
      ...(await super._prepareContext(options)),
      ...(piece?.type === "character" ? await characterView(actor, world, piece) : {}),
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
    // Foundry disables every button for someone who may only look, but he should still turn the pages.
    for (const tab of this.element.querySelectorAll<HTMLButtonElement>(".jh-tabs button")) tab.disabled = false;
  }
}
