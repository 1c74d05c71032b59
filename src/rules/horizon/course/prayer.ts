import { say, type Text } from "../../core/text";
import { spendDarkness } from "../budget";
import { D6, sixesAmong } from "../odds";
import { whatStopsRolls } from "../person";
import { diceTerm, successesIn, verdictOf } from "../pool";
import { type HorizonRun, type Person, type Scene, SKILLS } from "../state";
import type { Course } from "./course";

/** A player's prayer names the skill's Icon. An NPC has no Icon to turn to, only the GM's points. */
export const prayerLabel = ({ npc }: Person, { pool }: Course): Text =>
  npc ? say("Horizon.Darkness.npc-reroll") : say("Horizon.prayTo", { icon: say(`Icon.${SKILLS[pool.skill].icon}`) });

/** Once a roll, before any die of automatic fire, and only while the roller can roll and has something to reroll. */
export function mayPray(world: Scene, person: Person, { prayed, extra, faces, pool }: Course): boolean {
  return (
    !prayed &&
    !whatStopsRolls(person) &&
    !extra.length &&
    faces.length - sixesAmong(faces) + pool.prepared > 0 &&
    (!person.npc || world.darkness > 0)
  );
}

export async function pray(run: HorizonRun, person: Person, course: Course): Promise<void> {
  const { pool } = course;
  const kept = course.faces.filter((face) => face === D6);
  const count = course.faces.length - kept.length + pool.prepared;
  const rerolled = await run.chance.roll({
    purpose: "reroll",
    count,
    faces: D6,
    pool: { desperate: pool.size <= 0, kept: kept.length },
  });
  Object.assign(course, { faces: [...kept, ...rerolled], prayed: true });
  const details = pool.prepared ? [say("Horizon.Line.prepared", { n: pool.prepared })] : [];
  run.show({
    text: prayerLabel(person, course),
    terms: [diceTerm(course.faces)],
    details,
    ...verdictOf(successesIn(pool, course.faces)),
  });
  const why = [person.name, say(`Horizon.Darkness.${person.npc ? "npc-reroll" : "prayer"}`)];
  run.asCost(() => spendDarkness(run, person.ref, person.npc ? 1 : -1, why));
}
