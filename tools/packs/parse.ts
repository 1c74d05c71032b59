// Reads a source file and checks it against a zod schema, with errors in a pack author's terms.
import { readFile } from "node:fs/promises";
import { parse as parseYaml } from "yaml";
import type { z } from "zod";
import { messageOf } from "../lib/errors.js";
import { type Location, PackError } from "./location.ts";
import { LANGUAGES } from "./text.ts";

const TYPE_NAMES: Record<string, string> = {
  object: "a mapping",
  record: "a mapping",
  array: "a list",
  boolean: "true or false",
};

/** Reads a YAML file, or a JSON one, since JSON is YAML. */
export async function readYaml(location: Location): Promise<unknown> {
  try {
    return parseYaml(await readFile(location.file, "utf8"));
  } catch (error) {
    return location.fail(`cannot be read: ${messageOf(error)}`);
  }
}

/** Returns the schema's output for `value`, or throws a PackError with a line for each mistake. */
export function parse<Output>(schema: z.ZodType<Output>, value: unknown, location: Location): Output {
  const result = schema.safeParse(value, { reportInput: true, error: defaultMessage });
  if (result.success) return result.data;
  throw new PackError(result.error.issues.flatMap((issue) => linesFor(issue, location)).join("\n"));
}

/** The message of an issue whose schema has none of its own. */
function defaultMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code === "invalid_value")
    return `${JSON.stringify(issue.input)} must be one of: ${issue.values.join(", ")}`;
  return undefined;
}

function linesFor(issue: z.core.$ZodIssue, location: Location): string[] {
  const [own, parent] = [location.at(...issue.path), location.at(...issue.path.slice(0, -1))];
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => own.describe(`unknown key "${key}"`));
  if (issue.code === "invalid_key") return issue.issues.map(({ message }) => parent.describe(message));
  const key = issue.path.at(-1);
  if (issue.input !== undefined || typeof key !== "string") return [own.describe(issue.message)];
  return [parent.describe(`missing ${LANGUAGES.some((language) => language === key) ? "language" : "key"} "${key}"`)];
}
