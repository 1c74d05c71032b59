import { t, translate } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { BaseApplication, type Context, type RenderOptions } from "../windows/base";
import { reportingInput } from "../text/format";
import { GROUPS, type Result } from "./check";
import { countsOf, worstFirst } from "./report";
import { runSelfCheck } from "./run";
import { whyNoSelfCheck } from "./session";

const ICONS = { passed: "circle-check", failed: "circle-xmark", skipped: "circle-minus" };

const rowOf = ({ title, status, detail, logged }: Result) => ({
  title,
  status,
  detail,
  icon: ICONS[status],
  label: t(`SelfCheck.Status.${status}`),
  logged: [...new Set(logged)].map((error) => t("SelfCheck.logged", { error })),
});

function groupsOf(results: Result[]) {
  return GROUPS.map((group) => {
    const own = results.filter((result) => result.group === group);
    const { passed, failed } = countsOf(own);
    const status = failed ? "failed" : passed ? "passed" : "skipped";
    const rows = worstFirst(own).map(rowOf);
    const score = t("SelfCheck.score", { passed, total: own.length });
    return {
      id: group,
      title: t(`SelfCheck.Group.${group}`),
      status,
      icon: ICONS[status],
      score,
      open: !!failed,
      rows,
    };
  });
}

class SelfCheckWindow extends BaseApplication {
  static override DEFAULT_OPTIONS = {
    id: "jh-self-check",
    classes: ["junk-horizon", "jh-self-check"],
    position: { width: 560, top: 60, left: 120 },
    window: { title: "JH.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    actions: {
      async start(this: SelfCheckWindow): Promise<void> {
        await this.#run();
      },
      stop(this: SelfCheckWindow): void {
        this.#wanted = false;
      },
      async copy(this: SelfCheckWindow): Promise<void> {
        await game.clipboard.copyPlainText(this.#outcome?.report ?? "");
        ui.notifications.info(t("SelfCheck.copied"));
      },
    },
  };

  static override PARTS = { page: { template: templatePath("self-check/window") } };

  #running = false;
  #wanted = false;
  #outcome: Awaited<ReturnType<typeof runSelfCheck>> | null = null;

  protected override _prepareContext(): Promise<Context> {
    const outcome = this.#running ? null : this.#outcome;
    const verdict = outcome && (outcome.failed ? "failed" : this.#wanted ? "passed" : "skipped");
    return Promise.resolve({
      running: this.#running,
      obstacle: this.#running ? "" : translate(whyNoSelfCheck() ?? ""),
      others: game.users.some(({ id, active }) => active && id !== game.user.id),
      outcome: outcome &&
        verdict && {
          verdict,
          icon: ICONS[verdict],
          report: outcome.report,
          groups: groupsOf(outcome.results),
          headline: t(`SelfCheck.Verdict.${verdict}`, { n: outcome.failed }),
          counts: t("SelfCheck.counts", countsOf(outcome.results)),
        },
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector<HTMLElement>("footer>button")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#wanted = false;
  }

  #showProgress(title: string, share: number): void {
    if (!this.rendered) return;
    Object.assign(this.element.querySelector("progress") ?? {}, { value: share });
    Object.assign(this.element.querySelector(".jh-current") ?? {}, { textContent: title });
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = this.#wanted = true;
    try {
      await this.render();
      const run = runSelfCheck(({ title }, done, total) => {
        this.#showProgress(title, done / total);
        return this.#wanted;
      });
      this.#outcome = await reportingInput(run);
    } finally {
      this.#running = false;
      await this.render({ force: this.rendered });
    }
  }
}

let app: SelfCheckWindow | undefined;

export async function openSelfCheck(): Promise<void> {
  await (app ??= new SelfCheckWindow()).render({ force: true });
}
