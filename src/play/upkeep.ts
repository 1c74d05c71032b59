import type { RulesetId } from "../data/rulesets";
import { type DiceScript, Tray } from "../dice/tray";
import { Run } from "../rules/core/run";
import { stampOf } from "../rules/core/state";
import type { Text } from "../rules/core/text";
import { payFor } from "./cards/compose";
import { blankCard, postCard } from "./cards/messages";
import { chanceOf } from "./chance";
import { type Stage, type StageRequest, takeStage } from "./stage";

const ICONS = { "end-turn": "action/turn", "end-battle": "action/end-battle", "end-wait": "action/time" };

export interface Upkeep {
  action: keyof typeof ICONS;
  title: Text;
  where: StageRequest;
  dice: DiceScript | undefined;
  /** Gets a card even when nothing happened. */
  announced?: boolean;
  pass: (run: Run, stage: Stage) => Promise<void> | void;
}

/** What passing time does is applied at once, for each ruleset by itself. It gets a card only if there is something to tell. */
export async function runUpkeep(
  rulesets: readonly RulesetId[],
  { action, title, where, dice, announced, pass }: Upkeep,
): Promise<ChatMessage | null> {
  let message: ChatMessage | null = null;
  for (const [index, ruleset] of rulesets.entries()) {
    const stage = await takeStage({ ...where, ruleset });
    const tray = new Tray(dice);
    const run = new Run(stage.world, chanceOf(tray));
    await pass(run, stage);
    const { lines, prompts, costs, changes } = run.outcome;
    const card = {
      ...blankCard(action, { title, icon: ICONS[action] }),
      ...{ ruleset, lines, prompts, costs: [...costs, ...changes], immediate: true, scripted: tray.scripted },
      ...{
        scene: stage.scene?.id ?? "",
        turn: stampOf(stage.world.turn),
        target: stage.world.turn?.current ?? "",
        status: "pending" as const,
      },
    };
    await payFor(card, stage, tray);
    const lastChance: boolean = !!announced && !message && index === rulesets.length - 1;
    const worthTelling =
      lastChance || (!!announced && card.costs.length > 0) || lines.length + prompts.length + card.aftermath.length > 0;
    if (worthTelling) message = await postCard({ card, rolls: tray.rolls, speaker: {}, audience: "public" });
  }
  return message;
}
