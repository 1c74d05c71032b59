// `npm run bench`: measures the built system against its goals. See docs/dev/performance.md.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import * as prettier from "prettier";
import { runCommand, UserError } from "../tools/lib/errors.js";
import { ROOT } from "../tools/lib/project.js";
import { findCommit, RELEASED } from "./baseline.js";
import { MEASURES } from "./measures.js";
import { closeBrowser, openBrowser } from "./table.js";

const PAGE = path.join(ROOT, "docs", "dev", "performance.md");
const FIGURES = /(<!-- bench -->)[^]*(<!-- \/bench -->)/;

const verdictOf = ({ goal, met }) => (goal === undefined ? "" : met ? "yes" : "**no**");

async function writePage(rows) {
  const cpus = os.cpus();
  const hardware = `${os.availableParallelism()} cores of ${cpus[0]?.model.trim()}, ${Math.round(os.totalmem() / 2 ** 30)} GB`;
  const software = `${os.type()}, Chromium ${(await openBrowser()).version().split(".")[0]}`;
  const [, load] = os.loadavg();
  const crowded =
    load > 2 * os.availableParallelism() ? ` The machine was busy (load ${Math.round(load)}), so times are high.` : "";
  const lines = [
    `Measured on ${hardware}, ${software}.${crowded}\n`,
    "| What | Goal | Measured | Met |\n| - | - | - | - |",
    ...rows.map((row) => `| ${row.what} | ${row.goal ?? ""} | ${row.measured} | ${verdictOf(row)} |`),
  ];
  const text = fs
    .readFileSync(PAGE, "utf8")
    .replace(FIGURES, (_, from, to) => `${from}\n\n${lines.join("\n")}\n\n${to}`);
  fs.writeFileSync(PAGE, await prettier.format(text, { ...(await prettier.resolveConfig(PAGE)), filepath: PAGE }));
}

const OPTIONS = {
  write: { type: "boolean" },
  against: { type: "string", default: RELEASED },
  rounds: { type: "string", default: "100" },
};

function readArguments() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const known = Object.keys(MEASURES);
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new UserError(`There is no measure "${unknown}". Choose from: ${known.join(", ")}.`);
  if (values.write && positionals.length) throw new UserError("--write records every measure, so name none.");
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new UserError("--rounds takes a whole number, 1 or more.");
  const names = positionals.length ? positionals : known;
  // Looked up now, so that a missing commit stops the run before it has taken minutes.
  const hash = names.includes("clicks") ? findCommit(values.against) : "";
  const baseline = { hash, name: hash.slice(0, RELEASED.length), isReleased: hash.startsWith(RELEASED) };
  return { names, write: values.write, settings: { baseline, rounds: Number(values.rounds) } };
}

await runCommand(async () => {
  const { names, write, settings } = readArguments();
  try {
    const rows = [];
    for (const name of names) {
      for (const row of await MEASURES[name](settings)) {
        rows.push(row);
        console.log(`${row.what}: ${row.measured}${row.goal ? `; goal ${row.goal}${row.met ? "" : ", MISSED"}` : ""}`);
      }
    }
    if (write) await writePage(rows);
  } finally {
    await closeBrowser();
  }
});
