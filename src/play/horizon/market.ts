import { wareOf } from "../../data/horizon/goods";
import { resalePercent } from "../../foundry/horizon/settings";
import { quantityOf } from "../../rules/core/changes";
import { addTo } from "../../rules/core/lists";
import type { Order } from "../../rules/core/orders";
import { findItem as findHeld } from "../../rules/core/plan";
import type { Entity, ItemState } from "../../rules/core/state";
import type { HorizonWorld } from "../../rules/horizon/state";
import type { Market } from "../../rules/horizon/trade/market";
import { merchantsOf } from "../../rules/horizon/trade/store";
import { actorAt } from "../snapshot/actors";
import { type Entry, findEntry, findItem } from "../snapshot/catalogue";

const NOBODY = { ref: "", side: "" };

const originOf = ({ basedOn, identifier }: ItemState): string => basedOn ?? identifier;

const priceOf = (entry: Entry | null): number => (entry?.model && "price" in entry.model ? entry.model.price : 0);

/** A copy of a compendium's ware that has no price, like one from an older world, goes at the compendium's. */
export async function fillInPrices(items: readonly ItemState[]): Promise<void> {
  const unpriced = new Map<string, ItemState[]>();
  for (const item of items) if (item.price === 0 && item.identifier) addTo(unpriced, originOf(item), item);
  for (const [origin, copies] of unpriced) {
    const price = priceOf(await findEntry(origin));
    for (const copy of copies) copy.price = price;
  }
}

/** Only wares of one price stack. The dialog may yet choose any other party, so this prices all of the actor's kinds. */
export async function priceStacks({ entities }: HorizonWorld, { by }: Order): Promise<void> {
  const stacksOf = (owner: Entity | undefined) => owner?.items.filter((item) => quantityOf(item) !== undefined) ?? [];
  const own = new Set(stacksOf(entities.get(by)).map(originOf));
  await fillInPrices([...entities.values()].flatMap(stacksOf).filter((item) => own.has(originOf(item))));
}

/** `name` is a UUID or an identifier. An actor's own item is not on the market, nor is one that this user can't see. */
async function offerOf(name: string): Promise<Market["offer"]> {
  const item = name.includes(".")
    ? await foundry.utils.fromUuid<Entry>(name)
    : (game.items.get(name) ?? (await findItem(name)));
  if (item?.documentName !== "Item" || item.parent || !(item.pack ? game.packs.get(item.pack) : item)?.visible)
    return null;
  const ware = wareOf(item, NOBODY);
  return ware && { uuid: item.uuid, ware };
}

export async function readMarket(world: HorizonWorld, { by, action, options }: Order): Promise<void> {
  const { option = "", target = "", with: [named] = [] } = options;
  const customer = world.entities.get(by);
  const offer = action === "buy" && option ? await offerOf(option) : null;
  const stock = merchantsOf(world).flatMap(({ items }) => items);
  await fillInPrices([...(customer?.items ?? []), ...stock, ...(offer ? [offer.ware] : [])]);
  const own = action === "sell" && !target ? (customer?.items ?? []) : [];
  const sources = (named ? [findHeld(own, named)] : own).flatMap(
    (each) => actorAt(by)?.items.get(each?.id ?? "") ?? [],
  );
  world.market = {
    buysAt: resalePercent(),
    offer,
    sources: Object.fromEntries(sources.map((item): [string, object] => [item.id ?? "", item.toObject()])),
  };
}
