// A battle is stored as what has changed from each moment to the next, and the whole store has a limit.
import { isSame } from "../../engine/canonical";
import type { Chronicle, Figure, Moment, Terrain } from "./record";

export const MOST_BATTLES = 10;
/** In characters of JSON. Every client is sent the whole store at each round's end. */
export const MOST_STORED = 100_000;

interface PackedMoment {
  round: number;
  /** Each figure that has changed: its place in the roster, and its new values, or null if it has gone. */
  changed: [number, Partial<Figure> | null][];
  terrain: Partial<Terrain> | null;
}

export type PackedChronicle = Omit<Chronicle, "moments"> & { moments: PackedMoment[] };

const newIn = <T extends object>(now: T, before: T | null | undefined): Partial<T> =>
  Object.fromEntries(
    Object.entries(now).filter(([key, value]) => key !== "ref" && !isSame(value, before?.[key as keyof T])),
  ) as Partial<T>;

export function pack({ moments, ...battle }: Chronicle): PackedChronicle {
  const byRef = moments.map(({ figures }) => new Map(figures.map((figure) => [figure.ref, figure])));
  const packed = moments.map(({ round, terrain }, index): PackedMoment => {
    const earlier = moments[index - 1];
    const changed = battle.roster.flatMap((ref, place): PackedMoment["changed"] => {
      const [now, before] = [byRef[index]?.get(ref), byRef[index - 1]?.get(ref)];
      return isSame(now, before) ? [] : [[place, now ? newIn(now, before) : null]];
    });
    return { round, changed, terrain: terrain && newIn(terrain, earlier?.terrain) };
  });
  return { ...battle, moments: packed };
}

export function unpack({ moments, ...battle }: PackedChronicle): Chronicle {
  const present = new Map<string, Figure>();
  let ground: Terrain | null = null;
  const unpacked = moments.map(({ round, changed, terrain }): Moment => {
    for (const [place, values] of changed) {
      const ref = battle.roster[place] ?? "";
      if (values) present.set(ref, { ...present.get(ref), ...values, ref } as Figure);
      else present.delete(ref);
    }
    ground = terrain && ({ ...ground, ...terrain } as Terrain);
    return { round, figures: battle.roster.flatMap((ref) => present.get(ref) ?? []), terrain: ground };
  });
  return { ...battle, moments: unpacked };
}

const fits = (battles: PackedChronicle[]): boolean => JSON.stringify(battles).length <= MOST_STORED;

/** The store with that battle as its newest. Old battles make room first, and then its own early rounds. */
export function storing(others: PackedChronicle[], battle: Chronicle, place = others.length): PackedChronicle[] {
  let { moments } = battle;
  while (moments.length > 2 && !fits([pack({ ...battle, moments })])) moments = moments.toSpliced(1, 1);
  const packed = pack({ ...battle, moments });
  const all = others.toSpliced(place, 0, packed);
  while (all.length > 1 && (all.length > MOST_BATTLES || !fits(all))) {
    const spare = all.find((each) => each !== packed && each.isOver) ?? all.find((each) => each !== packed);
    all.splice(all.indexOf(spare ?? packed), 1);
  }
  return all;
}
