// Draws positions as rows of plain ASCII, which every forum's fixed-width font has.
import { type Area, boxAround, centreOf, isThin, type Point, widened } from "../../rules/core/geometry";
import { wholesBetween } from "../../rules/core/grids/grid";
import { addTo } from "../../rules/core/lists";
import { GRIDS } from "../../rules/core/map";
import { isBlocked } from "../../rules/core/walls";
import type { Terrain } from "./record";
import { MARGIN } from "./terrain";

/** The widest row, in characters. It fits a forum's code box with no wrapping. */
export const MOST_WIDTH = 60;
const MOST_ROWS = 30;

export const SIGNS = { floor: ".", cover: "#", crowd: "+", wall: ["|", "-"], rampart: ["!", "="] } as const;

export interface Piece {
  mark: string;
  area: Area;
}

export interface LetterMap {
  rows: string[];
  /** How many of the scene's cells one step of the drawing is. */
  scale: number;
  /** The marks of those who share a place, for each such place. */
  crowds: string[][];
  signs: Set<"cover" | "wall" | "rampart">;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A to Z, then A2 to Z2 and so on. */
export function letterAt(index: number): string {
  const lap = Math.floor(index / ALPHABET.length);
  return ALPHABET.charAt(index % ALPHABET.length) + (lap ? String(lap + 1) : "");
}

function cellsOf({ grid }: Terrain, area: Area): Point[] {
  if (area.cells) return GRIDS[grid].cellsOf(area);
  if (grid !== "squares" && grid !== "gridless") return [area];
  const [x, y] = [Math.round(area.x), Math.round(area.y)];
  return wholesBetween(y, y + Math.max(1, area.h) - 1).flatMap((row) =>
    wholesBetween(x, x + Math.max(1, area.w) - 1).map((column) => ({ x: column, y: row })),
  );
}

/** The places of a drawing, each of which is one cell or, from afar, a block of them. */
class Lattice {
  readonly scale: number;
  readonly places: Point[];
  /** Hexes are drawn staggered, but from afar they are drawn as squares. */
  readonly isStaggered: boolean;
  private readonly box: Area;

  constructor(
    { grid }: Terrain,
    cells: Point[],
    private readonly pitch: number,
  ) {
    const box = (this.box = widened(boxAround(cells.map(({ x, y }) => ({ x, y, w: 0, h: 0 }))), MARGIN));
    const isHex = GRIDS[grid].edges.length === 6;
    const columns = Math.floor(MOST_WIDTH / pitch);
    this.scale = Math.ceil(Math.max((box.w + 1) / columns, (box.h + 1) / MOST_ROWS));
    this.isStaggered = isHex && this.scale === 1;
    const along = (length: number): number[] => wholesBetween(0, length / this.scale);
    this.places = this.isStaggered
      ? GRIDS[grid].cellsIn(box).map((cell) => this.placeOf(cell))
      : along(box.h).flatMap((y) => along(box.w).map((x) => ({ x, y })));
  }

  placeOf({ x, y }: Point): Point {
    const { box, scale } = this;
    if (this.isStaggered) return { x: x - box.x, y: y - box.y };
    return { x: Math.floor((x - box.x) / scale), y: Math.floor((y - box.y) / scale) };
  }

  /** The scene's point at the middle of the place. It is a hair off, since a wall through a middle would block nothing. */
  middleOf({ x, y }: Point): Point {
    return { x: this.box.x + (x + 0.5) * this.scale + 0.001, y: this.box.y + (y + 0.5) * this.scale + 0.002 };
  }

  /** Each place has a line below it for walls, which hexes in columns use for their half steps. */
  cursorOf({ x, y }: Point): [line: number, column: number] {
    return [y * 2, x * this.pitch];
  }
}

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** One level's map, cropped to those on it. */
export function drawMap(pieces: Piece[], terrain: Terrain, level?: string): LetterMap {
  const width = Math.max(...pieces.map(({ mark }) => mark.length));
  const isInRows = terrain.grid.endsWith("rows");
  // A staggered row starts half a step in, so its step must be even.
  const pitch = isInRows && width > 1 ? 4 : width + 1;
  const lattice = new Lattice(
    terrain,
    pieces.flatMap(({ area }) => cellsOf(terrain, area)),
    pitch,
  );
  const placesOf = (area: Area): string[] => [
    ...new Set(cellsOf(terrain, area).map((cell) => keyOf(lattice.placeOf(cell)))),
  ];
  const occupants = new Map<string, string[]>();
  for (const { mark, area } of pieces) for (const place of placesOf(area)) addTo(occupants, place, mark);
  const cover = terrain.cover.filter((area) => area.level === level);
  const covered = new Set(cover.filter((area) => !isThin(area)).flatMap(placesOf));
  const ramparts = cover.filter(isThin).map((area): [Point, Point] => {
    const { x, y } = centreOf(area);
    return area.w > area.h
      ? [
          { x: area.x, y },
          { x: area.x + area.w, y },
        ]
      : [
          { x, y: area.y },
          { x, y: area.y + area.h },
        ];
  });

  const signs: LetterMap["signs"] = new Set();
  const lines: (string[] | undefined)[] = [];
  const write = (line: number, column: number, text: string): void => {
    const characters = (lines[line] ??= []);
    for (let index = 0; index < text.length; index++) characters[column + index] = text.charAt(index);
  };
  const known = new Set(lattice.places.map(keyOf));
  const edgeBetween = (from: Point, to: Point): "wall" | "rampart" | undefined => {
    if (lattice.isStaggered || !known.has(keyOf(to))) return undefined;
    const line = [lattice.middleOf(from), lattice.middleOf(to)] as const;
    if (isBlocked(line, terrain.walls, level ?? "")) return "wall";
    return isBlocked(line, ramparts, "") ? "rampart" : undefined;
  };
  for (const place of lattice.places) {
    const [line, column] = lattice.cursorOf(place);
    const [first, second] = occupants.get(keyOf(place)) ?? [];
    const isCover = !first && covered.has(keyOf(place));
    write(line, column, second ? SIGNS.crowd : (first ?? (isCover ? SIGNS.cover : SIGNS.floor)));
    const [right, below] = [
      edgeBetween(place, { ...place, x: place.x + 1 }),
      edgeBetween(place, { ...place, y: place.y + 1 }),
    ];
    if (right) write(line, column + pitch - 1, SIGNS[right][0]);
    if (below) write(line + 1, column, SIGNS[below][1].repeat(pitch));
    for (const sign of [isCover ? ("cover" as const) : undefined, right, below]) if (sign) signs.add(sign);
  }
  const crowds = new Map(
    [...occupants.values()].filter(({ length }) => length > 1).map((marks) => [marks.join(), marks]),
  );
  const rows = lines.flatMap((line) => (line ? Array.from(line, (each?: string) => each ?? " ").join("") : []));
  return { rows, scale: lattice.scale, crowds: [...crowds.values()], signs };
}
