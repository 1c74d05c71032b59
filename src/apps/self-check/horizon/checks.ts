import type { RulesetChecks } from "../ruleset-checks";
import cases from "./cases.json";
import { HORIZON_PROBES } from "./probes";
import { HORIZON_VOCABULARY } from "./vocabulary";

export const HORIZON_CHECKS: RulesetChecks = { vocabulary: HORIZON_VOCABULARY, cases, probes: HORIZON_PROBES };
