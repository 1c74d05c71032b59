import type { Case } from "./cases/case";
import type { Vocabulary } from "./cases/vocabulary";
import type { Trial } from "./check";

/** A ruleset's part in the self-check. */
export interface RulesetChecks {
  vocabulary: Vocabulary;
  /** Copies of cases from test/cases/, which a test keeps identical. The title of each is `SelfCheck.Case.<id>`. */
  cases: Record<string, Case>;
  /** Probes of the ruleset's own classes. */
  probes?: Record<string, Trial>;
}
