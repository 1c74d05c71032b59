import type { TableRow } from "../../rules/core/dice";
import type { Entity, ItemState, Ref, World } from "../../rules/core/state";
import type { Fighter, Rank, Tracker } from "../turns/tracker";

/** What a battle may bring into play that is not there at its start. */
export interface Catalogue {
  /** The rows of each table, by its identifier. */
  tables: Record<string, TableRow[]>;
  /** The items that can be crafted, by the UUID of their original. */
  items: Record<string, ItemState>;
  /** The cover that can be placed, by its identifier. */
  props: Record<string, Entity>;
}

export interface RankedFighter extends Fighter, Rank {}

/** All that a battle starts from. It is plain data, so it can be cloned or sent to a worker. */
export interface BattleSetup {
  /** The scene's id. */
  scene: string;
  /** Each ruleset's world, by the ruleset's id. Cover is in all of them. The first is the default ruleset's. */
  worlds: Record<string, World>;
  /** Who each token stands for, by the token's id. */
  tokens: Record<string, Ref>;
  combat: Tracker<RankedFighter> | null;
  /** Whether turns go by sides. */
  bySides?: boolean;
  catalogue: Catalogue;
}
