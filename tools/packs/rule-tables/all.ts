// The tables that a journal page can include. Each is generated from the rules, the packs and the phrases, so it
// can't go out of date. A page may leave out a table's last columns.
import { AFFLICTIONS, CONDITIONS, MARKERS } from "../../../src/rules/conditions/table.ts";
import type { RuleTable } from "./cells.ts";
import { HORIZON } from "./horizon.ts";
import { JUNK } from "./junk.ts";
import { SHIPS } from "./ships.ts";

const statuses =
  (ids: readonly string[]): RuleTable =>
  ({ t }) =>
    ids.map((id) => [`[[/condition ${id}]]`, t(`Status.${id}.text`)]);

export const RULE_TABLES: Record<string, RuleTable> = {
  conditions: statuses(Object.keys(CONDITIONS)),
  states: ({ t }) =>
    [...Object.keys(AFFLICTIONS).filter((id) => !(id in CONDITIONS)), ...MARKERS].map((id) => [
      t(`Status.${id}.name`),
      t(`Status.${id}.text`),
    ]),
  ...JUNK,
  ...HORIZON,
  ...SHIPS,
};
