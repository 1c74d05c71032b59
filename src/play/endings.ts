import { RULESET_IDS } from "../data/rulesets";
import type { DiceScript } from "../dice/tray";
import { describeSpan } from "../rules/core/describe";
import type { Run } from "../rules/core/run";
import { say } from "../rules/core/text";
import type { Stage } from "./stage";
import { runUpkeep } from "./upkeep";

export function finishBattle(combat: Combat | undefined, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  const include = combat?.turns.flatMap(({ actor }) => actor?.uuid ?? []) ?? [];
  const scene = combat?.scene?.id;
  const where = { include, everyone: !combat, ...(scene ? { scene } : {}) };
  const pass = (run: Run, { world, rules }: Stage): void => {
    // Whoever is in another fight is not done yet.
    const elsewhere = game.combats.filter((other) => other !== combat && other.started).flatMap(({ turns }) => turns);
    for (const { actor } of elsewhere) world.entities.delete(actor?.uuid ?? "");
    world.turn = null;
    rules.endBattle(run);
  };
  return runUpkeep(RULESET_IDS, {
    action: "end-battle",
    title: say("Action.end-battle.name"),
    where,
    dice,
    announced: true,
    pass,
  });
}

export function passTime(seconds: number, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  const title = say("Turn.waited", { span: describeSpan(seconds) });
  const where = { everyone: true, everywhere: true };
  return runUpkeep(["horizon"], {
    action: "end-wait",
    title,
    where,
    dice,
    pass: (run, { rules }) => rules.passTime?.(run, seconds),
  });
}
