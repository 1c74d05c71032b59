import type { Modifier } from "../core/modifiers";
import type { Entity, World } from "../core/state";
import { say } from "../core/text";
import { type ActiveRule, rulesFor } from "./active-rules";

/** Every modifier that effects, conditions, auras and items put on a roll, the target's included. */
export function modifiersFromRules(
  world: World,
  roller: Entity,
  tags: readonly string[],
  targets: readonly Entity[],
  aimedAt: Entity | undefined,
): Modifier[] {
  const toModifier = (rule: ActiveRule, side: string): Modifier => {
    const edge = rule.kind === "edge" || rule.kind === "exposure-edge";
    return {
      id: [side, rule.origin, rule.when].filter(Boolean).join(":"),
      label: side ? say("Modifier.ofTarget", { what: rule.label }) : rule.label,
      value: rule.value * (edge ? world.settings.edgeStep : 1),
      on: true,
      edge,
      ...(rule.effect?.once && !side ? { spends: rule.effect.id } : {}),
    };
  };
  const own = rulesFor(world, roller, ["bonus", "edge"], { tags, others: targets.map(({ ref }) => ref) });
  const theirs =
    aimedAt && aimedAt !== roller
      ? rulesFor(world, aimedAt, ["exposure", "exposure-edge"], { tags, others: [roller.ref] })
      : [];
  return [...own.map((rule) => toModifier(rule, "")), ...theirs.map((rule) => toModifier(rule, "target"))];
}
