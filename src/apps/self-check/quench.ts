import { t } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { type Check, GROUPS, type Result } from "./check";
import { loadChecks } from "./run";
import { Session } from "./session";

interface MochaContext {
  timeout(ms: number): void;
  skip(): void;
}

type Body = (this: MochaContext) => unknown;

interface BatchContext {
  describe: (title: string, body: Body) => void;
  it: (title: string, body: Body) => void;
  before: (body: Body) => void;
  after: (body: Body) => void;
}

export interface Quench {
  registerBatch(key: string, define: (context: BatchContext) => void, options: { displayName: string }): void;
}

function throwIfFailed({ status, id, detail }: Result): void {
  if (status === "failed") throw new Error(`${id}: ${detail}`);
}

function defineBatch(allChecks: Check[], { describe, it, before, after }: BatchContext): void {
  describe(t("SelfCheck.title"), function () {
    // Each check has a time limit of its own.
    this.timeout(0);
    let session: Session | undefined;
    before(() => (session = Session.open()));
    after(async () => (await session?.close())?.forEach(throwIfFailed));
    for (const group of GROUPS) {
      const checks = allChecks.filter((check) => check.group === group);
      if (!checks.length) continue;
      describe(t(`SelfCheck.Group.${group}`), () => {
        for (const check of checks) {
          it(check.title, async function () {
            const result = await session?.run(check);
            if (!result || result.status === "skipped") this.skip();
            else throwIfFailed(result);
          });
        }
      });
    }
  });
}

export async function registerBatch(quench: Quench): Promise<void> {
  const checks = await loadChecks();
  const define = (context: BatchContext): void => defineBatch(checks, context);
  quench.registerBatch(`${SYSTEM_ID}.self-check`, define, { displayName: game.system.title });
}
