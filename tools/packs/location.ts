import { z } from "zod";

/** A mistake in the sources, as opposed to a bug in the builder. Its message names the file and the cause. */
export class PackError extends Error {
  override name = "PackError";
}

/** Where a value was read: a file, and a path of keys inside it. */
export class Location {
  constructor(
    readonly file: string,
    readonly path: readonly PropertyKey[] = [],
  ) {}

  at(...keys: PropertyKey[]): Location {
    return new Location(this.file, [...this.path, ...keys]);
  }

  /** For example `packs/classes/winx.yml: system.grants[1]: unknown identifier "sword"`. */
  describe(cause: string): string {
    return [this.file, z.core.toDotPath(this.path), cause].filter(Boolean).join(": ");
  }

  fail(cause: string): never {
    throw new PackError(this.describe(cause));
  }
}
