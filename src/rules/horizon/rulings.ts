import { askAmount, planAffliction, planCure } from "../conditions/rulings";
import { CONDITIONS } from "../conditions/table";
import { Refused } from "../core/ruleset";
import { say } from "../core/text";
import { planCover } from "./actions/moving";
import { isSurprising } from "./budget";
import { areWithinReach } from "./field";
import { lose, restore, type Track } from "./harm";
import { injure, INJURIES, rollInjury } from "./injuries";
import { SURPRISE, whatFells } from "./person";
import type { Resolver } from "./person-plan";
import { giveSurprise } from "./rolls/roll-effects";
import type { HorizonEntity, HorizonPlan, Person } from "./state";

type Ruling = (plan: HorizonPlan, target: Person) => Resolver | null;

const losing =
  (track: Track): Ruling =>
  (plan, target) => {
    const amount = askAmount(plan);
    return amount === null ? null : (run) => lose(run, target, track, amount);
  };

const heal: Ruling = (plan, target) => {
  const choices = ["health", "mind"].map((value) => ({ value, label: say(`Horizon.Track.${value}`) }));
  const track = plan.choose("option", say("Field.treatment"), choices)?.value === "mind" ? "stress" : "damage";
  const amount = askAmount(plan);
  return amount === null ? null : (run) => restore(run, target, track, amount);
};

/** `option` is an injury's identifier or d66; with none it is rolled. */
const inflictInjury: Ruling =
  ({ options: { option } }, target) =>
  async (run) => {
    if (!option) return rollInjury(run, target, target, 1);
    const row = (await run.chance.table(INJURIES)).find(
      ({ low, mechanics }) => mechanics.identifier === option || String(low) === option,
    );
    if (!row) throw new Refused(say("Refusal.unknown", { id: option }));
    await injure(run, target, row);
  };

/** If he has rolled his initiative already, it rises now. */
const surprise: Ruling = (plan, target) => {
  plan.gmOnly = true;
  if (isSurprising(target) || (plan.world.turn?.round ?? 1) > 1) plan.refuse("Horizon.Refusal.tooLateToSurprise");
  return (run) => {
    giveSurprise(run, target);
    run.change({ kind: "initiative", ref: target.ref, by: SURPRISE.initiative });
  };
};

const AFFLICTING = {
  statuses: [...Object.keys(CONDITIONS), "stunned"],
  adjacent: areWithinReach,
  canHold: (entity: HorizonEntity) => entity.type !== "person" || !whatFells(entity),
};

export const RULINGS: Record<string, { plan: Ruling; icon: string }> = {
  damage: { plan: losing("damage"), icon: "action/damage" },
  stress: { plan: losing("stress"), icon: "action/stress" },
  heal: { plan: heal, icon: "action/cure" },
  injure: { plan: inflictInjury, icon: "action/injure" },
  afflict: {
    plan: (plan, target) => planAffliction(plan, target, AFFLICTING),
    icon: "action/afflict",
  },
  cure: { plan: planCure, icon: "action/cure" },
  "set-cover": { plan: planCover, icon: "action/take-cover" },
  surprise: { plan: surprise, icon: "action/surprise" },
};
