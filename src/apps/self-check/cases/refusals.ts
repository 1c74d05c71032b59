import type { CardMessage, Monitor, Preview } from "./host";
import type { Scenario } from "./scenario";
import type { Dice } from "./vocabulary";

/** Fails unless the preview's refusals are as expected: none, any, or one whose key ends with the given text. */
export function checkRefusals(scenario: Scenario, { refusals }: Preview, expected: unknown): void {
  const reasons = refusals.map(({ key, text }) => `${key} (${text})`).join("; ");
  if (!expected && refusals.length > 0) scenario.fail("refused", { reasons });
  if (expected && refusals.length === 0) scenario.fail("allowed");
  if (typeof expected === "string" && !refusals.some(({ key }) => key.endsWith(expected)))
    scenario.fail("otherRefusal", { expected, reasons });
}

/**
 * Checks a refusal that only the dice reveal: the action or its Apply must be turned down with a warning.
 * `act` performs the action. A card that it leaves is undone.
 */
export async function checkLateRefusal(
  scenario: Scenario,
  monitor: Monitor,
  expected: unknown,
  { act, dice }: { act: () => Promise<CardMessage | null>; dice: Dice },
): Promise<CardMessage | null> {
  const { api, host } = scenario;
  const alreadyShown = monitor.notifications().length;
  const message = await act();
  const applied = message && (await api.apply(message, { dice }));
  await host.settle();
  if (applied) scenario.fail("allowed");
  const shown = monitor.notifications().slice(alreadyShown);
  const warnings = shown.flatMap((each) => (each.type === "warning" ? each.message : []));
  if (warnings.length === 0) scenario.fail("noWarning");
  if (typeof expected === "string" && !warnings.some((warning) => monitor.isPhrase(warning, expected)))
    scenario.fail("otherRefusal", { expected, reasons: warnings.join("; ") });
  if (message) await api.undo(message);
  await host.settle();
  return message;
}
