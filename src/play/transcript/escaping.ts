// Keeps text from becoming markup where it is pasted. BBCode has no escape that all forums know, and links, mentions and
// emoji are found after Markdown's escapes are gone. So those are broken by a joiner, which can't be seen.

const JOINER = "\u2060";

/** The places at which a joiner breaks a link, an address, a mention, a channel, an emoji or a smiley. */
const IN_LINKS = new RegExp(
  [
    /(?<=[@:])(?=\S)|(?=@)/u,
    // "Ork #2" is how namesakes are told apart.
    /(?<=#)(?!\d+(?![\p{L}\p{N}_-]))(?=[^\s#.])/u,
    /(?<=[^\s.])(?=\.\p{L})|(?<=\S\.)(?=\p{L})|(?<=www)(?=\.)|(?<=\d\.\d+\.)(?=\d)/u,
    /(?<=\/)(?=\/)|(?<=\b[ur]\/)(?=\w)/u,
    /(?<=;)(?=-?\))/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "giu",
);

/** The same for a tag, an entity, a link's brackets, spoiler bars, a struck word and a fence. */
const IN_MARKUP = /(?<=[[<])|(?<=&)(?=\S)|(?<=\])(?=[([])|(?<=\|)(?=\|)|(?<=~)(?=~)|(?<=>)(?=!)/g;

/** No joiner stops emphasis or code, so their marks give way to ones that look like them. */
const LOOKALIKES: Record<string, string> = { "*": "∗", "`": "ˋ", _: "ˍ" };
const MARKS = /[*`]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** What makes a line a heading, a quote, a list, a rule or a command. */
const LINE_START = /^(?=[#>+=/-]|\d+[.)](?:\s|$))/;

/** Line breaks, control characters, and those that turn the text around. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const oneLine = (text: string): string => text.replace(CONTROLS, " ").replace(/\s+/g, " ").trim();

/** A line of a fixed-width block, in any format. It keeps its spaces and its width. */
export const inertRow = (text: string): string =>
  text
    .replace(CONTROLS, " ")
    .trimEnd()
    .replace(MARKS, (mark) => LOOKALIKES[mark] ?? mark)
    .replace(IN_LINKS, JOINER)
    .replace(IN_MARKUP, JOINER);

/** A line of plain text, which may be pasted where any markup is read. */
export const inert = (text: string): string => inertRow(oneLine(text)).replace(LINE_START, JOINER);

/** Forums draw a face for "8)" too. */
export const escapeBBCode = (text: string): string => inert(text).replace(/(?<=(?:^|\s)[8B])(?=-?\))/g, JOINER);

export const escapeMarkdown = (text: string): string =>
  oneLine(text)
    .replace(IN_LINKS, JOINER)
    .replace(IN_MARKUP, JOINER)
    .replace(LINE_START, JOINER)
    .replace(/[\\`*_~|[\]<>^$]|#$/g, "\\$&");
