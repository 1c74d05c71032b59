/** A position in squares, not pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  w: number;
  h: number;
}

export type Segment = readonly [Point, Point];

/** What `n` diagonal steps cost beyond `n` straight ones, under each diagonal rule. */
const DIAGONAL_SURCHARGE = {
  equidistant: () => 0,
  exact: (n: number) => n * (Math.SQRT2 - 1),
  approximate: (n: number) => n / 2,
  rectilinear: (n: number) => n,
  "alternating-1": (n: number) => Math.floor(n / 2),
  "alternating-2": (n: number) => Math.ceil(n / 2),
};

export type Diagonals = keyof typeof DIAGONAL_SURCHARGE;

/** The eight directions, clockwise from north. */
export const COMPASS = [
  { id: "n", x: 0, y: -1 },
  { id: "ne", x: 1, y: -1 },
  { id: "e", x: 1, y: 0 },
  { id: "se", x: 1, y: 1 },
  { id: "s", x: 0, y: 1 },
  { id: "sw", x: -1, y: 1 },
  { id: "w", x: -1, y: 0 },
  { id: "nw", x: -1, y: -1 },
] as const;

export type Direction = (typeof COMPASS)[number];

export const squareAt = ({ x, y }: Point): Area => ({ x, y, w: 1, h: 1 });
export const movedTo = (area: Area, { x, y }: Point): Area => ({ ...area, x, y });
export const centreOf = (area: Area): Point => ({ x: area.x + area.w / 2, y: area.y + area.h / 2 });

function stepsAlong(a: number, aLength: number, b: number, bLength: number): number {
  const gap = Math.max(b - (a + aLength), a - (b + bLength));
  return gap < 0 ? 0 : Math.floor(gap) + 1;
}

function steps(a: Area, b: Area): [number, number] {
  return [stepsAlong(a.x, a.w, b.x, b.w), stepsAlong(a.y, a.h, b.y, b.h)];
}

/** The distance between the nearest squares of the two areas. */
export function distanceBetween(a: Area, b: Area, diagonals: Diagonals): number {
  const [dx, dy] = steps(a, b);
  return Math.round((Math.max(dx, dy) + DIAGONAL_SURCHARGE[diagonals](Math.min(dx, dy))) * 100) / 100;
}

export const overlaps = (a: Area, b: Area): boolean => Math.max(...steps(a, b)) === 0;

/** Whether the areas overlap or are adjacent. Corners count under every diagonal rule. */
export const touches = (a: Area, b: Area): boolean => Math.max(...steps(a, b)) <= 1;

/** Every place beside `around` where something of `size` could stand. */
export function placesBeside(around: Area, size: Area): Area[] {
  const places: Area[] = [];
  for (let y = around.y - size.h; y <= around.y + around.h; y++) {
    for (let x = around.x - size.w; x <= around.x + around.w; x++) places.push(movedTo(size, { x, y }));
  }
  return places.filter((place) => !overlaps(place, around));
}

/** Whether the segment passes through the inside of the area; grazing a corner or an edge is not crossing. */
export function crossesArea([from, to]: Segment, area: Area): boolean {
  let [enter, leave] = [0, 1];
  for (const [start, run, low, high] of [
    [from.x, to.x - from.x, area.x, area.x + area.w],
    [from.y, to.y - from.y, area.y, area.y + area.h],
  ] as const) {
    if (run === 0) {
      if (start <= low || start >= high) return false;
      continue;
    }
    const [a, b] = [(low - start) / run, (high - start) / run];
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
  }
  return leave - enter > 1e-9;
}

export function segmentsCross(line: Segment, wall: Segment): boolean {
  const side = ([a, b]: Segment, p: Point): number => Math.sign((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));
  return side(wall, line[0]) * side(wall, line[1]) < 0 && side(line, wall[0]) * side(line, wall[1]) <= 0;
}

export function directionTo(from: Point, to: Point): Direction {
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return COMPASS[(eighths + 8) % 8] ?? COMPASS[0];
}

/** Whether `point` lies in the 90° cone that opens from `apex` towards `aim`, edges included. */
export function inQuarterCone(apex: Point, aim: Point, point: Point): boolean {
  const [ax, ay, px, py] = [aim.x - apex.x, aim.y - apex.y, point.x - apex.x, point.y - apex.y];
  return ax * px + ay * py >= Math.abs(ax * py - ay * px);
}

/** A square as it is stored in a text field. */
export const nameSquare = (square: Point | null | undefined): string => (square ? `${square.x},${square.y}` : "");

export function parseSquare(name: string): Point | null {
  const [x = NaN, y = NaN] = name.split(",").map(Number);
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : null;
}
