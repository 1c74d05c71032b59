import { createRequire } from "node:module";
import type { Field } from "./field.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
}

// Required, not imported, so that neither the compiler nor the test runner has to digest 6 MB of JSON.
const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;

/** Looks up a game-icons name. Returns SVG markup, drawn in `currentColor` on a square of 512. */
export function readGlyph(field: Field): string {
  const name = field.text();
  return icons[name]?.body ?? field.fail(`unknown icon "${name}"`);
}
