// A moment in words, for any language and any format.
import { nameOfSide } from "../../engine/turns/side-order";
import { rounded } from "../../rules/core/grids/grid";
import { say, type Text } from "../../rules/core/text";
import type { RoundEnd } from "./battles";
import { drawMap, letterAt, SIGNS } from "./letter-map";
import { type Figure, healthOf, leftOf } from "./record";

export const titleOfSide = (side: string): Text => (side ? nameOfSide(side) : say("Chronicle.noSide"));

/** The figures by side, in order of appearance. Those of no side come last. */
export function bySide<F extends Pick<Figure, "side">>(figures: F[]): [side: string, figures: F[]][] {
  const sides = [...new Set(figures.map(({ side }) => side))].sort((a, b) => Number(!a) - Number(!b));
  return sides.map((side) => [side, figures.filter((each) => each.side === side)]);
}

function woundsInWords(figure: Figure): Text {
  const { lost, max } = healthOf(figure);
  if (figure.out) return say("Chronicle.out");
  const degree = !lost ? "none" : !max ? "some" : lost * 2 < max ? "light" : "heavy";
  return say(`Chronicle.${figure.craft ? "Damage" : "Wounds"}.${degree}`);
}

/** Like "light wounds (9 of 13)". */
function healthInWords(figure: Figure): Text {
  const health = healthOf(figure);
  const words = woundsInWords(figure);
  return health.max ? say("Chronicle.health", { words, left: leftOf(health), max: health.max }) : words;
}

/** All that there is to say of it besides its place: health, mind, conditions, named effects and its vehicle. */
export function stateInWords(figure: Figure, everyone: Figure[]): Text[] {
  if (figure.statuses.includes("dead")) return [say(figure.craft ? "Chronicle.destroyed" : "Chronicle.dead")];
  const { mind } = figure.gauges;
  const effects = new Map(figure.effects?.map(({ label }) => [JSON.stringify(label), label]));
  const vehicle = everyone.find(({ ref }) => ref === figure.aboard);
  return [
    healthInWords(figure),
    ...(mind?.lost ? [say("Chronicle.mind", { left: leftOf(mind), max: mind.max })] : []),
    ...figure.statuses.map((id): Text => ({ key: `Status.${id}.name`, otherwise: "Chronicle.otherStatus" })),
    ...effects.values(),
    ...(vehicle ? [say("Chronicle.aboard", { name: vehicle.name })] : []),
  ];
}

/** A row for each figure, under the name of its side. */
export const stateOf = ({ figures }: RoundEnd): { side: Text; rows: { name: string; state: Text[] }[] }[] =>
  bySide(figures).map(([side, members]) => ({
    side: titleOfSide(side),
    rows: members.map((figure) => ({ name: figure.name, state: stateInWords(figure, figures) })),
  }));

export interface ToldMap {
  title: Text;
  rows: string[];
  /** Who each letter is. */
  legend: Text[];
  /** The signs in use, and the scale. */
  notes: Text[];
}

const UNITS = { m: ["m", "м"], ft: ["ft", "фт"], km: ["km", "км"] };

/** A scene's units are free text, so only the usual ones are translated. */
function unitsInWords(units: string): Text {
  const typed = units.trim().toLowerCase().replace(/\.$/, "");
  const [id] = Object.entries(UNITS).find(([, spellings]) => spellings.includes(typed)) ?? [];
  return id ? say(`Chronicle.Unit.${id}`) : units;
}

/** A map for each level on which someone stands. None if the battle has no map. */
export function mapsOf({ figures, terrain, roster }: RoundEnd): ToldMap[] {
  if (!terrain) return [];
  const isCarried = ({ aboard }: Figure): boolean => figures.some(({ ref, area }) => ref === aboard && area);
  const placed = figures.flatMap((figure) => {
    const letter = letterAt(roster.indexOf(figure.ref));
    const { area } = figure;
    return area && !isCarried(figure) ? { figure, area, mark: figure.out ? letter.toLowerCase() : letter } : [];
  });
  const levels = [...new Set(placed.map(({ area }) => area.level))];
  const lengthOf = (cells: number) => ({
    n: rounded(cells * terrain.distance, 100),
    units: unitsInWords(terrain.units),
  });
  return levels.map((level, index) => {
    const pieces = placed.filter(({ area }) => area.level === level);
    const { rows, scale, crowds, signs } = drawMap(pieces, terrain, level);
    const legend = pieces
      .toSorted((a, b) => roster.indexOf(a.figure.ref) - roster.indexOf(b.figure.ref))
      .map(({ figure: { ref, name }, area: { z = 0 }, mark }) => {
        const riders = figures.filter(({ aboard }) => aboard === ref).map((rider) => rider.name);
        const remarks = [
          ...(z ? [say(z > 0 ? "Chronicle.Map.up" : "Chronicle.Map.down", lengthOf(Math.abs(z)))] : []),
          ...(riders.length ? [say("Chronicle.Map.carries", { names: riders })] : []),
        ];
        return say(remarks.length ? "Chronicle.Map.entryWith" : "Chronicle.Map.entry", { mark, name, remarks });
      });
    const notes = [
      ...crowds.map((marks) => say("Chronicle.Map.crowd", { sign: SIGNS.crowd, marks })),
      ...[...signs].sort().map((kind) => say(`Chronicle.Map.${kind}`, { sign: [SIGNS[kind]].flat().join(" ") })),
      ...(pieces.some(({ figure }) => figure.out) ? [say("Chronicle.Map.small")] : []),
      say("Chronicle.Map.scale", lengthOf(scale)),
    ];
    const title = say(levels.length > 1 ? "Chronicle.Map.level" : "Chronicle.Map.title", { n: index + 1 });
    return { title, rows, legend, notes };
  });
}
