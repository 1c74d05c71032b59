import { createRequire } from "node:module";
import { text } from "./schemas.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
}

// Required, not imported, so that neither the compiler nor the test runner has to digest 6 MB of JSON.
const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;

/** The schema of a game-icons name. Its output is SVG markup, drawn in `currentColor` on a square of 512. */
export const glyph = text.transform((name, { issues }) => {
  const markup = icons[name]?.body;
  if (markup === undefined) issues.push({ code: "custom", input: name, message: `unknown icon "${name}"` });
  return markup ?? "";
});
