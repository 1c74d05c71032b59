import type { Doc } from "../loose";
import type { Creature, Step } from "./case";
import type { CardMessage } from "./host";
import type { Paths } from "./paths";
import type { Scenario } from "./scenario";

/** The `dice` option of the API: the faces for a roll, or undefined to roll at random. */
export type Dice = (purpose: string, count: number, faces: number) => number[] | undefined;

/** The words of the case format that belong to one ruleset. Each method ignores a creature or step without them. */
export interface Vocabulary {
  /** Undefined if the creature is of none of the ruleset's kinds. */
  createActor(scenario: Scenario, name: string, creature: Creature): Promise<Doc | undefined>;
  /** Sets the actor's starting values, once it has its items. */
  setState(scenario: Scenario, actor: Doc, creature: Creature): Promise<void>;
  /** The token's disposition where the case gives none. */
  dispositionOf?(creature: Creature): string | undefined;
  /** Sets the starting values that name other creatures, once they all exist. */
  connect?(scenario: Scenario, actor: Doc, creature: Creature): Promise<void>;
  /** Further options for the step's action. */
  optionsOf?(step: Step): object;
  /** The keys of a step that answer a prompt on its card, instead of being options. */
  answers?: Record<string, Answer>;
  paths: Paths;
}

export type Answer = (scenario: Scenario, message: CardMessage, step: Step, dice: Dice) => Promise<void>;
