import { docsAt } from "../loose";
import type { Step } from "./case";
import { ScriptedDice } from "./dice";
import { checkExpectations } from "./expectations";
import type { CardMessage } from "./host";
import type { Outcome } from "./paths";
import { checkLateRefusal, checkRefusals } from "./refusals";
import type { Scenario } from "./scenario";
import type { Answer, Dice } from "./vocabulary";

const MAY_POST_NO_CARD = ["end-turn", "end-battle", "wait"];

/** Plays one step, and checks its expectations. */
export async function playStep(scenario: Scenario, step: Step): Promise<void> {
  const { refused = step.refused, ...expectations } = step.expect ?? {};
  const manual = step.do === "undo" ? undo : scenario.host.manualSteps?.get(step.do);
  if (manual) {
    await manual(scenario, step);
    await scenario.host.settle();
    return checkExpectations(scenario, expectations);
  }
  const outcome = await playAction(scenario, step, refused);
  // A reroll changes a card that is in the list already.
  if (!refused && step.do !== "reroll") scenario.cards.push(outcome.message);
  await checkExpectations(scenario, expectations, outcome);
}

async function undo(scenario: Scenario): Promise<void> {
  const undone = await scenario.api.undo(scenario.cards.pop() ?? scenario.fail("nothingToUndo"));
  await scenario.host.settle();
  if (!undone) scenario.fail("notUndone");
}

/** Previews the step's action, then performs and applies it, or checks that it is refused. */
async function playAction(scenario: Scenario, step: Step, refused: unknown): Promise<Outcome> {
  const { api, host } = scenario;
  const { monitor } = host;
  const actor = step.by ? scenario.actor(step.by) : null;
  const script = new ScriptedDice(host.t, step.dice);
  const dice: Dice = (purpose, count, faces) => host.toClient(script.take(purpose, count, faces));
  const options = () => ({ ...optionsOf(scenario, step), dice });
  const act = async () => {
    const posted = await api.act(actor, step.do, options());
    await host.settle();
    return posted;
  };
  const writes = monitor?.countWrites();

  const preview = await api.preview(actor, step.do, options());
  await host.settle();
  if (monitor?.countWrites() !== writes) scenario.fail("previewWrote");

  const earlier = new Set<unknown>(docsAt(host.globals, "game.messages"));
  let message: CardMessage | null = null;
  if (monitor && refused && step.dice && preview.refusals.length === 0) {
    message = await checkLateRefusal(scenario, monitor, refused, { act, dice });
  } else {
    checkRefusals(scenario, preview, refused);
    if (!refused) {
      message = await act();
      await finishCard(scenario, step, message, dice);
    } else if (monitor) {
      if (await act()) scenario.fail("playedAnyway");
      if (monitor.countWrites() !== writes) scenario.fail("refusalWrote");
    }
  }
  script.checkSpent();
  return { preview, message, earlier };
}

/** The step's keys that answer prompts, each with the function that gives the answer. */
const answersIn = ({ host }: Scenario, step: Step): [string, Answer][] =>
  host.vocabularies.flatMap(({ answers = {} }) => Object.entries(answers)).filter(([key]) => key in step);

/** Answers the prompts that the step names, and applies the card. */
async function finishCard(scenario: Scenario, step: Step, message: CardMessage | null, dice: Dice): Promise<void> {
  const { api, host } = scenario;
  const answers = answersIn(scenario, step);
  if (!message) {
    if (answers.length > 0 || !MAY_POST_NO_CARD.includes(step.do)) scenario.fail("noCard");
    return;
  }
  for (const [, answer] of answers) await answer(scenario, message, step, dice);
  const isPending = () => message.system.status === "pending";
  if (!host.monitor && !isPending()) return;
  const applied = await api.apply(message, { dice });
  await host.settle();
  if (!applied && isPending())
    scenario.fail("notApplied", { reason: host.monitor?.notifications().at(-1)?.message ?? "" });
}

/** The options of the step's action, with actors in place of names and the scene's squares in place of the case's. */
function optionsOf(scenario: Scenario, step: Step): object {
  const { by, do: action, dice, expect, refused, ...given } = step;
  const { target, source, others, to, condition } = given;
  const answerKeys = answersIn(scenario, step).map(([key]) => key);
  const fromRulesets = scenario.host.vocabularies.flatMap((each) => Object.entries(each.optionsOf?.(step) ?? {}));
  return {
    ...Object.fromEntries([...Object.entries(given).filter(([key]) => !answerKeys.includes(key)), ...fromRulesets]),
    target: target && scenario.actor(target),
    source: source && scenario.actor(source),
    others: others?.map((name) => scenario.actor(name)),
    to: to && scenario.toSceneSquare(to),
    condition:
      typeof condition === "object" && condition.source
        ? { ...condition, source: scenario.actor(condition.source) }
        : condition,
  };
}
