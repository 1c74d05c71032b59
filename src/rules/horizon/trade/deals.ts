import { count, quantityOf } from "../../core/changes";
import { moveItem, stackFor } from "../../core/handing";
import { MAX_NUMBER } from "../../core/limits";
import { firstThose } from "../../core/lists";
import { counted } from "../../core/loot";
import { askHowMany, roomInPurse, roomInStack } from "../../core/looting";
import { isInCombat } from "../../core/state";
import { say, type Text } from "../../core/text";
import type { Payer } from "../money";
import type { Resolver } from "../person-plan";
import { modulesOf } from "../ships/ship";
import type { HorizonPlan } from "../state";
import { askingPrice, canOwn, offeredPrice, waresOf } from "./prices";
import { isMerchant, type Merchant, merchantsOf, type Ware } from "./store";
import { requireUnchanged } from "./unchanged";

/** The most of a stack that one deal can take from the open market. */
const MOST_AT_ONCE = 999;

const priceTag = (n: number): Text => say("Trade.price", { n });

/** Asks for the merchant. Undefined stands for the open market, and null for a refusal. */
function chooseMerchant(
  plan: HorizonPlan,
  customer: Payer,
  label: Text,
  usual?: Merchant,
): Merchant | undefined | null {
  const others = merchantsOf(plan.world).filter((each) => each !== customer);
  const chosen = plan.chooseEntity(
    "target",
    label,
    others.filter(({ terms }) => terms.isOpen),
    usual,
  );
  if (!chosen) return plan.options.target ? null : undefined;
  const merchant = others.find((each) => each === chosen);
  plan.gmOnly = !!merchant && !merchant.terms.isOpen;
  return merchant ?? plan.impossible("Trade.notAMerchant", { name: chosen.name });
}

function startDeal(plan: HorizonPlan, customer: Payer): void {
  plan.immediate = true;
  if (isInCombat(plan.world, customer.ref)) plan.refuse("Ship.Refusal.inCombat");
}

/** Null for a refusal. */
function askCount(plan: HorizonPlan, ware: Ware, most = quantityOf(ware) ?? 1): number | null {
  plan.subtitle = ware.label;
  return ware.price ? askHowMany(plan, ware, most, 1) : plan.impossible("Trade.noPrice", { what: ware.label });
}

export function requireRoom(plan: HorizonPlan, buyer: Payer, ware: Ware, n: number): void {
  const isModule = ware.type === "module" || ware.type === "workshop";
  if (!canOwn(buyer, ware)) plan.impossible("Input.cannotHave", { name: buyer.name, item: ware.label });
  if (n > roomInStack(buyer, ware)) plan.impossible("Trade.stackFull", { name: buyer.name, most: MAX_NUMBER });
  if (buyer.type === "ship" && isModule && modulesOf(buyer).length >= buyer.base.modules)
    plan.refuse("Trade.noSlot", { name: buyer.name });
}

/** Checks that the sum can change hands. The open market, which is undefined, always can take and pay it. */
function requirePayment(plan: HorizonPlan, payer: Payer | undefined, payee: Payer | undefined, sum: number): void {
  plan.notes.push(say("Trade.total", { what: plan.subtitle, n: sum }));
  if (payer && sum > payer.state.money) {
    // A merchant's purse is its own business.
    const key = isMerchant(payer) ? "Trade.cannotPay" : "Money.tooLittle";
    plan.impossible(key, { name: payer.name, price: sum, ...(!isMerchant(payer) && { has: payer.state.money }) });
  }
  if (payee && sum > roomInPurse(payee)) plan.impossible("Trade.purseFull", { name: payee.name });
}

function buyOnTheMarket(plan: HorizonPlan, buyer: Payer): Resolver | null {
  const { market } = plan.world;
  if (!market?.offer) return market ? plan.impossible("Trade.notForSale") : plan.need("Trade.needWare");
  const { uuid, ware } = market.offer;
  const n = askCount(plan, ware, quantityOf(ware) === undefined ? 1 : MOST_AT_ONCE);
  if (n === null) return null;
  const sum = askingPrice(ware, 100, n);
  requireRoom(plan, buyer, ware, n);
  requirePayment(plan, buyer, undefined, sum);
  return (run) => {
    requireUnchanged(run, ware, buyer, buyer);
    const stack = stackFor(buyer, ware);
    const size = quantityOf(ware) === undefined ? {} : { n };
    const state = { ...ware.state, ...("carry" in ware.state && { carry: "stowed" }), ...(size.n && { quantity: n }) };
    run.change(
      count(buyer, "money", -sum),
      stack
        ? { kind: "count", ref: buyer.ref, item: stack.id, field: "quantity", by: n }
        : { kind: "add-item", ref: buyer.ref, item: run.chance.newId(), from: uuid, ...size, seen: { ...ware, state } },
    );
    run.note(say("Trade.buys", { name: buyer.name, what: counted(ware.label, n), n: sum }));
  };
}

/** `option` names a ware of the open market, and `with` one of the merchant's who is the `target`. */
export function planPurchase(plan: HorizonPlan, buyer: Payer): Resolver | null {
  const usual = merchantsOf(plan.world).find((each) => each.terms.isOpen && !each.hidden && each !== buyer);
  startDeal(plan, buyer);
  if (plan.options.option) return buyOnTheMarket(plan, buyer);
  const merchant = chooseMerchant(plan, buyer, say("Trade.merchant"), usual);
  if (!merchant) return plan.need("Trade.needWare");
  const { sellsAt } = merchant.terms;
  const stock = waresOf(merchant);
  if (!stock.length) return plan.impossible("Trade.soldOut", { name: merchant.name });
  const ware = plan.chooseItem("with", say("Field.item"), stock, (each) => priceTag(askingPrice(each, sellsAt)));
  const n = ware ? askCount(plan, ware) : null;
  if (!ware || n === null) return null;
  const sum = askingPrice(ware, sellsAt, n);
  requireRoom(plan, buyer, ware, n);
  requirePayment(plan, buyer, merchant, sum);
  return (run) => {
    requireUnchanged(run, ware, buyer, buyer);
    run.change(count(buyer, "money", -sum), count(merchant, "money", sum));
    moveItem(run, ware, buyer, quantityOf(ware) && n);
    run.note(say("Trade.buys", { name: buyer.name, what: counted(ware.label, n), n: sum }));
  };
}

/** Sells to the merchant who is the `target`, or else on the open market. */
export function planSale(plan: HorizonPlan, seller: Payer): Resolver | null {
  const { market } = plan.world;
  startDeal(plan, seller);
  const merchant = chooseMerchant(plan, seller, say("Trade.merchantOrMarket"));
  const buysAt = (merchant?.terms ?? market)?.buysAt;
  if (merchant === null) return null;
  if (buysAt === undefined) return plan.need("Trade.needWare");
  if (!buysAt)
    return plan.impossible(merchant ? "Trade.buysNothing" : "Trade.marketBuysNothing", { name: merchant?.name ?? "" });
  const ware = plan.chooseItem(
    "with",
    say("Field.item"),
    firstThose(waresOf(seller), (each) => "weight" in each),
    (each) => priceTag(offeredPrice(each, buysAt)),
  );
  const has = ware && quantityOf(ware);
  const n = ware ? askCount(plan, ware) : null;
  if (!ware || n === null) return null;
  const sum = offeredPrice(ware, buysAt, n);
  if (merchant) requireRoom(plan, merchant, ware, n);
  requirePayment(plan, merchant, seller, sum);
  return (run) => {
    requireUnchanged(run, ware, merchant, seller);
    const place = { ref: seller.ref, item: ware.id };
    const source = market?.sources[ware.id];
    if (merchant) {
      run.change(count(merchant, "money", -sum));
      moveItem(run, ware, merchant, has && n);
    } else if (has && n < has) run.change({ kind: "count", ...place, field: "quantity", by: -n });
    else
      run.change({ kind: "remove-item", ...place, from: "", ...(source && { source }), ...(has && { n }), seen: ware });
    run.change(count(seller, "money", sum));
    run.note(say("Trade.sells", { name: seller.name, what: counted(ware.label, n), n: sum }));
  };
}
