import type { RulesetChecks } from "../ruleset-checks";
import cases from "./cases.json";
import { JUNK_PROBES } from "./probes";
import { JUNK_VOCABULARY } from "./vocabulary";

export const JUNK_CHECKS: RulesetChecks = { vocabulary: JUNK_VOCABULARY, cases, probes: JUNK_PROBES };
