import type { Store } from "../../rules/horizon/trade/store";
import { whole } from "../shared/fields";
import { storeSchema, storeState } from "./store";

export const MOST_PERCENT = 1000;

const schema = () => ({
  ...storeSchema(),
  sellsAt: whole(100, 0, MOST_PERCENT),
  buysAt: whole(50, 0, MOST_PERCENT),
});

/** The keys of the actor's ownership that are about players: "default", and each one's own. */
export const playerKeysOf = ({ ownership }: Actor.Implementation): string[] =>
  [...new Set(["default", ...Object.keys(ownership)])].filter((key) => !game.users.get(key)?.isGM);

export class MerchantData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  toEntity(): Store {
    const { sellsAt, buysAt, parent } = this;
    const isOpen = playerKeysOf(parent).some((key) => Number(parent.ownership[key]) > 0);
    return storeState(this, { sellsAt, buysAt, isOpen });
  }
}
