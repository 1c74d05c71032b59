// What the GM's Darkness Points do to a ship.
import { type EffectDraft, throughRound } from "../../core/effects";
import { choicesOf } from "../../core/plan";
import { say, type Text } from "../../core/text";
import type { Resolver } from "../person-plan";
import type { HorizonPlan } from "../state";
import { FLAW } from "./effects";
import { postLabel } from "./phases";
import { FAILURE, modulesOf, outageOf, type Ship, troubleIn, weaponsOf } from "./ship";

export type ShipSpend = (plan: HorizonPlan, ship: Ship) => Resolver | null;

const SYSTEMS = ["sensors", "engines", "gravity", "reactor"] as const;
const GLITCH_ROUNDS = 3;
const FLAW_PENALTY = -2;

const isWorn = (ship: Ship, id: string): boolean => ship.effects.some((effect) => troubleIn(effect).worn === id);

const knockOut =
  (draft: (plan: HorizonPlan, system: Text) => EffectDraft, wornOnly = false): ShipSpend =>
  (plan, ship) => {
    const items = [...weaponsOf(ship), ...modulesOf(ship)].map(({ id, identifier, label }) => ({
      id,
      label,
      value: identifier && identifier === plan.options.with?.[0] ? identifier : id,
    }));
    const systems = [...choicesOf("Ship.System", SYSTEMS).map((each) => ({ ...each, id: each.value })), ...items];
    const wanted = plan.options.with?.[0];
    const chosen = wanted
      ? systems.find(({ value }) => value === wanted)
      : (systems.find(({ id }) => !outageOf(ship, id) && (!wornOnly || isWorn(ship, id))) ?? systems[0]);
    const choices = systems.map(({ value, label }) => ({ value, label }));
    plan.fields.push({
      kind: "one",
      name: "with",
      label: say("Ship.Field.system"),
      choices,
      value: chosen?.value ?? "",
    });
    if (!chosen) return plan.unknown(wanted ?? "");
    if (outageOf(ship, chosen.id)) plan.impossible("Ship.Refusal.outAlready", { what: chosen.label });
    if (wornOnly && !isWorn(ship, chosen.id)) plan.refuse("Ship.Refusal.notWorn", { what: chosen.label });
    const { data, ...rest } = draft(plan, chosen.label);
    return (run) =>
      run.showEffect(
        ship,
        run.addEffect(ship, {
          ...rest,
          icon: "action/restart-system",
          stacks: true,
          data: { ...data, out: chosen.id },
        }),
      );
  };

const failure = (_plan: HorizonPlan, what: Text): EffectDraft => ({
  key: "failure",
  group: FAILURE,
  until: "repaired",
  label: say("Ship.Effect.failure", { what }),
  note: say("Ship.Effect.failureNote"),
});

export const failSystem = knockOut(failure);
export const failWornSystem = knockOut(failure, true);

export const glitch = knockOut(({ world }, what) => ({
  key: "glitch",
  until: "battle",
  label: say("Ship.Effect.glitch", { what }),
  data: throughRound((world.turn?.round ?? 1) + GLITCH_ROUNDS - 1),
}));

export const wakeFlaw: ShipSpend = (plan, ship) => {
  if (FLAW.isOn(ship)) return plan.impossible("Ship.Refusal.flawAwake", { name: ship.name });
  const { text, post } = ship.flaw;
  const note = say("Ship.Effect.flawNote", { post: postLabel(post), n: -FLAW_PENALTY });
  const draft = FLAW.draft({
    label: text || say("Ship.flaw"),
    note,
    icon: "action/darkness",
    data: { [post]: FLAW_PENALTY },
  });
  return (run) => run.showEffect(ship, run.addEffect(ship, { ...draft, until: "battle" }));
};
