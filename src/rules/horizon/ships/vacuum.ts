// Leaks, and what the loss of air does to people.
import { statusEffect } from "../../conditions/afflict";
import { editEffect } from "../../core/changes";
import { say } from "../../core/text";
import { peopleAboard } from "../aboard";
import { DECOMPRESSION } from "../effects";
import { lose } from "../harm";
import { startDying } from "../injuries";
import { D6 } from "../odds";
import { healthOf, isDead } from "../person";
import { type HorizonRun, peopleOf, type Person } from "../state";
import { type Ship, troubleIn } from "./ship";

/** `breach` is the id of the ship's effect that let the air out. */
export function decompress(run: HorizonRun, people: Person[], breach: string): void {
  for (const person of people.filter((each) => !isDead(each) && !DECOMPRESSION.isOn(each))) {
    const effect = run.addEffect(
      person,
      DECOMPRESSION.draft({ ...statusEffect(DECOMPRESSION.key), data: { breach, rolls: 0 } }),
    );
    run.show({
      text: say("Line.gains", { name: person.name, effect: effect.label }),
      tone: "harm",
      ...(run.world.turn ? {} : { offer: { ref: person.ref, action: "endure", options: {} } }),
    });
  }
}

export function sealBreach(run: HorizonRun, breach: string): void {
  for (const person of peopleOf(run.world))
    run.endEffects(person, (effect) => DECOMPRESSION.is(effect) && effect.data.breach === breach);
}

export async function succumb(run: HorizonRun, person: Person): Promise<void> {
  const name = say("Status.decompression.name");
  run.removeEffects(person, DECOMPRESSION.is);
  if (healthOf(person)) lose(run, person, "damage", healthOf(person), [person.name, name]);
  await startDying(run, person, { name, mechanics: { deadline: "minutes" } });
}

/** Rolls for each leak. On a six it bursts, and isn't rolled for again. */
export async function testLeaks(run: HorizonRun, ship: Ship): Promise<void> {
  for (const effect of ship.effects) {
    const { leak, burst } = troubleIn(effect);
    if (!leak || burst) continue;
    const die = await run.rollOne("save", D6);
    const bursts = die.result === D6;
    run.show({
      text: [ship.name, effect.label],
      terms: [{ label: "", dice: [die] }],
      verdict: say(bursts ? "Ship.Line.bursts" : "Ship.Line.holds"),
      tone: bursts ? "harm" : "",
    });
    if (!bursts) continue;
    run.change(editEffect(ship, effect, { data: { ...effect.data, burst: 1 }, note: say("Ship.Effect.burst") }));
    decompress(run, peopleAboard(run.world, ship, leak), effect.id);
  }
}
