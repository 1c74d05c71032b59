import { MOST_PERCENT } from "../../../data/horizon/merchant";
import { plainDescription } from "../../../data/shared/entry";
import { formatNumber, t, translate } from "../../../foundry/i18n";
import { quantityOf } from "../../../rules/core/changes";
import { kindOf } from "../../../rules/core/handing";
import { MAX_MONEY } from "../../../rules/core/limits";
import { addTo } from "../../../rules/core/lists";
import { sum } from "../../../rules/core/odds";
import type { Payer } from "../../../rules/horizon/money";
import { askingPrice, canOwn, offeredPrice, waresOf } from "../../../rules/horizon/trade/prices";
import type { Merchant, Ware } from "../../../rules/horizon/trade/store";
import { actionButton } from "../../sheets/action-buttons";
import { controlsFor } from "../../sheets/form";
import { wareTags } from "./ware-tags";

/** One row for each kind, since three pistols are three items. */
function rowsOf(owner: Payer) {
  const kinds = new Map<string, Ware[]>();
  for (const ware of waresOf(owner)) addTo(kinds, kindOf(ware), ware);
  return [...kinds.values()].flatMap((alike) => {
    // Whoever sells one of two pistols keeps the one in hand.
    const ware = alike.find(({ state }) => state.carry !== "held") ?? alike[0];
    if (!ware) return [];
    const n = sum(alike.map((each) => quantityOf(each) ?? 1));
    const { id, img, label, state } = ware;
    const row = { id, img, name: translate(label), tags: wareTags(ware), count: n > 1 && `×${formatNumber(n)}` };
    return { ware, row: { ...row, trouble: state.broken && t("Label.broken") } };
  });
}

const dealButton = (action: "buy" | "sell", merchant: Merchant, ware: Ware, n: number) => ({
  ...actionButton(action, { target: merchant.ref, with: [ware.id] }),
  label: ware.price ? t(`Trade.${action}For`, { n }) : t("Trade.Shop.unpriced"),
  asks: (quantityOf(ware) ?? 1) > 1,
});

export function shopView(actor: Actor.Implementation, merchant: Merchant, customers: Payer[], customer?: Payer) {
  const controls = controlsFor(actor._source);
  const { sellsAt, buysAt, isOpen } = merchant.terms;
  const aboutItem = (id: string): string => {
    const model = actor.items.get(id)?.model;
    return model ? translate(plainDescription(model.description, model.translations)) : "";
  };
  const stock = rowsOf(merchant).map(({ ware, row }) => {
    const price = askingPrice(ware, sellsAt);
    const suits = !!customer && !!ware.price && canOwn(customer, ware) && price <= customer.state.money;
    return { ...row, about: aboutItem(ware.id), deal: { ...dealButton("buy", merchant, ware, price), suits } };
  });
  const goods = (customer && buysAt ? rowsOf(customer) : []).map(({ ware, row }) => {
    const price = offeredPrice(ware, buysAt);
    const hint = price > merchant.state.money && t("Trade.Shop.cannotPay");
    return { ...row, deal: { ...dealButton("sell", merchant, ware, price), hint, suits: !!ware.price && !hint } };
  });
  return {
    faction: "npc",
    summary: t("Trade.Shop.terms", { sellsAt, buysAt }),
    door: { isOpen, text: t(isOpen ? "Trade.Shop.opened" : "Trade.Shop.closed") },
    terms: [
      controls.whole("system.money", "money", 0, MAX_MONEY),
      ...["sellsAt", "buysAt"].map((field) => ({
        ...controls.whole(`system.${field}`, "money", 0, MOST_PERCENT),
        label: t(`Trade.Shop.${field}`),
      })),
    ],
    customer: customer?.ref,
    customers: customers.map(({ ref, name, img, state }) => ({
      ref,
      name,
      img,
      money: formatNumber(state.money),
      chosen: ref === customer?.ref,
    })),
    stock,
    goods,
  };
}
