import { type ActionEntry, RULING } from "../core/actions";
import { say } from "../core/text";
import type { Resolver } from "./person-plan";
import type { Ship } from "./ships/ship";
import {
  type HorizonEntity,
  type HorizonPlan,
  peopleOf,
  type Person,
  shipsOf,
  type Transport,
  transportsOf,
} from "./state";

export type Ruling<Target> = (plan: HorizonPlan, target: Target) => Resolver | null;

/** `offered` is asked about the entity whose sheet would show the button. */
export type HorizonRuling = ActionEntry<(plan: HorizonPlan) => Resolver | null, HorizonEntity>;

/** What a ruling does to each type of target that it accepts. */
interface ByTarget {
  person?: Ruling<Person>;
  ship?: Ruling<Ship>;
  transport?: Ruling<Transport>;
}

function planOnTarget(plan: HorizonPlan, { person, ship, transport }: ByTarget): Resolver | null {
  const { world } = plan;
  const candidates = [
    ...(person ? peopleOf(world) : []),
    ...(ship ? shipsOf(world) : []),
    ...(transport ? transportsOf(world) : []),
  ];
  const target = plan.chooseEntity("target", say("Field.target"), candidates);
  if (!target) return plan.need("Refusal.needTarget");
  if (target.type === "person" && person) return person(plan, target);
  if (target.type === "ship" && ship) return ship(plan, target);
  if (target.type === "transport" && transport) return transport(plan, target);
  return plan.impossible(person ? "Refusal.notACreature" : "Ship.Refusal.notAShip", { name: target.name });
}

/** The parts of an entry for a ruling that asks for a target. It is offered to the types of entity that it accepts. */
export const rulingOn = (byTarget: ByTarget): Omit<HorizonRuling, "icon"> => ({
  group: RULING,
  plan: (plan) => planOnTarget(plan, byTarget),
  offered: ({ type }) => type in byTarget,
});
