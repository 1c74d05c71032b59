import { z } from "zod";
import type { Location } from "./location.ts";
import { parse } from "./parse.ts";
import { bilingual, documentId, flag, identifier } from "./schemas.ts";

/** `text` is in the markup of markup.ts. */
const page = z.strictObject({ id: documentId, name: bilingual, text: bilingual });

const journal = z.strictObject({
  id: documentId,
  identifier,
  name: bilingual,
  /** A GM screen has one page, in small type and in columns. */
  screen: flag,
  pages: z.array(page).min(1, "must not be empty"),
});

export type Journal = ReturnType<typeof readJournal>;

export function readJournal(value: unknown, location: Location) {
  const { pages, ...rest } = parse(journal, value, location);
  if (rest.screen && pages.length > 1) location.at("pages").fail("a screen has one page");
  return { ...rest, location, pages: pages.map((each, index) => ({ ...each, location: location.at("pages", index) })) };
}
