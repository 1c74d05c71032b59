import type { Expectations } from "./case";
import { CaseFailure } from "./failure";
import type { Outcome, Path, Paths, Subject } from "./paths";
import type { Scenario } from "./scenario";
import { SHARED_PATHS } from "./shared-paths";
import type { Vocabulary } from "./vocabulary";

/** What a key of an `expect` can be made of. */
interface Words {
  vocabularies: readonly Vocabulary[];
  /** The cast. */
  names: readonly string[];
}

function lookUp<S>({ vocabularies }: Words, tableOf: (paths: Paths) => Record<string, Path<S>>, key: string) {
  const tables = [SHARED_PATHS, ...vocabularies.map(({ paths }) => paths)].map(tableOf);
  return tables.find((table) => Object.hasOwn(table, key))?.[key];
}

/** The path for a key about what a step did, such as `success`. */
export const stepPath = (words: Words, key: string) => lookUp(words, ({ step }) => step, key);

/** The path for a key about state: `<path>`, `<name>.<path>` or `<name>.<item>.<path>`. */
export function statePath(words: Words, key: string): Path<Subject> | undefined {
  const [name = "", second, third, ...excess] = key.split(".");
  if (second === undefined) return lookUp(words, ({ world }) => world, key);
  if (!words.names.includes(name) || excess.length > 0) return undefined;
  const path = lookUp(words, ({ creature, item }) => (third === undefined ? creature : item), third ?? second);
  return (
    path && {
      ...path,
      read: (subject) => path.read({ ...subject, name, actor: subject.scenario.actor(name), identifier: second }),
    }
  );
}

const isSameJson = (expected: unknown, actual: unknown): boolean => JSON.stringify(expected) === JSON.stringify(actual);

/** Throws a CaseFailure that lists every expectation that is not met. `outcome` is that of the step just played. */
export async function checkExpectations(
  scenario: Scenario,
  expectations: Expectations,
  outcome?: Outcome,
): Promise<void> {
  const { t, vocabularies } = scenario.host;
  const words = { vocabularies, names: scenario.names };
  const show = (value: unknown): string => (value === undefined ? t("SelfCheck.nothing") : JSON.stringify(value));
  const problems: string[] = [];
  for (const [key, expected] of Object.entries(expectations)) {
    const path =
      statePath(words, key) ?? ofOutcome(stepPath(words, key), outcome) ?? scenario.fail("unknownPath", { key });
    const actual = await path.read({ scenario, expected });
    if (!(path.matches ?? isSameJson)(expected, actual))
      problems.push(t("SelfCheck.Failure.unmet", { key, expected: show(expected), actual: show(actual) }));
  }
  if (problems.length > 0) throw new CaseFailure(problems.join("\n"));
}

function ofOutcome(path?: Path<Subject & Outcome>, outcome?: Outcome): Path<Subject> | undefined {
  return path && outcome && { ...path, read: (subject) => path.read({ ...subject, ...outcome }) };
}
