import type { Migration } from "./migration";

/** The first leads from format 1 to format 2. Add to the end, and never remove one. */
export const MIGRATIONS: readonly Migration[] = [];
