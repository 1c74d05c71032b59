import { strictClass } from "./strict.js";

// What a number of diagonal steps costs, by CONST.GRID_DIAGONALS.
const DIAGONAL_COSTS = [
  (steps) => steps,
  (steps) => steps * Math.SQRT2,
  (steps) => steps * 1.5,
  (steps) => steps * 2,
  (steps) => Math.floor(steps * 1.5),
  (steps) => Math.ceil(steps * 1.5),
  (steps) => steps * 2,
];
const ILLEGAL = 6;

export class Grid {
  constructor({ type, size, distance, units, diagonals }) {
    Object.assign(this, { type, size, distance, units, diagonals: type === 0 ? undefined : diagonals });
  }

  get isGridless() {
    return this.type === 0;
  }

  get isSquare() {
    return this.type === 1;
  }

  get isHexagonal() {
    return this.type > 1;
  }

  measurePath(points) {
    let [straight, diagonal, direct] = [0, 0, 0];
    for (const [index, to] of points.slice(1).entries()) {
      const [dx, dy] = ["x", "y"].map((axis) => Math.abs(to[axis] - points[index][axis]) / this.size);
      straight += Math.abs(dx - dy);
      diagonal += Math.min(dx, dy);
      direct += Math.hypot(dx, dy);
    }
    const measured = (length, spaces) => ({ distance: length * this.distance, cost: length * this.distance, spaces });
    if (this.isGridless) return measured(direct, 0);
    // Hexes are not laid out: the straight line, rounded, stands in for their count.
    if (this.isHexagonal) return measured(Math.round(direct), Math.round(direct));
    const spaces = Math.round(straight + diagonal * (this.diagonals === ILLEGAL ? 2 : 1));
    return measured(straight + DIAGONAL_COSTS[this.diagonals](diagonal), spaces);
  }
}
strictClass(Grid);
