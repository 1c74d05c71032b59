// The markup of a journal page; docs/dev/compendia.md describes it.
import type { Location } from "./location.ts";
import { escapeHtml } from "./text.ts";

/** The tables, phrases and links that a page can include. An unknown table or link gives undefined. */
export interface Sources {
  table(name: string): string[][] | undefined;
  phrase(key: string): string;
  link(identifier: string, label?: string): string | undefined;
}

const LIST_MARK = /^(?:-|\d+\.) /;
/** What the source text doesn't say: a ruling of ours (R), or a rule recovered from the base game's play aids (B). */
const ORIGINS = { R: { sign: "†", name: "ruling" }, B: { sign: "‡", name: "recovered" } };
const ORIGIN_MARK = /\(\(([RB]) ([a-z-]+): (.+?)\)\)(?!\))/g;
type Origin = keyof typeof ORIGINS;

const cellsOf = (row: string): string[] => row.split("|").map((cell) => cell.trim());

class PageWriter {
  private readonly origins = new Set<Origin>();

  constructor(
    private readonly location: Location,
    private readonly sources: Sources,
  ) {}

  inline(text: string): string {
    const linked = text.replace(/\s*\n\s*/g, " ").replace(/\{\{(.*?)\}\}/g, (_, inner: string) => {
      if (inner.startsWith("=")) return this.sources.phrase(inner.slice(1));
      const [identifier = "", label] = cellsOf(inner);
      return this.sources.link(identifier, label) ?? this.location.fail(`unknown identifier "${identifier}"`);
    });
    return escapeHtml(linked)
      .replace(ORIGIN_MARK, (_, origin: Origin, id: string, words: string) => this.marked(origin, id, words))
      .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
      .replace(/`(.+?)`/g, (_, code: string) => `<code>${code}</code>`);
  }

  marked(origin: Origin, id: string, html: string): string {
    const { sign, name } = ORIGINS[origin];
    const hint = escapeHtml(this.sources.phrase(`Origin.${name}`));
    this.origins.add(origin);
    return `<span class="jh-${name}" data-rule="${id}" title="${hint}">${html}<sup>${sign}</sup></span>`;
  }

  /** The legend of the signs († and ‡) that the page has used. */
  legend(): string {
    const used = (["R", "B"] as const).filter((origin) => this.origins.has(origin)).map((origin) => ORIGINS[origin]);
    const keys = used.map(({ sign, name }) => `${sign} ${escapeHtml(this.sources.phrase(`Origin.${name}`))}`);
    return keys.length ? `<p class="jh-legend">${keys.join(" ")}</p>` : "";
  }

  table(head: string[], rows: string[][]): string {
    const short = rows.find((row) => row.length < head.length);
    if (short) this.location.fail(`the row "${short.join(" | ")}" has fewer than ${head.length} cells`);
    const line = (tag: string, row: string[]): string =>
      `<tr>${head.map((_, column) => `<${tag}>${this.inline(row[column] ?? "")}</${tag}>`).join("")}</tr>`;
    return `<table><thead>${line("th", head)}</thead><tbody>${rows.map((row) => line("td", row)).join("")}</tbody></table>`;
  }

  block(text: string): string {
    const [, name, head = ""] = /^\{\{([\w-]+): (.*)\}\}$/s.exec(text) ?? [];
    if (name)
      return this.table(cellsOf(head), this.sources.table(name) ?? this.location.fail(`unknown table "${name}"`));
    if (text.startsWith("## ")) return `<h2>${this.inline(text.slice(3))}</h2>`;
    if (text.startsWith("| ")) {
      const [first = [], ...rows] = text.split("\n").map((row) => cellsOf(row.slice(1)));
      return this.table(first, rows);
    }
    if (!LIST_MARK.test(text)) return `<p>${this.inline(text)}</p>`;
    const tag = text.startsWith("-") ? "ul" : "ol";
    const items = text.split(/\n(?! )/).map((item) => `<li>${this.inline(item.replace(LIST_MARK, ""))}</li>`);
    return `<${tag}>${items.join("")}</${tag}>`;
  }
}

/** The page's HTML, in parts: each heading starts one. */
export function sectionsOf(markup: string, location: Location, sources: Sources): string[] {
  const writer = new PageWriter(location, sources);
  const sections = markup.split(/\n\s*\n(?=## )/).map((section) =>
    section
      .split(/\n\s*\n/)
      .map((block) => writer.block(block))
      .join(""),
  );
  return sections.map((html, index) => (index === sections.length - 1 ? html + writer.legend() : html));
}
