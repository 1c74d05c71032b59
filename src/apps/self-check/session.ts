import { isNewerWorld } from "../../data/upgrade/format";
import { InputError, t } from "../../foundry/i18n";
import { isActiveGM } from "../../foundry/tabs";
import { say, type Text } from "../../rules/core/text";
import { TestScene } from "./test-scene";
import { type Check, Mismatch, type Result, same, Skipped } from "./check";
import { call, listen } from "./loose";
import { adoptCards, leftovers, sweep } from "./sweep";
import { watchWorld } from "./write-monitor";

export const TIME_LIMIT_MS = 30_000;

let isOpen = false;

export function whyNoSelfCheck(): Text | null {
  if (!game.user.isGM) return say("Refusal.gmOnly");
  // Otherwise the active GM's client would apply the cards, and it doesn't have the scripted dice.
  const { activeGM } = game.users;
  if (activeGM?.id !== game.user.id) return say("SelfCheck.notActiveGM", { name: activeGM?.name ?? "" });
  if (!isActiveGM()) return say("SelfCheck.otherTab");
  if (isNewerWorld()) return say("Upgrade.newerWorld");
  return isOpen ? say("SelfCheck.busy") : null;
}

/** The error's message. An unexpected error also gets its file and line, without the server's address. */
function describe(error: unknown): string {
  if (error instanceof Mismatch || error instanceof Skipped) return error.message;
  const { message = String(error), stack = "" } = Object(error) as Partial<Error>;
  const [place] = /[\w.-]+\.m?js:\d+:\d+/.exec(stack) ?? [];
  return place ? `${message} (${place})` : message;
}

async function withTimeLimit(task: () => Promise<void> | void): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Mismatch(t("SelfCheck.tooLong", { n: TIME_LIMIT_MS / 1000 }))), TIME_LIMIT_MS);
  });
  try {
    await Promise.race([task(), tooLong]);
  } finally {
    clearTimeout(timer);
  }
}

async function attempt(check: Omit<Check, "trial">, task: () => Promise<void> | void): Promise<Result> {
  const { group, id, title } = check;
  const result: Result = { group, id, title, status: "passed", detail: "", logged: [] };
  const log = (error: unknown): void => void result.logged.push(describe(error));
  const onRejection = ({ reason }: PromiseRejectionEvent): void => log(reason);
  const stop = listen("error", (_where: string, error: unknown) => log(error));
  window.addEventListener("unhandledrejection", onRejection);
  try {
    await withTimeLimit(task);
  } catch (error) {
    Object.assign(result, { status: error instanceof Skipped ? "skipped" : "failed", detail: describe(error) });
  }
  stop();
  window.removeEventListener("unhandledrejection", onRejection);
  return result;
}

const tidiness = (id: string) => ({ group: "tidiness" as const, id, title: t(`SelfCheck.Tidiness.${id}`) });

/** One run of the self-check, from creating the temporary scene to removing it. The caller must `close` it. */
export class Session {
  readonly #cameFrom = canvas.scene;
  readonly #stopAdopting = adoptCards();
  readonly #touched = watchWorld();
  #testScene: TestScene | undefined;

  private constructor() {
    isOpen = true;
  }

  static open(): Session {
    const obstacle = whyNoSelfCheck();
    if (obstacle) throw new InputError(obstacle);
    return new Session();
  }

  async #sceneReady(): Promise<TestScene> {
    if (this.#testScene) return this.#testScene;
    await sweep();
    this.#testScene = await TestScene.build();
    await call(this.#testScene.scene, "view");
    return this.#testScene;
  }

  async run(check: Check): Promise<Result> {
    const result = await attempt(check, async () => check.trial(await this.#sceneReady()));
    const cleared = await attempt(check, () => this.#testScene?.clear());
    const logged = [...result.logged, ...cleared.logged];
    return { ...(result.status !== "failed" && cleared.status === "failed" ? cleared : result), logged };
  }

  /** Removes the temporary documents. Never throws: its results say whether the world is unchanged. */
  async close(): Promise<Result[]> {
    const removed = await attempt(tidiness("removed"), async () => {
      try {
        if (canvas.scene !== this.#cameFrom) await this.#cameFrom?.view();
      } finally {
        await sweep();
      }
      same(
        "leftovers",
        leftovers().map(({ uuid }) => uuid),
        [],
      );
    });
    this.#stopAdopting();
    const touched = this.#touched();
    isOpen = false;
    return [removed, await attempt(tidiness("untouched"), () => same("written", touched, []))];
  }
}
