import type { Area, Diagonals, Segment } from "../../rules/core/geometry";
import type { Battlemap } from "../../rules/core/state";

const SQUARE_GRID = 1;
const OPEN_DOOR = 1;
/** A wall of lesser sight, like a hedge or a window, blocks no line by itself. */
const BLOCKS_SIGHT = 20;

/** Indexed by Foundry's number for the diagonal rule. Its last rule, which forbids diagonals, counts as rectilinear. */
const DIAGONALS: Diagonals[] = ["equidistant", "exact", "approximate", "rectilinear", "alternating-1", "alternating-2"];

/** Null for a gridless or hex scene: there the dialog asks for what it would have measured. */
export function mapOf(scene: Scene | undefined): Battlemap | null {
  if (!scene?.id || scene.grid.type !== SQUARE_GRID) return null;
  const { size } = scene.grid;
  const closed = scene.walls.filter(({ door, ds }) => !(door && ds === OPEN_DOOR));
  const segmentOf = ({ c: [x1, y1, x2, y2] }: WallDocument): Segment => [
    { x: x1 / size, y: y1 / size },
    { x: x2 / size, y: y2 / size },
  ];
  const walls = closed.filter(({ sight }) => sight === BLOCKS_SIGHT).map(segmentOf);
  const barriers = closed.filter(({ move }) => move).map(segmentOf);
  const rule = Number(Reflect.get(scene.grid, "diagonals"));
  return {
    scene: scene.id,
    metresPerSquare: scene.grid.distance,
    diagonals: DIAGONALS[rule] ?? "rectilinear",
    walls,
    barriers,
  };
}

/** The squares that the token covers. It reads the stored position, since `x` and `y` lag during an animation. */
export function areaOf(token: TokenDocument, gridSize: number): Area {
  const { x, y, width, height } = token._source;
  const exact = { x: x / gridSize, y: y / gridSize, w: width, h: height };
  // Thin cover lies along an edge. Anything else stands in the nearest squares.
  if (Math.min(width, height) < 1 && token.actor?.type === "cover") return exact;
  const [w, h] = [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
  return { x: Math.round(exact.x + (width - w) / 2) + 0, y: Math.round(exact.y + (height - h) / 2) + 0, w, h };
}
