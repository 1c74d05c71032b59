import { t, translate } from "../../foundry/i18n";
import { directionTo, type Point } from "../../rules/core/geometry";
import { addTo } from "../../rules/core/lists";
import { withoutNumber } from "../../rules/core/namesakes";
import { sum } from "../../rules/core/odds";
import type { Choice } from "../../rules/core/plan";
import type { Entity, World } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";

const along = (n: number, ahead: string, behind: string): Text[] =>
  n ? [say("Dialog.offset", { n: Math.abs(n), direction: say(`Direction.${n > 0 ? ahead : behind}`) })] : [];

const offsetOf = (from: Point, to: Point): Text[] => [
  ...along(to.x - from.x, "e", "w"),
  ...along(to.y - from.y, "s", "n"),
];

const middleOf = (points: Point[]): Point => ({
  x: sum(points.map(({ x }) => x)) / points.length,
  y: sum(points.map(({ y }) => y)) / points.length,
});

/** The choices' labels. Tokens that share a name get their position: relative to the actor, or else to each other. */
export function labelsOf(world: World, actor: Entity | undefined, choices: Choice[]): string[] {
  const all = choices.map(({ value, label }) => ({ name: translate(label), area: world.entities.get(value)?.area }));
  const areasByName = new Map<string, Point[]>();
  for (const { name, area } of all) if (area) addTo(areasByName, withoutNumber(name), area);
  return all.map(({ name, area }) => {
    if (!area) return name;
    const namesakes = areasByName.get(withoutNumber(name)) ?? [];
    if (namesakes.length < 2) return name;
    const where = actor?.area
      ? offsetOf(actor.area, area)
      : [say(`Direction.${directionTo(middleOf(namesakes), area).id}`)];
    return where.length ? t("Dialog.namesake", { name, where }) : name;
  });
}
