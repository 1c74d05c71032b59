import { carriesOwnCharacter, isSecret } from "../../foundry/secrets";
import { actorAt } from "../../play/snapshot/actors";
import { hideSecrets, loadSnapshot } from "../../play/snapshot/snapshot";
import { end } from "../../play/turns/combat";
import type { ActionInfo } from "../../rules/core/actions";
import type { Options } from "../../rules/core/options";
import type { Entity, World } from "../../rules/core/state";
import { rulesetOf } from "../../rulesets/registry";
import { launch } from "../actions/launch";
import { browse } from "../browser/open";
import { build } from "../builder/open";
import { enableGuideButtons } from "../guides/open";
import { offerToHotbar } from "../hotbar/dragging";
import { reportingInput } from "../text/format";
import { pipsView } from "../tracker/pips";
import { BaseActorSheet, type Context, isRepeatClick, type RenderOptions, showSheet } from "../windows/base";
import { skippingUnchanged } from "../windows/unchanged-parts";
import { offeredActions } from "./action-buttons";
import { addBannerButtons, enableBannerButtons } from "./banner-buttons";
import { descriptionView } from "./description";
import { isLimited, showLimited } from "./limited";
import { saving, typingSaved } from "./saving";
import { renamedIn } from "./title";

const deleting = () => import("./deleting");

/** Starts the action of a button with `data-do`, after saving whatever the user has just typed. */
export async function actAs(by: string, { shiftKey }: MouseEvent, dataset: DOMStringMap): Promise<void> {
  const action = dataset.do ?? "";
  await typingSaved();
  await launch(by, action, JSON.parse(dataset.options ?? "{}") as Options, shiftKey || action === "cure");
}

/** An actor in a compendium is in no snapshot, so its sheet adds it to a copy of the world. */
function withActor(world: World, actor: Actor.Implementation): World {
  const entity = actor.toEntity();
  return entity ? { ...world, entities: new Map(world.entities).set(actor.uuid, entity) } : world;
}

/** What all actor sheets have in common. The name is released: modules can hook `renderPieceSheet`. */
export abstract class PieceSheet extends saving(skippingUnchanged(BaseActorSheet)) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["junk-horizon", "jh-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      async act(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable && !isRepeatClick(event)) await actAs(this.document.uuid, event, dataset);
      },
      async end(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (!this.isEditable || isRepeatClick(event)) return;
        if (dataset.do === "end-battle") await end("end-battle", this.document.uuid);
        else await (await import("../tracker/end-turn")).endTurn(this.document.uuid);
      },
      async browse(this: PieceSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable) await reportingInput(browse({ actor: this.document, kind: dataset.kind ?? "" }));
      },
      async build(this: PieceSheet): Promise<void> {
        if (this.isEditable) await reportingInput(build(this.document));
      },
      async createItem(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable && !isRepeatClick(event))
          await reportingInput((await import("./new-item")).createItem(this.document, dataset));
      },
      openItem(this: PieceSheet, _event: MouseEvent, button: HTMLElement): void {
        showSheet(this.#itemAt(button));
      },
      async deleteItem(this: PieceSheet, _event: MouseEvent, button: HTMLElement): Promise<void> {
        const item = this.#itemAt(button);
        if (this.isEditable) await (await deleting()).askToDeleteItem(item);
      },
      async deleteEffect(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable && !isRepeatClick(event))
          await (await deleting()).askToDeleteEffect(this.document, dataset.uuid);
      },
      openRide(_event: MouseEvent, { dataset }: HTMLElement): void {
        showSheet(actorAt(dataset.ref ?? ""));
      },
    },
  };

  /** The fields of other actors that the sheet shows. It is redrawn when one of them changes on any actor. */
  readonly fieldsOfOthers: readonly string[] = [];

  /** Whether a user with Limited permission gets more than the portrait and the name. */
  readonly admitsLimited: boolean = false;

  /** The ruleset's own part of the templates' context. Its `faction`, if any, is the sheet's accent colour. */
  protected abstract view(world: World, entity: Entity, actions: ActionInfo[]): Promise<object>;

  /** Whether to go on with a drop. A sheet asks the user here if the item would replace something. */
  protected confirmDrop(_item: Item.Implementation): Promise<boolean> {
    return Promise.resolve(true);
  }

  #itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.document.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** An unlinked token's actor has its base actor's name, so only the token's tells which of them this is. */
  override get title(): string {
    const { name, token } = this.document;
    return renamedIn(super.title, name, token?.name ?? name);
  }

  /** New tokens of a renamed NPC take its new name, unless they were given one of their own. */
  protected override save(changes: () => Context): Promise<void> {
    return super.save(() => {
      const [typed, { name, isToken, prototypeToken: token }] = [changes(), this.document];
      const follows = typed.name && !isToken && !token.actorLink && token.name === name;
      return follows ? { ...typed, "prototypeToken.name": typed.name } : typed;
    });
  }

  /** The owners of a passenger may open the vehicle's sheet. */
  override get isVisible(): boolean {
    return super.isVisible || (carriesOwnCharacter(this.document) && !isSecret(this.document.uuid));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const actor = this.document;
    const snapshot = await loadSnapshot({ focus: actor.uuid, ruleset: rulesetOf(actor) });

    // No view can leak a secret actor, since it is `hidden` from here on, with no name or image.
    hideSecrets(snapshot, actor.uuid);
    const world = snapshot.world.entities.has(actor.uuid) ? snapshot.world : withActor(snapshot.world, actor);
    const entity = world.entities.get(actor.uuid);
    return {
      ...(await super._prepareContext(options)),
      ...(entity && (await this.view(world, entity, offeredActions(snapshot.rules, world, actor.uuid)))),
      uuid: actor.uuid,
      name: actor._source.name,
      img: actor.img,
      open: !isLimited(actor),
      isGM: game.user.isGM,
      turn: pipsView(world, actor),
      description: await descriptionView(actor),
    };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    for (const part of Object.values(parts)) addBannerButtons(part, this.document);
    super._replaceHTML(parts, content, options);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element, document: actor } = this;
    if (typeof context.faction === "string") element.dataset.faction = context.faction;
    offerToHotbar(actor, element);
    showLimited(this);
    enableBannerButtons(element);
    enableGuideButtons(element, rulesetOf(actor));
  }

  /** Things are given to actors that the user can't edit, and taken from them, so it is the drop that checks rights. */
  protected _canDragStart(): boolean {
    return true;
  }

  protected _canDragDrop(): boolean {
    return this.isEditable || !this.document.pack;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    // Within one sheet a drop only sorts.
    if (item.parent?.uuid === this.document.uuid) return this.isEditable ? super._onDropItem(event, item) : null;
    const { receiveDrop } = await import("./receiving");
    return reportingInput(receiveDrop(this.document, item, event, () => this.confirmDrop(item)));
  }
}
