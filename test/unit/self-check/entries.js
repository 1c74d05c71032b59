// The entries of docs/dev/foundry-api.md.
import { readFileSync } from "node:fs";

export const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

const idsAfter = (label, text) => new RegExp(`${label}: ([^.]+)\\.`).exec(text)?.[1].match(/(?<=`)[\w-]+(?=`)/g) ?? [];

/** `members` are the words between backticks, but for paths of files, parameters and the ids at the entry's end. */
export const ENTRIES = read("docs/dev/foundry-api.md")
  .split(/^- /m)
  .slice(1)
  .map((entry) => entry.split("\n\n")[0].replace(/\s+/g, " ").trim())
  .map((text) => {
    const quoted = text.split(/(?:Probe|By hand):/)[0].match(/`[^`]+`/g) ?? [];
    const members = quoted
      .filter((code) => !code.startsWith("`src/"))
      .flatMap((code) => code.replace(/\([\w, ]*\)|\b(true|false)\b/g, " ").match(/\w+/g) ?? []);
    return { text, members: [...new Set(members)], probes: idsAfter("Probe", text), byHand: idsAfter("By hand", text) };
  });

/** The ids of the `probes`, or of the steps `byHand`, that the entries name. */
export const namedInDocs = (kind) => [...new Set(ENTRIES.flatMap((entry) => entry[kind]))].sort();
