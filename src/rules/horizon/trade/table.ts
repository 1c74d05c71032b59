import { type ActionEntry, ActionTable } from "../../core/actions";
import type { Planned } from "../../core/ruleset";
import { say } from "../../core/text";
import { planHandOver, takeLoot } from "../actions/handing";
import { type Payer, planTransfer } from "../money";
import type { HorizonOptions } from "../options";
import { startOwnersPlan } from "../owner-plan";
import type { Resolver } from "../person-plan";
import type { HorizonEntity, HorizonExtras, HorizonPlan, HorizonWorld } from "../state";
import { planPurchase, planSale } from "./deals";
import type { Store } from "./store";

type StoreEntry = ActionEntry<(plan: HorizonPlan, owner: Payer) => Resolver | null, Store>;

export const STORE_ACTION_TABLE = new ActionTable<StoreEntry, Store>(
  {
    transfer: { plan: planTransfer, group: "things", icon: "action/transfer" },
    "hand-over": { plan: planHandOver, group: "things", icon: "action/hand-over", offered: ({ terms }) => !terms },
    "take-loot": { plan: takeLoot, group: "things", icon: "action/take-loot", offered: () => false },
    buy: { plan: planPurchase, group: "things", icon: "action/buy", offered: () => false },
    sell: { plan: planSale, group: "things", icon: "action/sell" },
  },
  (id) => ({ text: say(`Horizon.Does.${id}`), cost: "" }),
);

export function planStoreAction(
  world: HorizonWorld,
  store: Store,
  action: string,
  options: HorizonOptions,
): Planned<HorizonEntity, HorizonExtras> {
  const entry = STORE_ACTION_TABLE.get(action);
  const planned = startOwnersPlan(world, store, action, entry, options);
  const { plan } = planned;
  const resolver = entry ? entry.plan(plan, store) : plan.impossible("Refusal.notACreature", { name: store.name });
  return { ...planned, resolver };
}
