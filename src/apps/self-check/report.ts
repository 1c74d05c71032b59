import { t } from "../../foundry/i18n";
import type { Result } from "./check";

export function countsOf(results: Result[]): Record<Result["status"], number> {
  const count = (wanted: Result["status"]): number => results.filter(({ status }) => status === wanted).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

const MARKS = { passed: "!", failed: "✗", skipped: "–" };

const rankOf = ({ status, logged }: Result): number =>
  status === "failed" ? 0 : logged.length ? 1 : status === "skipped" ? 2 : 3;

export const worstFirst = (results: Result[]): Result[] => results.toSorted((a, b) => rankOf(a) - rankOf(b));

/** Plain text for a bug report. It names no user, no world and no address. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const notable = worstFirst(results).filter(({ status, logged }) => status !== "passed" || logged.length);
  return [
    `${game.system.title} ${game.system.version} · Foundry ${game.version} · ${game.i18n.lang}`,
    navigator.userAgent,
    t("SelfCheck.modules", { list: modules.join(", ") || "—" }),
    t("SelfCheck.counts", countsOf(results)),
    ...notable.flatMap(({ status, group, id, detail, logged }) => [
      `${MARKS[status]} ${group}/${id}${detail && `: ${detail}`}`,
      ...[...new Set(logged)].map((error) => `    ${t("SelfCheck.logged", { error })}`),
    ]),
  ].join("\n");
}
