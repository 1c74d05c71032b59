// Hostile names, and real parsers to say what a forum would make of a post.
import { parse } from "@bbob/parser";
import fc from "fast-check";
import MarkdownIt from "markdown-it";

export const SEED = Number(process.env.PROPERTY_SEED ?? 1);

export const TRAPS = [
  ...["[b]", "[/b]", "[url=http://a.example]", "[/url]", "[/spoiler]", "[/code]", "[*]", "[/list]", "[IMG]", "[", "]"],
  ...[
    "**",
    "*",
    "_",
    "__",
    "~~",
    "`",
    "```",
    "~~~",
    "||",
    "|",
    "\\",
    "# ",
    "> ",
    "- ",
    "+ ",
    "1. ",
    "2) ",
    "---",
    "===",
  ],
  ...["[a](b)", "![a](b)", "[a]: b", "[^1]", "(", ")", ">!", "!<", "$", "^", " #", "    "],
  ...["<b>", "</p>", "<img src=x>", "<!--", "<@123>", "<#123>", "<http://a.example>", "&lt;", "&#60;", "&"],
  ...["http://a.example", "https://", "//a.com", "www.a.com", "a.com", "сайт.рф", "10.0.0.1", "a@b.com", "mailto:a"],
  ...["@everyone", "@аня", "@", "#general", "#2", ":smile:", ":)", ";)", " 8)", "r/rpg", ":", ".", "com", "/"],
  ...["\n", "\r\n", "\n\n", "\u2028", "\u202e", "\t", "\0", " ", "Ork", "Орк", "7", "😀"],
];

export const hostileText = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...TRAPS) }, fc.string({ maxLength: 3 })), {
    minLength: 1,
    maxLength: 8,
  })
  .map((pieces) => pieces.join(""))
  .filter((text) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(text));

const markdown = new MarkdownIt({ html: true, linkify: true });
markdown.linkify.set({ fuzzyLink: true, fuzzyEmail: true, fuzzyIP: true });

const tokensOf = (text) => markdown.parse(text, {}).flatMap((token) => token.children ?? token);

/** All that a Markdown parser finds besides plain words. */
export const markdownIn = (text) =>
  tokensOf(text)
    .map(({ type }) => type)
    .filter((type) => type !== "text");

export const wordsInMarkdown = (text) =>
  tokensOf(text)
    .map(({ content }) => content)
    .join("");

const TAGS = ["b", "u", "url", "img", "spoiler", "code", "list", "*", "a"];

/** The BBCode tags, as a tree. */
export function tagsIn(text) {
  const treeOf = (nodes) => (nodes ?? []).flatMap((node) => (node.tag ? [[node.tag, ...treeOf(node.content)]] : []));
  return treeOf(parse(text, { onlyAllowTags: TAGS, caseFreeTags: true }));
}

/** What chats and forums find with a pattern, whatever the format. */
export const LIVE = /@[\p{L}\p{N}&!]|#\p{L}|:[\w+-]+:|[:;]-?\)|<[a-z/!@#]|&#?\w+;|\w:\/\/|www\.|\[\/?[a-z*]+[\]= ]/iu;

/** The text as the eye takes it. */
export const asRead = (text) =>
  text
    .replace(/\u2060/g, "")
    .replace(/[∗ˋˍ]/g, (mark) => ({ "∗": "*", ˋ: "`", ˍ: "_" })[mark])
    .replace(/[\s\p{Cc}\u202e]/gu, "");
