import type { Case } from "./case";
import { checkExpectations } from "./expectations";
import type { CaseHost } from "./host";
import { Scenario } from "./scenario";
import { setUp } from "./setup";
import { playStep } from "./steps";

/** A part of a case. `label` says in a report where it failed. */
export interface Phase {
  label: string;
  run: () => Promise<void>;
}

/** The case's setup, each of its steps, and its final expectations. Run them in order, up to the first that throws. */
export function phasesOf(host: CaseHost, data: Case): [setUp: Phase, ...rest: Phase[]] {
  const { t } = host;
  const scenario = new Scenario(host, Object.keys(data.cast));
  return [
    { label: t("SelfCheck.Phase.setup"), run: () => setUp(scenario, data) },
    ...(data.steps ?? []).map((step, index) => ({
      label: t("SelfCheck.Phase.step", { n: index + 1, action: step.do }),
      run: () => playStep(scenario, step),
    })),
    { label: t("SelfCheck.Phase.end"), run: () => checkExpectations(scenario, data.expect ?? {}) },
  ];
}
