// Every ability and power in the compendia needs a case for its effect and, if it leaves one that lasts, for its end.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { ROOT } from "../../../tools/lib/project.js";
import { allCaseFiles, loadCases } from "../../cases/load.js";

// The steps and specials that leave nothing behind. A new kind is assumed to last until it is listed here.
const INSTANT_STEPS = ["heal", "damage", "restore", "end"];
const INSTANT_SPECIALS = ["repair", "ram", "summon-token", "sense-presence", "wither"];

function entriesOf(pack) {
  const folder = path.join(ROOT, "packs", pack);
  return fs.readdirSync(folder).map((file) => parse(fs.readFileSync(path.join(folder, file), "utf8")));
}

const isPassive = ({ type, system }) => type === "ability" && !system.use?.cost;

function lasts({ system: { use = {}, steps = [] } }) {
  if (use.special && !INSTANT_SPECIALS.includes(use.special)) return true;
  return steps.some(({ kind, until }) => until !== "always" && !INSTANT_STEPS.includes(kind));
}

function exercises({ name, steps = [] }, entry) {
  if (isPassive(entry)) return name.startsWith(`${entry.identifier} `);
  const played = steps.filter((step) => !step.refused && !step.expect?.refused);
  return played.some((step) => [step.do, step.power, ...(step.riders ?? [])].includes(entry.identifier));
}

const showsEnd = (data, entry) => data.name.startsWith(`${entry.identifier} ends`) && exercises(data, entry);

const entries = ["abilities", "powers"].flatMap(entriesOf);
const cases = allCaseFiles()
  .flatMap(loadCases)
  .map(({ data }) => data);

const lacking = (wanted, covers) =>
  wanted.filter((entry) => !cases.some((data) => covers(data, entry))).map(({ identifier }) => identifier);

it("has a case for each ability and power", () => {
  expect(entries.length).toBeGreaterThanOrEqual(44);
  expect(lacking(entries, exercises)).toEqual([]);
});

it('has a case named "<identifier> ends ..." for each that leaves something lasting', () => {
  expect(lacking(entries.filter(lasts), showsEnd)).toEqual([]);
});

it("gives each case a name of its own", () => {
  const names = cases.map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

describe("the check itself", () => {
  const hex = { identifier: "hex", type: "power", system: { steps: [{ kind: "bonus" }] } };
  const cast = { do: "cast", power: "hex" };

  it("counts neither a refused step nor a name alone", () => {
    const steps = [
      { ...cast, refused: true },
      { ...cast, expect: { refused: "outOfRange" } },
    ];
    expect(showsEnd({ name: "hex ends", steps }, hex)).toBe(false);
    expect(showsEnd({ name: "hex works", steps: [cast] }, hex)).toBe(false);
    expect(showsEnd({ name: "hex ends", steps: [cast] }, hex)).toBe(true);
  });

  it("takes a step to last unless it is instant or always on", () => {
    const withStep = (step) => lasts({ system: { steps: [step] } });
    expect([{ kind: "bonus" }, { kind: "heal" }, { kind: "bonus", until: "always" }].map(withStep)).toEqual([
      true,
      false,
      false,
    ]);
  });
});
