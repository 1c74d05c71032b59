import { type Area, centreOf } from "../../rules/core/geometry";
import { levelOf, touches } from "../../rules/core/map";
import { roomFor } from "../../rules/core/room";
import { areEnemies, type Entity, type World } from "../../rules/core/state";

/** The free place that is nearest to `kin` and has no enemy beside it. Null if there is none. */
export function freePlaceNear(world: World, kin: Entity, from: Area): Area | null {
  if (!world.map) return null;
  const others = [...world.entities.values()];
  const enemies = others.flatMap((other) => (areEnemies(kin, other) && other.area) || []);
  const [place = null] = roomFor(
    { ...world.map, level: levelOf(world, from) },
    {
      shape: from,
      count: 1,
      near: centreOf(from),
      taken: others.flatMap(({ area }) => area ?? []),
      suits: (place) => !enemies.some((enemy) => touches(world, enemy, place)),
    },
  );
  return place;
}
