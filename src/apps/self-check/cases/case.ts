// A case as it is written in test/cases/*.yml. A ruleset's own keys are typed in its vocabulary.

/** `[x, y]`, in squares. */
export type Square = readonly number[];

/** Expected values by path, such as `success` or `g.lasgun.ammo`. */
export type Expectations = Record<string, unknown>;

export type Condition = string | { id: string; source?: string };

export interface Creature {
  [key: string]: unknown;
  /** The identifier of a kind of cover, to place on the map. */
  prop?: string;
  /** False gives it no token. */
  token?: boolean;
  at?: Square;
  size?: number;
  hidden?: boolean;
  disposition?: string;
  items?: string[];
  stowed?: string[];
  ammo?: Record<string, number>;
  conditions?: Condition[];
  cover?: string | object;
}

/** Any other key is an option of the action. */
export interface Step {
  [option: string]: unknown;
  do: string;
  by?: string;
  target?: string;
  source?: string;
  others?: string[];
  to?: Square;
  condition?: Condition;
  /** The faces to roll, by purpose. */
  dice?: Record<string, number[] | undefined>;
  /** True, or the end of the refusal's key. */
  refused?: string | boolean;
  expect?: Expectations;
}

export interface Case {
  name: string;
  cast: Record<string, Creature>;
  /** Each is `[x1, y1, x2, y2]`, between the top left corners of two squares. */
  walls?: number[][];
  /** The turn order of a combat to start. */
  combat?: string[];
  steps?: Step[];
  expect?: Expectations;
}
