// Finding room on the map for several new tokens.
import {
  type Area,
  boxAround,
  centreOf,
  crossesArea,
  isThin,
  nameSquare,
  type Point,
  squareAt,
  widened,
} from "./geometry";
import { SQUARES } from "./grids/squares";
import { type Battlemap, gridOf, isGridless, levelOf } from "./map";
import { isBlocked, type Wall } from "./walls";

export interface Crowd {
  /** One token's size, and on hexes its cells. Its own place doesn't matter. */
  shape: Area;
  count: number;
  /** In cells. */
  near: Point;
  /** The tokens that are on the map already. */
  taken: readonly Area[];
  /** Rules out some of the places that are free. */
  suits?: (place: Area) => boolean;
}

/** A wall may clip this much of a token's edge, since walls seldom follow the grid exactly. */
const CLIPPED = 0.25;
const SLACK = 0.01;

/** A point that lies exactly on a wall is on neither side of it, and would let the search through. */
const offWalls = ({ x, y }: Point): Point => ({ x: x + 0.0013, y: y + 0.0007 });

const liesIn = (box: Area, bounds: Area): boolean =>
  box.x >= bounds.x &&
  box.y >= bounds.y &&
  box.x + box.w <= bounds.x + bounds.w &&
  box.y + box.h <= bounds.y + bounds.h;

/** The cells that can be reached from the point with no wall in the way. Those that put the token nearest come first. */
function* cellsAround(map: Battlemap, { near, shape }: Crowd, walls: readonly Wall[]): Generator<Point> {
  const grid = gridOf({ map });
  // With no grid, tokens are set out in rows and columns all the same.
  const steps = isGridless({ map }) ? SQUARES.directions : grid.directions;
  const seen = new Set<string>();
  const waiting: { cell: Point; gap: number }[] = [];
  const reach = (from: Point, cell: Point): void => {
    const centre = centreOf(squareAt(cell));
    if (seen.has(nameSquare(cell)) || !liesIn({ ...centre, w: 0, h: 0 }, map.bounds)) return;
    if (isBlocked([offWalls(from), offWalls(centre)], walls, map.level)) return;
    seen.add(nameSquare(cell));
    const middle = centreOf({ ...shape, ...cell });
    const { x, y } = grid.toPlane({ x: middle.x - near.x, y: middle.y - near.y });
    waiting.push({ cell, gap: Math.hypot(x, y) });
  };
  const besides = ({ x, y }: Point): Point[] => steps.map((step) => grid.snap({ x: x + step.x, y: y + step.y }));
  const first = grid.snap({ x: near.x - 0.5, y: near.y - 0.5 });
  // The middle of the point's own cell may be behind a wall.
  for (const cell of [first, ...besides(first)]) reach(near, cell);
  for (let next; (next = waiting.sort((a, b) => a.gap - b.gap).shift());) {
    yield next.cell;
    for (const cell of besides(next.cell)) reach(centreOf(squareAt(next.cell)), cell);
  }
}

/**
 * Places for the crowd, as near the point as they can be: within the map's bounds, on its level, on no token and behind
 * no wall. There are fewer than `count` if there is no room for more.
 */
export function roomFor(map: Battlemap, crowd: Crowd): Area[] {
  const { shape, count, taken, suits = () => true } = crowd;
  const grid = gridOf({ map });
  const walls = [...map.barriers, ...map.walls].filter(([, , levels]) => !levels || levels.includes(map.level));
  // Thin cover lies between two cells, and leaves both free.
  const others = taken.filter((area) => levelOf({ map }, area) === map.level && (isGridless({ map }) || !isThin(area)));
  const isFree = (area: Area): boolean => {
    const box = area.cells ? boxAround(grid.cellsOf(area).map(squareAt)) : area;
    const core = widened(box, -CLIPPED);
    return (
      liesIn(widened(box, -SLACK), map.bounds) &&
      others.every((other) => Math.max(...grid.stepsBetween(area, other)) > 1 - SLACK) &&
      !walls.some(([a, b]) => crossesArea([a, b], core))
    );
  };
  const places: Area[] = [];
  for (const cell of cellsAround(map, crowd, walls)) {
    const place = { ...shape, ...cell };
    if (!isFree(place) || !suits(place)) continue;
    others.push(place);
    if (places.push(place) >= count) break;
  }
  return places;
}
