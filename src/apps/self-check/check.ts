import { t } from "../../foundry/i18n";
import type { TestScene } from "./test-scene";
import { at } from "./loose";

export const GROUPS = ["probes", "sheets", "cases", "tidiness"] as const;
export type Group = (typeof GROUPS)[number];

/** The body of a check. It passes by returning and fails by throwing, unless it throws `Skipped`. */
export type Trial = (testScene: TestScene) => Promise<void> | void;

export interface Check {
  group: Group;
  id: string;
  title: string;
  trial: Trial;
}

export interface Result extends Omit<Check, "trial"> {
  status: "passed" | "failed" | "skipped";
  /** Why it failed or was skipped. */
  detail: string;
  /** Errors that Foundry logged meanwhile. They don't fail the check, since a module or core may be the cause. */
  logged: string[];
}

export class Mismatch extends Error {}

export class Skipped extends Error {
  constructor(reason: string) {
    super(t(`SelfCheck.Skip.${reason}`));
  }
}

const show = (value: unknown): string =>
  value === undefined ? "undefined" : JSON.stringify(value instanceof Set ? [...value] : value);

export function same(what: string, actual: unknown, expected: unknown): void {
  if (show(actual) !== show(expected))
    throw new Mismatch(t("SelfCheck.mismatch", { what, expected: show(expected), actual: show(actual).slice(0, 300) }));
}

/** Fails unless `subject` has the expected value at each dotted path. */
export function has(subject: unknown, expected: Record<string, unknown>): void {
  for (const [path, value] of Object.entries(expected)) same(path, at(subject, path), value);
}

const LOOK_EVERY_MS = 25;
const MOST_LOOKS = 200;

/** Polls `look` until it returns a truthy value, to wait for a redraw or the like. Fails after five seconds. */
export async function until<T>(what: string, look: () => T | null | undefined | false): Promise<T> {
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const found = look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  throw new Mismatch(t("SelfCheck.never", { what }));
}

export const elementIn = (root: ParentNode, selector: string): Promise<HTMLElement> =>
  until(selector, () => root.querySelector<HTMLElement>(selector));
