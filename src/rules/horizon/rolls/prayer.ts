import { say, type Text } from "../../core/text";
import { spendDarkness } from "../budget";
import { D6, sixesAmong } from "../odds";
import { whatStopsRolls } from "../person";
import { diceTerm, successesIn, verdictOf } from "../pool";
import { type HorizonRun, type HorizonWorld, type Person, SKILLS } from "../state";
import type { PendingRoll } from "./pending-roll";

/** A player character prays to the skill's Icon. An NPC's reroll is paid for with Darkness Points. */
export const prayerLabel = ({ npc }: Person, { pool }: PendingRoll): Text =>
  npc ? say("Horizon.Darkness.npc-reroll") : say("Horizon.prayTo", { icon: say(`Icon.${SKILLS[pool.skill].icon}`) });

/** A prayer is allowed once a roll, before any extra die of automatic fire, and only if there is a die to reroll. */
export function mayPray(world: HorizonWorld, person: Person, { prayed, extra, faces, pool }: PendingRoll): boolean {
  return (
    !prayed &&
    !whatStopsRolls(person) &&
    !extra.length &&
    faces.length - sixesAmong(faces) + pool.prepared > 0 &&
    (!person.npc || world.darkness > 0)
  );
}

export async function pray(run: HorizonRun, person: Person, pending: PendingRoll): Promise<void> {
  const { pool } = pending;
  const kept = pending.faces.filter((face) => face === D6);
  const count = pending.faces.length - kept.length + pool.prepared;
  const rerolled = await run.chance.roll({
    purpose: "reroll",
    count,
    faces: D6,
    pool: { desperate: pool.size <= 0, kept: kept.length },
  });
  Object.assign(pending, { faces: [...kept, ...rerolled], prayed: true });
  const details = pool.prepared ? [say("Horizon.Line.prepared", { n: pool.prepared })] : [];
  run.show({
    text: prayerLabel(person, pending),
    terms: [diceTerm(pending.faces)],
    details,
    ...verdictOf(successesIn(pool, pending.faces)),
  });
  const why = [person.name, say(`Horizon.Darkness.${person.npc ? "npc-reroll" : "prayer"}`)];
  run.asCost(() => spendDarkness(run, person.ref, person.npc ? 1 : -1, why));
}
