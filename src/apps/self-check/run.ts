import { t } from "../../foundry/i18n";
import { allApps } from "../rulesets";
import { caseChecks } from "./case-checks";
import type { Check, Result } from "./check";
import { BY_HAND_PROBES } from "./probes/by-hand";
import { CANVAS_PROBES } from "./probes/canvas";
import { CHAT_PROBES } from "./probes/chat";
import { DISTANCE_PROBES } from "./probes/distances";
import { DOCUMENT_PROBES } from "./probes/documents";
import { ENGINE_PROBES } from "./probes/engine";
import { FINDING_PROBES } from "./probes/finding";
import { GAME_PROBES } from "./probes/game";
import { MAP_PROBES } from "./probes/map";
import { MOVEMENT_PROBES } from "./probes/movement";
import { RECAP_PROBES } from "./probes/recap";
import { SECRET_PROBES } from "./probes/secrets";
import { WINDOW_PROBES } from "./probes/windows";
import { countsOf, reportOf } from "./report";
import { Session } from "./session";
import { sheetChecks } from "./sheets";

/** Each probe's id is in docs/dev/foundry-api.md, beside the Foundry members that it tests. */
const PROBES = {
  ...GAME_PROBES,
  ...DOCUMENT_PROBES,
  ...MAP_PROBES,
  ...DISTANCE_PROBES,
  ...MOVEMENT_PROBES,
  ...CANVAS_PROBES,
  ...BY_HAND_PROBES,
  ...SECRET_PROBES,
  ...CHAT_PROBES,
  ...WINDOW_PROBES,
  ...RECAP_PROBES,
  ...FINDING_PROBES,
  ...ENGINE_PROBES,
};

export async function loadChecks(): Promise<Check[]> {
  const rulesets = await Promise.all(allApps().map((apps) => apps.loadChecks()));
  const probes = [PROBES, ...rulesets.map((each) => each.probes ?? {})].flatMap((each) => Object.entries(each));
  return [
    ...probes.map(([id, trial]): Check => ({ group: "probes", id, title: t(`SelfCheck.Probe.${id}`), trial })),
    ...sheetChecks(),
    ...rulesets.flatMap(caseChecks),
  ];
}

/** Called before each check. Returning false skips the rest; the temporary documents are still removed. */
export type Watcher = (next: Check, done: number, total: number) => boolean;

export async function runSelfCheck(goOn: Watcher = () => true) {
  const checks = await loadChecks();
  const results: Result[] = [];
  const session = Session.open();
  try {
    let going = true;
    for (const { trial, ...check } of checks) {
      going &&= goOn({ ...check, trial }, results.length, checks.length);
      const stopped = { ...check, status: "skipped" as const, detail: t("SelfCheck.Skip.stopped"), logged: [] };
      results.push(going ? await session.run({ ...check, trial }) : stopped);
    }
  } finally {
    results.push(...(await session.close()));
  }
  return { ...countsOf(results), results, report: reportOf(results) };
}
