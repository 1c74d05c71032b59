import type { Field } from "./field.ts";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Text = Record<Language, string>;

/** Reads a text in every language. `otherKeys` are further keys that the same mapping must have. */
export function readText(field: Field, otherKeys: readonly string[] = []): Text {
  const missing = LANGUAGES.find((language) => !field.get(language).present);
  if (missing) field.fail(`missing language "${missing}"`);
  field.keys([...LANGUAGES, ...otherKeys]);
  return { en: field.get("en").text(), ru: field.get("ru").text() };
}

export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Turns plain text into paragraphs. A blank line ends a paragraph; any other line break is a space. */
export function toHtml(text: string): string {
  return escapeHtml(text)
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${paragraph.replace(/\s*\n\s*/g, " ").trim()}</p>`)
    .join("");
}
