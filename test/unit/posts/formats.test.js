import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixed, heading, list, paragraph, spoiler } from "../../../src/play/transcript/blocks";
import { FORMATS, formatted } from "../../../src/play/transcript/formats";
import { PART_LENGTHS, split, TooLong } from "../../../src/play/transcript/splitting";
import { inFull } from "../../tiers.js";
import { asRead, hostileText, LIVE, markdownIn, SEED, tagsIn, wordsInMarkdown } from "./markup.js";

const check = (property, runs) => fc.assert(property, { seed: SEED, numRuns: inFull(runs * 10, { quick: runs }) });

/** Those names at the start, in the middle and at the end of every kind of block. */
const postWith = (a, b) => [
  heading(a, 1),
  heading(`${b} ${a}`),
  paragraph(a),
  paragraph(`${a} fires at ${b}, and ${a}${b}`),
  list([a, `${b}: ${a}`]),
  spoiler("Dice", [a, `${a} · ${b}`]),
  fixed([a, `A ${b}`, b]),
];
const forNames = (assert) => check(fc.property(hostileText, hostileText, assert), 1000);
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test("each format has its own markup for each block", () => {
  const post = [heading("Round 1", 1), paragraph("Ork #2 hits."), list(["a"]), spoiler("Dice", ["b"]), fixed(["A  ."])];
  expect(FORMATS.map((format) => formatted(post, format).split("\n\n"))).toEqual([
    [
      "[b][u]Round 1[/u][/b]",
      "Ork #2 hits.",
      "[list]\n[*]a\n[/list]",
      "[spoiler=Dice]\nb\n[/spoiler]",
      "[code]\nA  .\n[/code]",
    ],
    ["## Round 1", "Ork #2 hits.", "- a", "**Dice**\n- ||b||", "```\nA  .\n```"],
    ["═══ Round 1 ═══", "Ork #2 hits.", "• a", "Dice:\n  b", "A  ."],
  ]);
});

describe("names stay text", () => {
  test("the parsers do find markup in names that are left as they are", () => {
    for (const name of ["*a*", "a.com", "a@b.com", "<b>", "10.0.0.1"])
      expect(markdownIn(name), name).toHaveLength(name === "<b>" ? 1 : 4);
    expect(tagsIn("[B]a[/b]")).toHaveLength(1);
  });

  test("a Markdown parser finds the same structure whatever the names, and reads each name whole", () => {
    const plain = formatted(postWith("a", "b"), "markdown");
    forNames((a, b) => {
      const text = formatted(postWith(a, b), "markdown");
      expect(markdownIn(text)).toEqual(markdownIn(plain));
      expect(asRead(wordsInMarkdown(formatted([paragraph(a)], "markdown")))).toBe(asRead(a));
      // A parser takes away the escapes, and the site then looks for mentions and spoiler bars in what is left.
      expect(wordsInMarkdown(formatted(postWith(a, b).slice(3, 4), "markdown"))).not.toMatch(LIVE);
      expect([count(text.replace(/\\./g, "x"), /\|\|/g), count(text, /```/g)]).toEqual([4, 2]);
    });
  });

  test("a BBCode parser finds the same tags whatever the names", () => {
    const plain = tagsIn(formatted(postWith("a", "b"), "bbcode"));
    expect(plain.map(([tag]) => tag)).toEqual(["b", "b", "list", "spoiler", "code"]);
    forNames((a, b) => {
      const text = formatted(postWith(a, b), "bbcode");
      expect(text.replace(/\[\/?(b|u|list|\*|spoiler(=Dice)?|code)\]/g, " ")).not.toMatch(LIVE);
      expect(count(text, /\[(?!\u2060)/g)).toBe(14);
      expect(tagsIn(formatted([paragraph(`${a} ${b}`)], "bbcode"))).toEqual([]);
    });
  });

  test("plain text and BBCode come to no harm where Markdown is read", () => {
    forNames((a, b) => {
      for (const format of ["text", "bbcode"]) {
        const text = formatted([paragraph(`${a} hits ${b}`)], format);
        expect(markdownIn(text)).toEqual(["paragraph_open", "paragraph_close"]);
        expect(asRead(text)).toBe(asRead(`${a} hits ${b}`));
      }
      const whole = formatted(postWith(a, b), "text");
      expect(whole).not.toMatch(LIVE);
      expect(whole).not.toMatch(/\|\||`|\*|~~/);
      expect(tagsIn(whole)).toEqual([]);
    });
  });
});

describe("splitting", () => {
  const words = fc
    .array(fc.oneof(hostileText, fc.constantFrom("Anna hits.", "x".repeat(150))), { minLength: 1, maxLength: 12 })
    .map((each) => each.join(" "));
  const items = fc.array(words, { minLength: 1, maxLength: 6 });
  const MAP = ["A . .", ". . B", ". C ."];
  const block = fc.oneof(
    words.map((text) => heading(text)),
    words.map(paragraph),
    items.map(list),
    items.map((each) => spoiler("Ξ", each)),
    fc.constant(fixed(MAP)),
  );
  const posts = fc.array(block, { minLength: 1, maxLength: 12 });
  const lengths = fc.integer({ min: PART_LENGTHS.min, max: 700 });
  const OWN_MARKUP = /\[\/?(b|list|\*|spoiler(=Ξ)?|code)\]|^\(\d+\/\d+\)$/gm;
  const lettersOf = (text) => text.replace(OWN_MARKUP, "").replace(/[^\p{L}\p{N}😀]|[Ξˋˍ]/gu, "");

  test.each(FORMATS)("%s: parts are numbered, within the length and whole, and lose nothing", (format) => {
    const property = fc.property(posts, lengths, (post, length) => {
      const [whole, parts] = [formatted(post, format), split(post, format, length)];
      if (whole.length <= length) return void expect(parts).toEqual([whole]);
      expect(parts.map(lettersOf).join("")).toBe(lettersOf(whole));
      expect(parts.reduce((n, part) => n + part.split(MAP.join("\n")).length - 1, 0)).toBe(
        post.filter(({ kind }) => kind === "fixed").length,
      );
      for (const [n, part] of parts.entries()) {
        expect([part.length <= length, part.isWellFormed(), part.split("\n")[0]]).toEqual([
          true,
          true,
          `(${n + 1}/${parts.length})`,
        ]);
        expect(count(part, /\[(b|list|spoiler|code)\b/g)).toBe(count(part, /\[\/(b|list|spoiler|code)\]/g));
        expect(count(part, /```/g) % 2).toBe(0);
        expect(part.replace(OWN_MARKUP, " ")).not.toMatch(LIVE);
      }
    });
    check(property, 100);
  });

  test("a heading goes with what it heads, and a paragraph is cut between sentences", () => {
    const sentence = `${"word ".repeat(17)}end.`;
    const post = [paragraph(sentence + sentence), heading("Next"), paragraph([sentence, sentence, sentence].join(" "))];
    expect(split(post, "markdown", 200).slice(1)).toEqual([
      `(2/3)\n\n### Next\n\n${sentence} ${sentence}`,
      `(3/3)\n\n${sentence}`,
    ]);
  });

  test("a map that fits no part is refused with a length that will do", () => {
    const post = [paragraph("Anna hits. ".repeat(30)), fixed(Array(10).fill(". ".repeat(15)))];
    expect(() => split(post, "bbcode", 200)).toThrow(new TooLong(325));
    expect(split(post, "bbcode", 325).at(-1)).toContain(formatted(post.slice(1), "bbcode"));
  });
});
