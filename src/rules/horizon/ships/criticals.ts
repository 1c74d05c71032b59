import type { TableRow } from "../../core/dice";
import { definePrompt } from "../../core/prompts";
import type { Ref } from "../../core/state";
import { say } from "../../core/text";
import { peopleAboard } from "../aboard";
import { harmThroughArmor, layersOf } from "../armor";
import { D6, sixesAmong } from "../odds";
import { isDead } from "../person";
import { diceTerm } from "../pool";
import { type HorizonRun, type Person, shipAt } from "../state";
import { CRITICAL, modulesOf, type Ship, weaponsOf, working } from "./ship";
import { addTrouble, drawOn2d6 } from "./troubles";
import { decompress } from "./vacuum";

export const CRITICALS = "ship-criticals";

const BLAST_DICE = 6;
/**
 * A chain reaction may set off another. This limit stops a GM's table of only chain reactions from looping for ever.
 */
const DEEPEST_CHAIN = 6;

/** Attacks each of the people with six dice, for a point of damage on each six. */
async function blast(run: HorizonRun, people: Person[]): Promise<void> {
  for (const person of people.filter((each) => !isDead(each))) {
    const faces = await run.chance.roll({
      purpose: "damage",
      count: BLAST_DICE,
      faces: D6,
      pool: { desperate: false },
    });
    const value = sixesAmong(faces);
    const text = say("Ship.Line.blast", { name: person.name });
    run.show({ text, terms: [diceTerm(faces)], ...(value ? {} : { verdict: say("Verdict.unharmed") }), tone: "" });
    if (value)
      await harmThroughArmor(run, person, [{ label: say("Horizon.Term.sixes"), value }], layersOf(run.world, person));
  }
}

type Result = (run: HorizonRun, ship: Ship, row: TableRow, depth: number) => Promise<void> | void;

/** The special results, by a row's `effect`. A row without one only gives its penalties. */
const RESULTS: Record<string, Result> = {
  async leak(run, ship, row) {
    const habitable = working(ship, modulesOf(ship)).filter((item) => item.type === "workshop" || item.habitable);
    const { picked } = await run.pick([{ id: "bridge", label: say("Ship.Place.bridge") }, ...habitable]);
    addTrouble(run, ship, CRITICAL, row, { leak: picked?.id ?? "bridge" }, picked);
  },

  async module(run, ship, row) {
    const { picked } = await run.pick(working(ship, modulesOf(ship)));
    if (!picked) {
      run.note(say("Ship.Line.noModule"));
      return;
    }
    addTrouble(run, ship, CRITICAL, row, { out: picked.id }, picked);
    await blast(run, peopleAboard(run.world, ship, picked.id));
  },

  async weapon(run, ship, row, depth) {
    const { picked } = await run.pick(working(ship, weaponsOf(ship)));
    if (picked) return void addTrouble(run, ship, CRITICAL, row, { out: picked.id }, picked);
    run.note(say("Ship.Line.noWeapon"));
    await drawAgain(run, ship, depth);
  },

  engines: (run, ship, row) => void addTrouble(run, ship, CRITICAL, row, { out: "engines" }),

  bridge(run, ship, row) {
    const breach = addTrouble(run, ship, CRITICAL, row, { out: "bridge" });
    decompress(run, peopleAboard(run.world, ship, "bridge"), breach);
  },

  async chain(run, ship, _row, depth) {
    await drawAgain(run, ship, depth);
    await drawAgain(run, ship, depth);
  },

  async detonation(run, ship, row) {
    const breach = addTrouble(run, ship, CRITICAL, row, { out: "reactor" });
    await blast(run, peopleAboard(run.world, ship));
    decompress(run, peopleAboard(run.world, ship), breach);
  },
};

/** Inflicts a critical result. On a ship with antimatter engines, some rows name another row to use instead. */
export async function suffer(run: HorizonRun, ship: Ship, drawn: TableRow, depth = 0): Promise<void> {
  const special = ship.antimatter ? drawn.mechanics.antimatter : undefined;
  const other = special
    ? (await run.chance.table(CRITICALS)).find(({ mechanics }) => mechanics.identifier === special)
    : undefined;
  if (other) run.note(say("Ship.Line.antimatter", { what: other.name }), "harm");
  const row = other ?? drawn;
  const effect = String(row.mechanics.effect);
  if (Object.hasOwn(RESULTS, effect)) await RESULTS[effect]?.(run, ship, row, depth);
  else addTrouble(run, ship, CRITICAL, row);
}

const draw = (run: HorizonRun): Promise<TableRow | undefined> => drawOn2d6(run, CRITICALS, say("Ship.Line.critical"));

async function drawAgain(run: HorizonRun, ship: Ship, depth: number): Promise<void> {
  const row = depth < DEEPEST_CHAIN ? await draw(run) : undefined;
  if (row) await suffer(run, ship, row, depth + 1);
}

/** One of the results that the gunner may pick. `otherwise` is inflicted if none is picked. */
const CRITICAL_CHOICE = definePrompt<{ ship: Ref; row: TableRow; otherwise: TableRow }>("ship-critical");

export const CRITICAL_PROMPT = CRITICAL_CHOICE.handledBy<HorizonRun>({
  async answer(run, { data }, picks) {
    const ship = shipAt(run.world, data.ship);
    if (ship) await suffer(run, ship, picks.length ? data.row : data.otherwise);
  },
});

/** Rolls 2d6 for each chance. If the results differ, the gunner chooses, and the default is the highest. */
export async function rollCritical(run: HorizonRun, ship: Ship, gunner?: Person, chances = 1): Promise<void> {
  const rows = new Map<number, TableRow>();
  for (let chance = 0; chance < chances; chance++) {
    const row = await draw(run);
    if (row) rows.set(row.low, row);
  }
  const [worst, ...milder] = [...rows.values()].sort((a, b) => b.low - a.low);
  if (!worst) return;
  if (!milder.length || !gunner) return suffer(run, ship, worst);
  const group = run.chance.newId();
  run.note(say("Ship.Line.oneCritical"));
  for (const row of [worst, ...milder]) {
    const data = { ship: ship.ref, row, otherwise: worst };
    CRITICAL_CHOICE.ask(run, { who: gunner.ref, group, text: row.description, accept: row.name, data });
  }
}
