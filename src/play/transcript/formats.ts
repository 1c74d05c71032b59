import type { Block } from "./blocks";
import { escapeBBCode, escapeMarkdown, inert, inertRow } from "./escaping";

export const FORMATS = ["bbcode", "markdown", "text"] as const;

export type Format = (typeof FORMATS)[number];

/** Each function gets text that is escaped already, and gives the block's lines. */
interface Markup {
  escape: (text: string) => string;
  heading: (text: string, level: 1 | 2) => string[];
  list: (items: string[]) => string[];
  spoiler: (title: string, items: string[]) => string[];
  fixed: (rows: string[]) => string[];
}

const MARKUP: Record<Format, Markup> = {
  bbcode: {
    escape: escapeBBCode,
    heading: (text, level) => [level === 1 ? `[b][u]${text}[/u][/b]` : `[b]${text}[/b]`],
    list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"],
    spoiler: (title, items) => [`[spoiler=${title.replace(/[^\p{L}\p{N} ]/gu, "")}]`, ...items, "[/spoiler]"],
    fixed: (rows) => ["[code]", ...rows, "[/code]"],
  },
  markdown: {
    escape: escapeMarkdown,
    heading: (text, level) => [`${level === 1 ? "##" : "###"} ${text}`],
    list: (items) => items.map((item) => `- ${item}`),
    // Markdown has no spoiler of its own. The bars are Discord's, and elsewhere leave a list that can still be read.
    spoiler: (title, items) => [`**${title}**`, ...items.map((item) => `- ||${item}||`)],
    fixed: (rows) => ["```", ...rows, "```"],
  },
  text: {
    escape: inert,
    heading: (text, level) => [level === 1 ? `═══ ${text} ═══` : `── ${text} ──`],
    list: (items) => items.map((item) => `• ${item}`),
    spoiler: (title, items) => [`${title}:`, ...items.map((item) => `  ${item}`)],
    fixed: (rows) => rows,
  },
};

function linesOf(block: Block<string>, markup: Markup): string[] {
  const { escape } = markup;
  switch (block.kind) {
    case "heading":
      return markup.heading(escape(block.text), block.level);
    case "paragraph":
      return [escape(block.text)];
    case "list":
      return markup.list(block.items.map(escape));
    case "spoiler":
      return markup.spoiler(escape(block.title), block.items.map(escape));
    case "fixed":
      return markup.fixed(block.items.map(inertRow));
  }
}

export const BETWEEN_BLOCKS = "\n\n";

export const formatted = (blocks: Block<string>[], format: Format): string =>
  blocks.map((block) => linesOf(block, MARKUP[format]).join("\n")).join(BETWEEN_BLOCKS);
