import type { RulesetId } from "../data/rulesets";
import { type DiceScript, Tray } from "../dice/tray";
import { refsOf } from "../rules/core/changes";
import { Run } from "../rules/core/run";
import { stampOf } from "../rules/core/state";
import type { Text } from "../rules/core/text";
import { payFor } from "./cards/compose";
import { blankCard, whereOf } from "./cards/messages";
import { messageData, posting, whisperData } from "./cards/posting";
import { Draft } from "./draft";
import { transact } from "./journal/transaction";
import type { Data, Write } from "./journal/writes";
import { liveSource } from "./source";
import { type Stage, type StageRequest, takeStage } from "./stage";
import { writesFor } from "./writer";

const ICONS = { "end-turn": "action/turn", "end-battle": "action/end-battle", "end-wait": "action/time" };

export interface Upkeep {
  action: keyof typeof ICONS;
  title: Text;
  where: StageRequest;
  dice: DiceScript | undefined;
  /** Gets a card even when nothing happened. */
  announced?: boolean;
  /** The record that this has been seen to. It is written in the same step, so that the two never part. */
  progress?: Write[];
  pass: (run: Run, stage: Stage) => Promise<void> | void;
}

/** What passing time does is applied at once, for each ruleset by itself. It gets a card only if there is something to tell. */
export async function runUpkeep(
  rulesets: readonly RulesetId[],
  { action, title, where, dice, announced, progress = [], pass }: Upkeep,
): Promise<ChatMessage | null> {
  const writes = [...progress];
  const refs: string[] = [];
  const cards: Data[] = [];
  const whispers: Data[] = [];
  for (const [index, ruleset] of rulesets.entries()) {
    const stage = await takeStage({ ...where, ruleset });
    const tray = new Tray(dice);
    const draft = new Draft(liveSource(tray));
    const run = new Run(stage.world, draft.chance);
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
    await payFor(card, draft);
    writes.push(...(await writesFor(whereOf(card), draft.made)));
    refs.push(...refsOf(draft.made));
    const lastChance = !!announced && !cards.length && index === rulesets.length - 1;
    const worthTelling =
      lastChance || (!!announced && card.costs.length > 0) || lines.length + prompts.length + card.aftermath.length > 0;
    if (worthTelling) cards.push(messageData(card, tray.rolls, {}, "public"));
    whispers.push(...whisperData([...run.outcome.whispers, ...draft.whispers], tray.secretRolls, undefined));
  }
  await transact({ writes: [...writes, ...posting([...cards, ...whispers])], refs });
  return game.messages.get(cards.at(-1)?._id ?? "") ?? null;
}
