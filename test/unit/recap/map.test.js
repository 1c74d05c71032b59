import { expect, test } from "vitest";
import { drawMap, letterAt, MOST_WIDTH } from "../../../src/play/chronicle/letter-map";
import { mapsOf } from "../../../src/play/chronicle/telling";

const at = (x, y, more) => ({ x, y, w: 1, h: 1, ...more });
const ground = (more) => ({ grid: "squares", distance: 2, units: "m", cover: [], walls: [], ...more });
const piecesAt = (areas) => areas.map((area, index) => ({ mark: letterAt(index), area }));
const draw = (areas, terrain) => drawMap(piecesAt(areas), ground(terrain));
const rowsOf = (...args) => draw(...args).rows.map((row) => row.trimEnd());
const wall = (x1, y1, x2, y2) => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

test("it is cropped to the fight, a large token fills its cells, and two on one cell are listed", () => {
  const areas = [at(40, 30, { w: 2, h: 2 }), at(43, 30), at(43, 30), at(41, 31)];
  expect(rowsOf(areas)).toEqual([". . . . . .", ". A A . + .", ". A + . . .", ". . . . . ."]);
  expect(draw(areas).crowds).toEqual([
    ["A", "D"],
    ["B", "C"],
  ]);
});

test("walls and thin cover lie between cells, and other cover on them", () => {
  const cover = [at(1, 0), at(2.9, 0, { w: 0.2 }), at(3, 0.9, { h: 0.2 }), at(90, 90)];
  expect(rowsOf([at(0, 0), at(3, 1)], { cover, walls: [wall(1, 1, 1, 3), wall(-1, 1, 1, 1)] })).toEqual([
    ". . . . . .",
    ". A # .!. .",
    "----    ==",
    ". .|. . B .",
    ". .|. . . .",
  ]);
});

test("a diagonal wall leaves no gap", () => {
  expect(rowsOf([at(0, 1), at(1, 0)], { walls: [wall(-1, -1, 3, 3)] })).toEqual([
    ".|. . .",
    "  --",
    ". .|B .",
    "    --",
    ". A .|.",
    "      --",
    ". . . .",
  ]);
});

test("hexes are staggered, in rows and in columns", () => {
  expect(rowsOf([at(0, 0), at(1.5, 1)], { grid: "odd-rows" })).toEqual([" . . . .", ". A . .", " . . B .", ". . . ."]);
  expect(rowsOf([at(0, 0), at(1, 0.5)], { grid: "odd-columns" })).toEqual([
    "  .   .",
    ".   .",
    "  A   .",
    ".   B",
    "  .   .",
    ".   .",
  ]);
});

test("with no grid, everyone is drawn in the nearest cell", () => {
  expect(rowsOf([at(0.2, 0.3), at(1.7, -0.1)], { grid: "gridless" })).toEqual([". . . . .", ". A . B .", ". . . . ."]);
});

test.each(["squares", "odd-rows", "even-columns"])(
  "a huge spread on %s is drawn from afar, and loses nobody",
  (grid) => {
    const { rows, scale } = draw([at(0, 0), at(500, 2), at(250, 900)], { grid });
    expect([scale, rows.length, rows.join("").replace(/[. ]/g, "")]).toEqual([31, 30, "ABC"]);
  },
);

test.each(["squares", "odd-rows"])("past 26 creatures on %s, letters get a number and the map stays narrow", (grid) => {
  const { rows } = draw(
    Array.from({ length: 60 }, (_, n) => at((n % 12) * 3, Math.floor(n / 12) * 4)),
    { grid },
  );
  expect(new Set(rows.join(" ").match(/[A-Z]\d?/g)).size).toBe(60);
  expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(MOST_WIDTH);
});

const figure = (name, area, more) => ({ ref: name, name, area, aboard: "", out: false, ...more });

test("the legend keeps each one's letter, and tells of height, riders, the fallen and the scene's units", () => {
  const figures = [
    figure("Flyer", at(0, 0, { z: 2 })),
    figure("Car", at(2, 0)),
    figure("Driver", at(2, 0), { aboard: "Car" }),
    figure("Corpse", at(1, 0), { out: true }),
    figure("Radio", null),
  ];
  const roster = ["Gone", ...figures.map(({ ref }) => ref)];
  const [{ rows, legend, notes }] = mapsOf({ figures, roster, terrain: ground({ distance: 5, units: "ft" }) });
  expect(rows[1]).toBe(". B e C .");
  expect(legend.map(({ args }) => [args.mark, args.name, ...args.remarks.map((remark) => remark.args)])).toEqual([
    ["B", "Flyer", { n: 10, units: { key: "Chronicle.Unit.ft" } }],
    ["C", "Car", { names: ["Driver"] }],
    ["e", "Corpse"],
  ]);
  expect(notes).toEqual([
    { key: "Chronicle.Map.small" },
    { key: "Chronicle.Map.scale", args: { n: 5, units: { key: "Chronicle.Unit.ft" } } },
  ]);
});

test("each level has a map of its own, and a battle with no scene has none", () => {
  const figures = [figure("Up", at(0, 0, { level: "roof" })), figure("Down", at(0, 0, { level: "yard" }))];
  const terrain = ground({ walls: [[...wall(1, 0, 1, 1), ["roof"]]] });
  expect(mapsOf({ figures, roster: ["Up", "Down"], terrain }).map(({ rows }) => rows[1])).toEqual([". A|.", ". B ."]);
  expect(mapsOf({ figures, roster: [], terrain: null })).toEqual([]);
});
