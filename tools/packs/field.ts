import { readFile } from "node:fs/promises";
import { parse } from "yaml";

/** A fault in the sources, as opposed to a bug in the builder. Its message names the file and the cause. */
export class PackError extends Error {
  override name = "PackError";

  constructor(file: string, cause: string) {
    super(`${file}: ${cause}`);
  }
}

/** An unchecked value that knows where it was read, so that every complaint about it can say so. */
export class Field {
  constructor(
    readonly value: unknown,
    readonly file: string,
    readonly path = "",
  ) {}

  /** Reads a YAML file, or a JSON one, since JSON is YAML. */
  static async read(file: string): Promise<Field> {
    try {
      return new Field(parse(await readFile(file, "utf8")), file);
    } catch (error) {
      throw new PackError(file, `cannot be read: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  fail(cause: string): never {
    throw new PackError(this.file, this.path ? `${this.path}: ${cause}` : cause);
  }

  get(key: string): Field {
    return new Field(this.record()[key], this.file, this.path ? `${this.path}.${key}` : key);
  }

  /** Insists on a mapping with all the required keys and no others but the optional ones. */
  keys(required: readonly string[], optional: readonly string[] = []): this {
    const found = Object.keys(this.record());
    const unknown = found.find((key) => !required.includes(key) && !optional.includes(key));
    if (unknown !== undefined) this.fail(`unknown key "${unknown}"`);
    const missing = required.find((key) => !found.includes(key));
    if (missing !== undefined) this.fail(`missing key "${missing}"`);
    return this;
  }

  record(): Record<string, unknown> {
    const { value } = this;
    if (typeof value !== "object" || value === null || Array.isArray(value)) this.fail("must be a mapping");
    return value as Record<string, unknown>;
  }

  /** An absent list is an empty one. */
  list(): Field[] {
    if (!this.present) return [];
    if (!Array.isArray(this.value)) this.fail("must be a list");
    return this.value.map((value, index) => new Field(value, this.file, `${this.path}[${index}]`));
  }

  text(): string {
    if (typeof this.value !== "string" || !this.value.trim()) this.fail("must be text, and not empty");
    return this.value.trim();
  }

  integer(): number {
    if (typeof this.value !== "number" || !Number.isInteger(this.value)) this.fail("must be a whole number");
    return this.value;
  }

  /** An absent flag is off. */
  flag(): boolean {
    if (this.present && typeof this.value !== "boolean") this.fail("must be true or false");
    return this.value === true;
  }

  matching(pattern: RegExp, expected: string): string {
    const { value } = this;
    if (typeof value !== "string" || !pattern.test(value)) this.fail(`${JSON.stringify(value)} must be ${expected}`);
    return value;
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    const choice = choices.find((candidate) => candidate === this.value);
    return choice ?? this.fail(`${JSON.stringify(this.value)} must be one of: ${choices.join(", ")}`);
  }
}
