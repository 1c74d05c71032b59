export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Text = Record<Language, string>;

export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Turns plain text into paragraphs. A blank line ends a paragraph; any other line break is a space. */
export function toHtml(text: string): string {
  return escapeHtml(text)
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${paragraph.replace(/\s*\n\s*/g, " ").trim()}</p>`)
    .join("");
}
