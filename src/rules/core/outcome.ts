import type { Change } from "./changes";
import type { RollHistoryEntry } from "./dice";
import type { Options } from "./options";
import type { Ref } from "./state";
import type { Text } from "./text";

export type Tone = "" | "good" | "bad" | "harm";

export interface Die {
  faces: number;
  result: number;
  dropped?: boolean;
}

/** One step of a sum as the card shows it: dice, or a signed number or factor. */
export interface Term {
  label: Text;
  dice?: Die[];
  value?: number;
  times?: number;
}

/** A row of a card. Without terms it is a plain remark. */
export interface Line {
  text: Text;
  tone: Tone;
  terms?: Term[];
  total?: number;
  verdict?: Text;
  details?: Text[];
  /** An action that this opens to someone else, as a button for whoever plays him. */
  offer?: { ref: Ref; action: string; options: Options };
  /** The critical wound that the GM may name from this row. */
  wound?: { ref: Ref; id: string };
  /** The id of the reckoning that it came from, if any. */
  reckoning?: string;
  /** The hidden creature that it is about, where it doesn't name that one. */
  about?: Ref;
}

/** A part of an action that depends on the state, as plain data: Apply works it out again with the same dice. */
export interface Reckoning<Data = unknown> {
  id: string;
  kind: string;
  data: Data;
  dice: RollHistoryEntry[];
}

/** The numbers of one of the actor's own rolls, for macros and cases. */
export interface TestResult {
  modifier: number;
  odds: number;
  success: boolean;
  margin: number;
  failedBy: number;
  phenomenon: boolean;
  /** For a pool of d6. */
  pool?: number;
  sixes?: number;
}

/** A roll or a choice that a card waits for. `data` is all that its ruleset needs to carry on. */
export interface Prompt<Data = unknown> {
  id: string;
  kind: string;
  who: Ref;
  /** Several creatures offered one choice share a group, and the first to take it closes it. */
  group: string;
  text: Text;
  /** What can be ticked. Empty for a plain roll. */
  choices: Text[];
  /** Sixes to share out. Whatever the player doesn't assign goes to the first. `after` sixes must go elsewhere first. */
  spending?: { budget: number; counters: { id: string; label: Text; cost: number; once?: boolean; after?: number }[] };
  /** What its buttons say, when it is neither a plain roll nor a list to tick. */
  accept?: Text;
  decline?: Text;
  /** Someone else's Apply waits for it even when only the GM can answer. */
  insist?: boolean;
  /** Leaving it unanswered changes nothing, so the card needs no Apply for it. */
  idle?: boolean;
  /** Why it can't be taken a second time. */
  once?: Text;
  open: boolean;
  data: Data;
}

/** Lines for the GM alone, or for the GM and the actor's players. */
export interface Whisper {
  to: "gm" | "owners";
  title: Text;
  lines: Line[];
}

export interface Outcome {
  lines: Line[];
  tests: TestResult[];
  /** The actor's own, paid as the card is posted. */
  costs: Change[];
  /** These wait for Apply. */
  changes: Change[];
  reckonings: Reckoning[];
  prompts: Prompt[];
  whispers: Whisper[];
}
