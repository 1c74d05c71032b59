import { type Area, boxAround, boxOfSegment, centreOf, type Point, widened } from "../../rules/core/geometry";
import { rounded } from "../../rules/core/grids/grid";
import type { Battlemap } from "../../rules/core/map";
import { isBlocked, type Wall } from "../../rules/core/walls";
import type { Terrain } from "./record";

/** How many cells of ground are kept around the outermost figures. */
export const MARGIN = 1;
/** Of walls, and of pieces of cover. */
const MOST_PIECES = 150;

const meet = (a: Area, b: Area): boolean =>
  a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;

const between = (a: Point, b: Point, part: number): Point => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});

const short = ({ x, y }: Point): Point => ({ x: rounded(x, 100), y: rounded(y, 100) });

/** Whether any of the onlookers has a line to a point on one of those levels. */
export const sightOf =
  (onlookers: Area[], walls: Battlemap["walls"]) =>
  (point: Point, levels?: (string | undefined)[]): boolean =>
    onlookers.some((from) => {
      const eye = centreOf(from);
      const isOnLevel = !levels || levels.includes(from.level);
      // The line stops short of the point, or a wall would hide itself.
      return isOnLevel && !isBlocked([eye, between(eye, point, 0.99)], walls, from.level ?? "");
    });

/** The ground around those who stand on the map. It has only what an onlooker has a line to, since fog hides the rest. */
export function terrainAround(
  { grid, walls }: Battlemap,
  scene: Scene,
  areas: { figures: Area[]; onlookers: Area[]; cover: Area[] },
): Terrain {
  const box = widened(boxAround(areas.figures), MARGIN);
  const isSeen = sightOf(areas.onlookers, walls);
  const isWallSeen = ([a, b, levels]: Wall): boolean =>
    [0.1, 0.5, 0.9].some((part) => isSeen(between(a, b, part), levels));
  return {
    grid,
    distance: scene.grid.distance,
    units: scene.grid.units,
    cover: areas.cover.filter((area) => meet(area, box) && isSeen(centreOf(area), [area.level])).slice(0, MOST_PIECES),
    walls: walls
      .filter((wall) => meet(boxOfSegment(wall), box) && isWallSeen(wall))
      .slice(0, MOST_PIECES)
      .map(([a, b, levels]): Wall => (levels ? [short(a), short(b), levels] : [short(a), short(b)])),
  };
}
