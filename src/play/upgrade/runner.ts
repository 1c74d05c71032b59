import { t } from "../../foundry/i18n";
import { isActiveGM } from "../../foundry/tabs";
import { inWriteQueue } from "../writes/queue";
import { type Part, partsToUpgrade } from "./parts";
import { isUpgraded, markUpgraded, WHOLE_WORLD } from "./progress";

const MOST_FAILURES_NAMED = 10;

/** The names of what failed, or null if another GM has taken over. A failure does not stop the rest. */
async function upgradePart(part: Part, onProgress: (share: number) => void): Promise<string[] | null> {
  const failed: string[] = [];
  const attempt = async (name: string, task: () => Promise<void>): Promise<void> => {
    try {
      await task();
    } catch (error) {
      console.error(name, error);
      failed.push(name);
    }
  };
  await attempt(part.name, async () => {
    const jobs = await part.jobs();
    for (const [index, job] of jobs.entries()) {
      if (!isActiveGM()) return;
      onProgress(index / jobs.length);
      // In the queue of card steps, so that none of them falls between a job's read and its write.
      await attempt(job.name, () => inWriteQueue(() => job.run()));
    }
    if (!failed.length) await markUpgraded(part.id);
  });
  return isActiveGM() ? failed : null;
}

function reportFailures(failed: string[]): void {
  const names = [...new Set(failed)];
  const listed = [...names.slice(0, MOST_FAILURES_NAMED), ...(names.length > MOST_FAILURES_NAMED ? ["…"] : [])];
  ui.notifications.error(foundry.utils.escapeHTML(t("Upgrade.failed", { names: listed })), { permanent: true });
}

/** Saves in the current format whatever is not yet known to be in it. True when nothing is left. */
export async function runUpgrade(): Promise<boolean> {
  const { world, packs } = partsToUpgrade();
  const parts = [...world, ...packs];
  const failed: string[] = [];
  const bar = ui.notifications.info(t("Upgrade.started"), { progress: true, permanent: true });
  try {
    for (const [index, part] of parts.entries()) {
      const message = foundry.utils.escapeHTML(t("Upgrade.progress", { part: part.name }));
      const names = await upgradePart(part, (share) => {
        bar.update({ message, pct: (index + share) / parts.length });
      });
      if (!names) return false;
      failed.push(...names);
    }
    if (!isUpgraded(WHOLE_WORLD) && world.every(({ id }) => isUpgraded(id))) await markUpgraded(WHOLE_WORLD);
    bar.update({ pct: 1 });
  } finally {
    ui.notifications.remove(bar);
  }
  if (failed.length) reportFailures(failed);
  else ui.notifications.info(t("Upgrade.done"));
  return !failed.length;
}
