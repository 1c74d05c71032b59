// A post with no format yet. No block holds markup: each format escapes all of its text.
import type { Text } from "../../rules/core/text";

export type Block<Words = Text> =
  | { kind: "heading"; text: Words; level: 1 | 2 }
  | { kind: "paragraph"; text: Words }
  | { kind: "list"; items: Words[] }
  /** Its title is a word or two of our own, and never a name. */
  | { kind: "spoiler"; title: Words; items: Words[] }
  /** Keeps its spaces, and is never split. */
  | { kind: "fixed"; items: Words[] };

export const heading = (text: Text, level: 1 | 2 = 2): Block => ({ kind: "heading", text, level });
export const paragraph = (text: Text): Block => ({ kind: "paragraph", text });
export const list = (items: Text[]): Block => ({ kind: "list", items });
export const spoiler = (title: Text, items: Text[]): Block => ({ kind: "spoiler", title, items });
export const fixed = (lines: Text[]): Block => ({ kind: "fixed", items: lines });

/** The blocks in words, without those that are empty. */
export function translated(blocks: Block[], translate: (text: Text) => string): Block<string>[] {
  return blocks.flatMap((block): Block<string>[] => {
    if ("text" in block) {
      const text = translate(block.text);
      return text.trim() ? [{ ...block, text }] : [];
    }
    const items = block.items.map(translate).filter((item) => block.kind === "fixed" || item.trim());
    if (!items.length) return [];
    return [block.kind === "spoiler" ? { ...block, title: translate(block.title), items } : { ...block, items }];
  });
}
