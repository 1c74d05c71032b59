import { playerKeysOf } from "../../../data/horizon/merchant";
import { entityOf } from "../../../data/shared/entity-cache";
import { fillInPrices } from "../../../play/horizon/market";
import { isPayer, type Payer } from "../../../rules/horizon/money";
import type { HorizonEntity } from "../../../rules/horizon/state";
import type { Merchant } from "../../../rules/horizon/trade/store";
import type { Options } from "../../../rules/core/options";
import { launch } from "../../actions/launch";
import { ownCharacter } from "../../actions/own-character";
import { batched, watchEntries } from "../../browser/watching";
import { typingSaved } from "../../sheets/saving";
import { type ActorSheet, isRepeatClick } from "../../windows/base";
import { enableCrewButtons } from "../ships/crew-buttons";
import { shopView } from "./shop-view";

const CUSTOMER_TYPES = ["explorer", "ship", "crew"];

/** Those whom this user can trade as. A GM gets the players' own, or anyone's if there are none. */
function customers(): Payer[] {
  const owned = game.actors.filter(({ isOwner, type }) => isOwner && CUSTOMER_TYPES.includes(type));
  const players = owned.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const rank = ({ type }: Actor.Implementation): number => CUSTOMER_TYPES.indexOf(type);
  return (players.length ? players : owned)
    .sort((a, b) => rank(a) - rank(b))
    .map((actor) => entityOf(actor) as HorizonEntity)
    .filter(isPayer);
}

/** What a merchant's sheet does besides being edited: it trades with one of the viewer's actors. */
export class Shop {
  #customer = ownCharacter()?.uuid;
  #stopWatching: (() => void) | undefined;

  constructor(private readonly sheet: ActorSheet) {}

  async view(merchant: Merchant): Promise<object> {
    const all = customers();
    const customer = all.find(({ ref }) => ref === this.#customer) ?? all[0];
    this.#customer = customer?.ref;
    await fillInPrices([...merchant.items, ...(customer?.items ?? [])]);
    return shopView(this.sheet.document, merchant, all, customer);
  }

  onRender(): void {
    enableCrewButtons(this.sheet.element);
    const redraw = batched(() => void this.sheet.render());
    this.#stopWatching ??= watchEntries(({ uuid, parent }) => {
      if ((parent?.uuid ?? uuid) === this.#customer) redraw();
    });
  }

  onClose(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  async press(event: MouseEvent, { do: action = "", for: by = "", options = "{}", asks }: DOMStringMap): Promise<void> {
    const { document: merchant } = this.sheet;
    if (isRepeatClick(event)) return;
    if (action === "open" || action === "close") {
      const { LIMITED, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
      const level = action === "open" ? LIMITED : NONE;
      await merchant.update({ ownership: Object.fromEntries(playerKeysOf(merchant).map((key) => [key, level])) });
    } else if (action) {
      await typingSaved();
      await launch(by, action, JSON.parse(options) as Options, !asks || event.shiftKey);
    } else {
      this.#customer = by;
      await this.sheet.render();
    }
  }
}
