import path from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { ScriptedDice } from "../../../src/apps/self-check/cases/dice.ts";
import { checkCase } from "../../cases/format.js";
import { loadCases } from "../../cases/load.js";
import { t } from "../../cases/phrases.js";
import { tempFolder } from "./folders.js";

describe("the format", () => {
  const sound = { name: "a case", cast: { w: { class: "winx" } }, expect: { "w.wounds": 0 } };

  it("accepts a sound case", () => {
    expect(() => checkCase(sound)).not.toThrow();
  });

  it.each([
    ["step: []", 'case has an unknown key "step"'],
    ["cast: {w: {class: winx, wound: 1}}", 'case.cast.w has an unknown key "wound"'],
    ["cast: {w: {class: winx, prop: tree}}", "needs exactly one of"],
    ["cast: {w: {class: winx, at: [1]}}", "case.cast.w.at must be a square"],
    ["cast: {w: {class: winx, conditions: [{id: taunted, source: x}]}}", "source must be a name from the cast"],
    ["cast: {w: {ship: 1, crew: {cook: w}}}", "unknown key"],
    ["combat: [w, w]", "each once"],
    ["steps: [{by: w}]", 'case.steps[1] needs "do"'],
    ["steps: [{do: attack, target: x}]", "target must be a name from the cast (w)"],
    ["steps: [{do: attack, dice: {chek: [1]}}]", 'unknown key "chek"'],
    ["steps: [{do: attack, dice: {check: 1}}]", "must be a list"],
    ["steps: [{do: undo, dice: {check: [1]}}]", 'unknown key "dice"'],
    ["expect: {x.wounds: 0}", 'unknown key "x.wounds"'],
    ["expect: {w.constructor: 0}", 'unknown key "w.constructor"'],
    ["expect: {w.lasgun.rounds: 0}", 'unknown key "w.lasgun.rounds"'],
    ["expect: {success: true}", 'unknown key "success"'],
    ["expect: {w.lacks: dead}", "must be a list"],
    ["cast: []", "case.cast must be a mapping, not []"],
    ["cast: {w: {class: winx, wounds: -1}}", "case.cast.w.wounds must be a whole number, 0 or more, not -1"],
    ["cast: {w: {class: '', cover: {share: 50}}}", 'class must be a text, not ""\ncase.cast.w.cover needs "rating"'],
    ["steps: [{do: attack, with: [knife, 2]}]", "case.steps[1].with[2] must be a text, not 2"],
    ["steps: [{do: attack, refused: true, expect: {refused: true}}]", 'case.steps[1] says "refused" twice'],
    ["steps: [{do: attack, expect: {success: 1}}]", "case.steps[1].expect.success must be true or false, not 1"],
    ["steps: [null]", "case.steps[1] must be a mapping, not null"],
    ["expect: {w.wounds: null}", "case.expect.w.wounds must be a whole number, not null"],
    ["expect: {w.lasgun.ammo.x: 0}", 'unknown key "w.lasgun.ammo.x"'],
    ["expect: {constructor: 0}", 'unknown key "constructor"'],
    ["expect: {}", "expects nothing"],
  ])("refuses %s", (change, message) => {
    expect(() => checkCase({ ...sound, ...parse(change) })).toThrow(message);
  });

  it.each([
    ["missing.yml", /There is no case file/],
    ["broken.yml", /broken\.yml is not valid YAML/],
    ["empty.yml", /one or more cases/],
  ])("refuses the file %s", (name, message) => {
    const folder = tempFolder({ "broken.yml": "- {a: [", "empty.yml": "" });
    expect(() => loadCases(path.join(folder, name))).toThrow(message);
  });
});

describe("scripted dice", () => {
  it("are handed out in order, and leave the script whole for the next host mode", () => {
    const script = { damage: [1, 2, 3] };
    const dice = new ScriptedDice(t, script);
    expect([dice.take("damage", 2, 10), dice.take("damage", 1, 10)]).toEqual([[1, 2], [3]]);
    expect(script).toEqual({ damage: [1, 2, 3] });
  });

  it("are random only for tables and times", () => {
    const dice = new ScriptedDice(t);
    expect([dice.take("table", 1, 10), dice.take("time", 1, 10)]).toEqual([undefined, undefined]);
    expect(() => dice.take("check", 1, 10)).toThrow("missing dice");
  });

  it.each([0, 7])("can't show %i on a d6, even if the system catches the error", (face) => {
    const dice = new ScriptedDice(t, { bleed: [face] });
    expect(() => dice.take("bleed", 1, 6)).toThrow(`can't show ${face}`);
    expect(() => dice.checkSpent()).toThrow(`can't show ${face}`);
  });
});
