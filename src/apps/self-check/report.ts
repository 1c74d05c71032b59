import { t } from "../../foundry/i18n";
import type { Result } from "./check";

export function countsOf(results: Result[]): Record<Result["status"], number> {
  const count = (wanted: Result["status"]): number => results.filter(({ status }) => status === wanted).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

const SIGNS = { passed: "!", failed: "✗", skipped: "–" };

const rankOf = ({ status, logged }: Result): number =>
  status === "failed" ? 0 : logged.length ? 1 : status === "skipped" ? 2 : 3;

export const worstFirst = (results: Result[]): Result[] => results.toSorted((a, b) => rankOf(a) - rankOf(b));

/** Removes user names, the server's address and the world's id, which Foundry's errors may contain. */
function anonymous(text: string): string {
  const names = game.users.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return text
    .replace(/\b(?:http|ws)s?:\/\/[^\s/]+/g, "…")
    .replace(/\bworlds\/[^\s/]+/g, "worlds/…")
    .replace(new RegExp(`(?<![\\p{L}\\d])(?:${names})(?![\\p{L}\\d])`, "gu"), "…");
}

/** Plain text for a bug report. It names no user, no world and no address. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const stopped = results.filter(({ detail }) => detail === t("SelfCheck.Skip.stopped"));
  // Of the checks that were skipped by Stop, only the first is listed.
  const notable = worstFirst(results).filter(
    (each) => (each.status !== "passed" || each.logged.length) && stopped.indexOf(each) < 1,
  );
  return [
    `${game.system.title} ${game.system.version} · Foundry ${game.version} · ${game.i18n.lang}`,
    navigator.userAgent,
    t("SelfCheck.modules", { list: modules.join(", ") || "—" }),
    t("SelfCheck.counts", countsOf(results)),
    ...notable.flatMap(({ status, group, id, detail, logged }) => [
      `${SIGNS[status]} ${group}/${id}${detail && `: ${anonymous(detail)}`}`,
      ...[...new Set(logged)].map((error) => `    ${t("SelfCheck.logged", { error: anonymous(error) })}`),
    ]),
  ].join("\n");
}
