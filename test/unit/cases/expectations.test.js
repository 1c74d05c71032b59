// An expectation that could never fail would prove nothing, so each is played here with a value that is wrong.
import { afterAll, expect, it } from "vitest";
import { parse } from "yaml";
import { CasePlayer } from "../../cases/player.js";
import { startWorld } from "../../host/index.js";

const player = new CasePlayer(() => startWorld({ version: 13 }));
afterAll(() => player.close());

const shot = (expectations) =>
  parse(`
    name: a shot
    cast: {g: {class: guardsman, items: [lasgun]}, w: {class: winx}, s: {class: specialist, at: [11, 0]}}
    steps: [{by: g, do: attack, with: lasgun, target: w, dice: {check: [5], damage: [6]}, expect: {${expectations}}}]
  `);

it.each([
  ["says: Verdict.special", "says: expected"],
  ["never-says: [Line.dies, Line.hit]", "never-says: expected"],
  ["whispers: Line.hit", "whispers: expected"],
  ["never-says: Line.hti", 'unknown phrase "Line.hti"'],
  ["offers: []", 'offers: expected [], got ["s"]'],
  ["modifiers: [0, 0]", "got [0]"],
  ["mean-damage: 2.7", "got 2.75"],
  ["placed: [15]", "got []"],
  ["g.slots-used: 3", "got 1"],
  ["g.aboard: w", 'got "none"'],
  ["g.lasgun.at: [0, 0]", "g.lasgun.at: expected"],
  ["w.effect-counts: {trip: 1}", 'got {"trip":0}'],
  ["w.effect-names: [Gash]", "got []"],
])("fails %s", async (expectations, message) => {
  expect(await player.play(shot(expectations))).toContain(message);
});

const burst = (keys) =>
  parse(`
    name: a burst
    darkness: 2
    cast: {a: {horizon: {}, items: [carbine]}, b: {horizon: {}}}
    combat: [a, b]
    steps: [{by: a, do: attack, with: carbine, target: b, maneuver: auto, dice: {pool: [6, 2], extra: [1]}, ${keys}}]
  `);

it.each([
  ["expect: {pool: 3}", "got 2"],
  ["expect: {odds-with-prayer: 0.306}", "got 0.517"],
  ["expect: {sixes: 2}", "got 1"],
  ["expect: {reactions: {b: overwatch}}", "got {}"],
  ["expect: {darkness: 0}", "got 2"],
  ["expect: {b.health: 6}", "got 3"],
  ["expect: {b.mind: 5}", "got 6"],
  ["expect: {b.max-mind: 5}", "got 6"],
  ["expect: {b.injuries: [11]}", "got []"],
  ["expect: {a.ap: 3}", "got 0"],
  ["expect: {a.initiative: 1}", "got 2"],
  ["expect: {a.carbine.loaded: true}", "got false"],
  ["refused: true", "the step is allowed"],
  ["spend: {damage: 1}, refused: needsCrit", 'expected the refusal "needsCrit"'],
])("fails %s in Horizon", async (keys, message) => {
  expect(await player.play(burst(keys))).toContain(message);
});

it("puts a world setting back after the case", async () => {
  const weakened = (modifier) => ({
    name: "a bane",
    cast: { g: { class: "guardsman", conditions: ["weakened"] } },
    steps: [{ by: "g", do: "check", stat: "combat", dice: { check: [5] }, expect: { modifier } }],
  });
  expect(await player.play({ ...weakened(-3), settings: { edgeStep: 3 } })).toBeUndefined();
  expect(await player.play(weakened(-1))).toBeUndefined();
});

it("gives a creature with no token no square", async () => {
  const data = {
    name: "no map",
    cast: { g: { class: "guardsman", token: false, at: [1, 1] } },
    expect: { "g.wounds": 0 },
  };
  expect(await player.play(data)).toContain(`has no token, so it can't have "at"`);
});
