import type { Modifier } from "../../core/modifiers";
import type { TestResult } from "../../core/outcome";
import type { ActorPlan, Resolver } from "../actor-plan";
import type { Character, JunkEntity, JunkRun, Talent } from "../state";
import type { Invocation } from "./invocation";

/** One use of a talent while it is being planned. A special may change any of it. */
export interface Usage {
  plan: ActorPlan;
  talent: Talent;
  invocation: Invocation;
  victims: JunkEntity[];
  modifiers: Modifier[];
  /** The stat that victims resist with; empty for none. */
  resist: string;
  /** Runs after the steps, whether the roll succeeded or not. */
  finish?: (run: JunkRun, result: Pick<TestResult, "success" | "margin">) => Promise<void> | void;
}

/** What the vocabulary can't say about one ability or power. */
export interface Special {
  /** Takes the place of choosing victims, the roll and the steps. */
  instead?: (plan: ActorPlan, talent: Talent) => Resolver | null;
  /** Takes the place of choosing victims. */
  choose?: (usage: Usage) => void;
  prepare?: (usage: Usage) => void;
  /** Takes the place of the steps, once a victim has rolled to resist. */
  resisted?: (run: JunkRun, invocation: Invocation, victim: Character, passed: boolean) => Promise<void> | void;
}
