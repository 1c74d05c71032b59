import { victimOf } from "../../conditions/grab";
import { hasStatus } from "../../core/effects";
import { drivenBy, hitsLeft } from "../aboard";
import { planLifestyle, planTransfer } from "../money";
import { armsOf, isDead } from "../person";
import type { Action, PersonPlan } from "../person-plan";
import { endure } from "../ships/endure";
import { craft, repairItem, restock } from "../workshop/jobs";
import { attack, ram } from "./attack";
import { clearJam, draw, drop, lyingAbout, pickUp, reload, stow } from "./belongings";
import { firstAid, rest, stabilize } from "./care";
import { board, drive, leave, start } from "./driving";
import { escape, lieDown, move, release, shift, standUp, takeCover } from "./moving";
import { command, help, mysticPower, prepare, roll, sneak } from "./skills";
import { overwatch } from "./watching";

export interface ActionEntry {
  plan: Action;
  group: "fight" | "position" | "support" | "things";
  /** As the Actions tab shows them; empty for what costs none. */
  points: string;
  offered?: (situation: Pick<PersonPlan, "world" | "actor">) => boolean;
}

/** For what costs no points, where nothing else asks whether the actor is alive. */
const whileAlive =
  (action: Action): Action =>
  (plan) => {
    if (isDead(plan.actor)) plan.refuse("Refusal.dead", { name: plan.actor.name });
    return action(plan);
  };

const holds: ActionEntry["offered"] = ({ world, actor }) => !!victimOf(world, actor);
const drives: ActionEntry["offered"] = ({ world, actor }) => {
  const vehicle = drivenBy(world, actor);
  return !!vehicle && hitsLeft(vehicle) > 0;
};

export const ACTIONS: Record<string, ActionEntry> = {
  attack: { plan: attack, group: "fight", points: "1–3" },
  overwatch: { plan: overwatch, group: "fight", points: "1" },
  opportunity: { plan: (plan) => attack(plan, "opportunity"), group: "fight", points: "1" },
  ram: { plan: ram, group: "fight", points: "2" },
  escape: { plan: escape, group: "fight", points: "2", offered: ({ actor }) => hasStatus(actor, "grabbed") },
  shift: { plan: shift, group: "fight", points: "1", offered: holds },
  release: { plan: release, group: "fight", points: "", offered: holds },
  "mystic-power": {
    plan: mysticPower,
    group: "fight",
    points: "3",
    offered: ({ actor }) => actor.items.some(({ type }) => type === "mystic"),
  },

  move: { plan: move, group: "position", points: "1" },
  "take-cover": { plan: takeCover, group: "position", points: "1" },
  "lie-down": { plan: lieDown, group: "position", points: "1" },
  "stand-up": { plan: standUp, group: "position", points: "1" },
  sneak: { plan: sneak, group: "position", points: "" },
  board: { plan: board, group: "position", points: "1" },
  leave: { plan: leave, group: "position", points: "1", offered: ({ actor }) => !!actor.state.aboard },
  start: { plan: start, group: "position", points: "1", offered: drives },
  drive: { plan: drive, group: "position", points: "1", offered: drives },
  endure: { plan: endure, group: "position", points: "", offered: ({ actor }) => hasStatus(actor, "decompression") },

  roll: { plan: roll, group: "support", points: "" },
  help: { plan: help, group: "support", points: "2–3" },
  command: { plan: command, group: "support", points: "2" },
  "first-aid": { plan: firstAid, group: "support", points: "3" },
  stabilize: { plan: stabilize, group: "support", points: "3" },
  prepare: { plan: prepare, group: "support", points: "", offered: ({ actor }) => !actor.npc },
  rest: { plan: rest, group: "support", points: "" },

  reload: { plan: reload, group: "things", points: "2" },
  draw: { plan: draw, group: "things", points: "1" },
  stow: { plan: stow, group: "things", points: "1" },
  drop: { plan: drop, group: "things", points: "" },
  "pick-up": { plan: pickUp, group: "things", points: "1", offered: ({ world }) => lyingAbout(world).length > 0 },
  "clear-jam": {
    plan: clearJam,
    group: "things",
    points: "3",
    offered: ({ actor }) => armsOf(actor).some(({ state }) => state.jammed),
  },
  "repair-item": { plan: repairItem, group: "things", points: "" },
  craft: { plan: craft, group: "things", points: "" },
  restock: { plan: whileAlive(restock), group: "things", points: "" },
  lifestyle: { plan: whileAlive((plan) => planLifestyle(plan, plan.actor)), group: "things", points: "" },
  transfer: { plan: whileAlive((plan) => planTransfer(plan, plan.actor)), group: "things", points: "" },
};
