import { type Area, distanceBetween, type Point, squareAt } from "../../rules/core/geometry";
import type { Field } from "../../rules/core/plan";
import { isCoverProp } from "../../rules/core/scenery";
import type { Entity, World } from "../../rules/core/state";

export type SquareField = Extract<Field, { kind: "square" }>;

const WIDEST_REACH = 24;

/** The squares within `reach` of `centre`, as one strip for each row. */
function strips(world: World, centre: Point, reach: number): Area[] {
  const diagonals = world.map?.diagonals ?? "equidistant";
  const rows: Area[] = [];
  const whole = Math.floor(reach);
  for (let dy = -whole; dy <= whole; dy++) {
    let dx = whole;
    while (dx > 0 && distanceBetween(squareAt({ x: 0, y: 0 }), squareAt({ x: dx, y: dy }), diagonals) > reach) dx--;
    rows.push({ x: centre.x - dx, y: centre.y + dy, w: 2 * dx + 1, h: 1 });
  }
  return rows;
}

/** A sketch of the squares around the actor, for picking one without using Foundry's canvas. */
export function minimapOf(world: World, actor: Entity | undefined, { origin, range, radius, value }: SquareField) {
  const reach = Math.min(range, WIDEST_REACH);
  const chosen = value ? Math.max(Math.abs(value.x - origin.x), Math.abs(value.y - origin.y)) : 0;
  const half = Math.min(2 * WIDEST_REACH, Math.ceil(Math.max(reach, chosen, 2))) + 1;
  const relation = (entity: Entity): string =>
    isCoverProp(entity) ? "cover" : !entity.side ? "thing" : entity.side === actor?.side ? "ally" : "enemy";
  return {
    view: { x: origin.x - half, y: origin.y - half, size: 2 * half + 1 },
    range: strips(world, origin, reach),
    blast: value && radius ? strips(world, value, Math.min(radius, WIDEST_REACH)) : [],
    tokens: [...world.entities.values()]
      .filter((entity) => entity.area && (!entity.hidden || game.user.isGM))
      .map((entity) => ({ ...entity.area, name: entity.name, relation: entity === actor ? "self" : relation(entity) })),
    chosen: value,
  };
}

/** The square under a click on the sketch. */
export function squareClicked(sketch: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = sketch.getBoundingClientRect();
  const { x, y, size } = sketch.dataset;
  return {
    x: Number(x) + Math.floor(((clientX - left) / width) * Number(size)),
    y: Number(y) + Math.floor(((clientY - top) / height) * Number(size)),
  };
}
