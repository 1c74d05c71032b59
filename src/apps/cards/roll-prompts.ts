// The prompts that are a plain roll, like a check to resist a power.
import { type Card, openPrompts } from "../../engine/cards/card";
import { whereOf } from "../../engine/environment";
import { actorAt } from "../../play/snapshot/actors";
import { loadSnapshot } from "../../play/snapshot/snapshot";
import type { Prompt } from "../../rules/core/outcome";
import { roleOf } from "../rulesets";
import { percent } from "../text/format";
import { onFirstSignOfUser } from "../windows/first-sign";

const rollPromptsOf = (card: Card): Prompt[] => openPrompts(card).filter((each) => roleOf(card, each) === "roll");

/** The open rolls of actors that no player owns. The GM may make them all at once. */
export const npcRollsOf = (card: Card): Prompt[] =>
  rollPromptsOf(card).filter(({ who }) => !actorAt(who)?.hasPlayerOwner);

/** The odds need the rules, which start-up doesn't load. So odds for the first cards wait here. Null after start-up. */
let postponed: (() => Promise<void>)[] | null = [];

/** Shows the postponed odds once the user moves the pointer or presses a key, or a card changes. */
export function showOddsAfterStartUp(): void {
  const release = (): void => {
    const tasks = postponed ?? [];
    postponed = null;
    for (const task of tasks) void task();
  };
  onFirstSignOfUser(release);
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.once(hook, release);
}

/** Adds the chance of success to each Roll button of a card that has been drawn. */
export async function addOdds(element: HTMLElement, card: Card): Promise<void> {
  const buttons = [...element.querySelectorAll<HTMLElement>('[data-prompt] [data-card="answer"]')];
  const rolls = rollPromptsOf(card).flatMap((prompt) => {
    const button = buttons.find((each) => each.closest<HTMLElement>("[data-prompt]")?.dataset.prompt === prompt.id);
    return button ? { prompt, button } : [];
  });
  if (!rolls.length) return;
  const add = async (): Promise<void> => {
    const { world, rules } = await loadSnapshot({ ...whereOf(card), include: rolls.map(({ prompt }) => prompt.who) });
    for (const { prompt, button } of rolls) {
      const odds = rules.oddsOfPrompt(world, prompt);
      if (odds !== null) button.append(` · ${percent(odds)}`);
    }
  };
  if (postponed) postponed.push(add);
  else await add();
}
