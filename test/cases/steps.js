import { BY_HAND } from "./by-hand.js";
import { ScriptedDice } from "./dice.js";
import { CaseFailure } from "./failure.js";
import { checkExpectations } from "./paths.js";
import { readsAs } from "./phrases.js";

const MAY_POST_NO_CARD = ["end-turn", "end-battle", "wait"];

/** Plays one step and checks it. `cards` holds the card of each step so far, for `undo`. */
export async function playStep(stage, step, cards) {
  if (Object.hasOwn(BY_HAND, step.do)) {
    await BY_HAND[step.do](stage, step);
    await stage.settle();
    return checkExpectations(step.expect ?? {}, stage);
  }
  const { refused = step.refused, ...expectations } = step.expect ?? {};
  const roll = step.do === "undo" ? await undo(stage, cards) : await act(stage, step, refused);
  // A reroll changes a card that is there already.
  if (roll && !refused && step.do !== "reroll") cards.push(roll.message);
  await checkExpectations(expectations, stage, roll);
}

async function undo(stage, cards) {
  const message = cards.pop();
  if (!message) throw new CaseFailure("there is no card to undo");
  const undone = await stage.api.undo(message);
  await stage.settle();
  if (!undone) throw new CaseFailure("the system would not undo the card");
}

async function act(stage, step, refused) {
  const { api, world } = stage;
  const actor = step.by ? stage.actor(step.by) : null;
  const script = new ScriptedDice(step.dice);
  const dice = (purpose, count, faces) => stage.local(script.take(purpose, count, faces));
  const options = () => stage.local({ ...optionsOf(stage, step), dice });
  const writes = world.writes.length;

  const preview = await api.preview(actor, step.do, options());
  await stage.settle();
  if (world.writes.length !== writes) throw new CaseFailure("the preview changed a document");
  // Only a step with dice can be refused by what they show.
  const refusedLate = Boolean(refused && step.dice) && preview.refusals.length === 0;
  if (!refusedLate) checkRefusals(preview.refusals, refused);

  const earlier = new Set(stage.client.game.messages);
  const notified = refusedLate ? stage.client.notifications.length : 0;
  const message = await api.act(actor, step.do, options());
  await stage.settle();
  if (refusedLate) {
    await checkLateRefusal(stage, message, refused, { dice, notified });
  } else if (refused) {
    if (message) throw new CaseFailure("the preview refused the step, but it was played");
    if (world.writes.length !== writes) throw new CaseFailure("the step was refused, but it changed a document");
  } else if (message) {
    if (step.protect) await protect(stage, message, step.protect, dice);
    const applied = await api.apply(message, stage.local({ dice }));
    await stage.settle();
    if (applied === false && message.system.status === "pending") {
      throw new CaseFailure(`Apply was refused: ${stage.client.notifications.at(-1)?.message}`);
    }
  } else if (step.protect || !MAY_POST_NO_CARD.includes(step.do)) {
    throw new CaseFailure("the preview allowed the step, but it posted no card");
  }
  script.checkSpent();
  return { preview, message, earlier };
}

const warningsSince = ({ client }, count) =>
  client.notifications.slice(count).flatMap(({ type, message }) => (type === "warning" ? [message] : []));

/** The dice are rolled, and then the action or its Apply is turned down with a warning. */
async function checkLateRefusal(stage, message, expected, { dice, notified }) {
  const applied = message && (await stage.api.apply(message, stage.local({ dice })));
  await stage.settle();
  if (applied) throw new CaseFailure("expected a refusal, but the step is allowed");
  const warnings = warningsSince(stage, notified);
  if (warnings.length === 0) throw new CaseFailure("the step was refused without a warning");
  if (typeof expected === "string" && !warnings.some((warning) => readsAs(warning, expected))) {
    throw new CaseFailure(`expected the refusal "${expected}", got ${warnings.join("; ")}`);
  }
  if (message) await stage.api.undo(message);
  await stage.settle();
}

/** The step's own options, with Actors for names and the scene's squares for the case's. */
function optionsOf(stage, step) {
  const { by, do: action, dice, expect, refused, protect, ...options } = step;
  const { target, source, others, to, condition } = options;
  return {
    ...options,
    extra: dice?.extra?.length,
    target: target && stage.actor(target),
    source: source && stage.actor(source),
    others: others?.map((name) => stage.actor(name)),
    to: to && stage.onScene(to),
    condition: condition?.source ? { ...condition, source: stage.actor(condition.source) } : condition,
  };
}

function checkRefusals(refusals, expected) {
  const reasons = refusals.map(({ key, text }) => `${key} (${text})`).join("; ");
  if (!expected && refusals.length > 0) throw new CaseFailure(`refused: ${reasons}`);
  if (expected && refusals.length === 0) throw new CaseFailure("expected a refusal, but the step is allowed");
  if (typeof expected === "string" && !refusals.some(({ key }) => key.endsWith(expected))) {
    throw new CaseFailure(`expected the refusal "${expected}", got ${reasons}`);
  }
}

async function protect(stage, message, choice, dice) {
  const name = choice.by ?? choice;
  const hits = choice.hits?.map((place) => place - 1) ?? "all";
  const { uuid } = stage.actor(name);
  const prompt = message.system.prompts.find(({ kind, who, open }) => kind === "protect" && who === uuid && open);
  if (!prompt) throw new CaseFailure(`the card does not let ${name} protect`);
  const answered = await stage.api.respond(message, prompt.id, stage.local({ dice, hits }));
  await stage.settle();
  if (answered === false) throw new CaseFailure(`the system would not let ${name} protect`);
}
