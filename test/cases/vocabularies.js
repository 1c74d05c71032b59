import { HORIZON_VOCABULARY } from "../../src/apps/self-check/horizon/vocabulary.ts";
import { JUNK_VOCABULARY } from "../../src/apps/self-check/junk/vocabulary.ts";

/** A case may mix the rulesets, so the runner knows the words of them all. */
export const VOCABULARIES = [JUNK_VOCABULARY, HORIZON_VOCABULARY];
