import { type Intent, perform, planFor, stageFor } from "../play/act";
import type { Options } from "../rules/core/options";
import { isRuling } from "../rules/junk/engine";
import { mayOverride } from "../foundry/settings";
import { ActionDialog } from "./dialog/action-dialog";
import { reportingInput } from "./format";

const underWay = new Set<string>();

/** The first token that he has targeted is the target. */
function withTarget(action: string, options: Options): Options {
  const [token] = game.user.targets;
  const target = token?.document.actor?.uuid;
  return target && !isRuling(action) ? { target, ...options } : options;
}

async function start(intent: Intent, hurry: boolean): Promise<void> {
  const { plan } = planFor(await stageFor(intent), intent);
  const asks =
    plan.tests.length > 0 || plan.fields.some(({ name }) => intent.options[name] === undefined || name === "target");
  // A refusal that he could lift, by choosing or by overriding, is better met in the dialog than as a warning.
  const curable = plan.refusals.some(({ kind }) => kind === "missing" || (kind === "rule" && mayOverride()));
  const hopeless =
    !plan.fields.some(({ kind }) => kind !== "one") && plan.refusals.some(({ kind }) => kind === "impossible");
  if (hopeless || (!curable && (hurry || !asks))) await reportingInput(perform(intent));
  else await ActionDialog.open(intent);
}

/** What a click on a sheet does: opens the dialog, unless there is nothing to ask or `hurry` says to skip it. */
export async function launch(by: string, action: string, options: Options, hurry = false): Promise<void> {
  const key = JSON.stringify([by, action, options]);
  if (underWay.has(key)) return;
  underWay.add(key);
  try {
    await start({ by, action, options: withTarget(action, options) }, hurry);
  } finally {
    underWay.delete(key);
  }
}
