import { templatePath } from "../../../foundry/system";
import type { HorizonWorld } from "../../../rules/horizon/state";
import type { Merchant } from "../../../rules/horizon/trade/store";
import { PieceSheet } from "../../sheets/actor-sheet";
import { PARTIALS } from "../../sheets/partials";
import type { Context, RenderOptions } from "../../windows/base";
import type { Shop } from "./shop";

export class MerchantSheet extends PieceSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["jh-thing", "jh-shop"],
    position: { width: 760, height: 620 },
    actions: {
      shop(this: MerchantSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> | undefined {
        return this.#shop?.press(event, dataset);
      },
    },
  };

  static override PARTS = {
    thing: { template: templatePath("trade/merchant"), templates: PARTIALS, scrollable: [""] },
  };

  /** Limited permission is what lets a customer in. */
  override readonly admitsLimited = true;

  #shop: Shop | undefined;

  protected override async view(_world: HorizonWorld, merchant: Merchant): Promise<object> {
    this.#shop ??= new (await import("./shop")).Shop(this);
    return this.#shop.view(merchant);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#shop?.onRender();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#shop?.onClose();
  }
}
