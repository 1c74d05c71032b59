import type { Field } from "./field.ts";
import { readId, readIdentifier } from "./names.ts";
import { readText, type Text } from "./text.ts";

export interface Page {
  field: Field;
  id: string;
  name: Text;
  /** In the markup of markup.ts. */
  text: Text;
}

export interface Journal {
  field: Field;
  id: string;
  identifier: string;
  name: Text;
  /** A GM screen has one page, in small type and in columns. */
  screen: boolean;
  pages: Page[];
}

export function readJournal(field: Field): Journal {
  field.keys(["id", "identifier", "name", "pages"], ["screen"]);
  const pages = field.get("pages").list().map(readPage);
  const screen = field.get("screen").flag();
  if (screen ? pages.length !== 1 : !pages.length)
    field.get("pages").fail(screen ? "a screen has one page" : "must not be empty");
  const identifier = readIdentifier(field.get("identifier"));
  return { field, id: readId(field.get("id")), identifier, name: readText(field.get("name")), screen, pages };
}

function readPage(field: Field): Page {
  field.keys(["id", "name", "text"]);
  return { field, id: readId(field.get("id")), name: readText(field.get("name")), text: readText(field.get("text")) };
}
