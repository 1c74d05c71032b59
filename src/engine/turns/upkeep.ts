import type { Change } from "../../rules/core/changes";
import type { PassedSpan } from "../../rules/core/clock";
import type { Ruleset } from "../../rules/core/ruleset";
import { Run } from "../../rules/core/run";
import { type Ref, stampOf } from "../../rules/core/state";
import type { Text } from "../../rules/core/text";
import { blankCard, type Card } from "../cards/card";
import type { Draft } from "../cards/draft";
import type { WorldWithRules } from "../environment";

const ICONS = {
  "end-turn": "action/turn",
  "end-battle": "action/end-battle",
  "end-wait": "action/time",
  "by-hand": "action/effect",
};

/** Changes that no actor makes: those of a new turn, the end of a battle, the clock, or an edit by hand. */
export interface Upkeep {
  action: keyof typeof ICONS;
  title: Text;
  /** Whom its card is about. By default, whoever has the turn. */
  target?: Ref;
  /** What its card says when there is nothing else to tell. Without this it then gets no card. */
  announcement?: Text;
  /** Its stops are filled in by `pass`. */
  span?: PassedSpan;
  /** The reversals of changes that the world holds already, and whose aftermath this is. */
  alreadyMade?: Change[];
  /** Runs once for each ruleset, in that ruleset's world. */
  pass(run: Run, rules: Ruleset): Promise<void> | void;
}

/** One ruleset's part of the upkeep: a card that is applied already, and the changes that are still to be written. */
export async function workOutUpkeep(
  upkeep: Upkeep,
  { world, rules }: WorldWithRules,
  { ruleset, scene }: Pick<Card, "ruleset" | "scene">,
  draft: Draft,
): Promise<{ card: Card; made: Change[] }> {
  const { action, title, target, span, alreadyMade = [] } = upkeep;
  const run = new Run(world, draft.chance);
  const assumed = run.assume(alreadyMade);
  await upkeep.pass(run, rules);
  const [lines, costs] = [run.outcome.lines.splice(0), [...run.made]];
  const committed = await draft.settle(run, rules, action === "end-battle");
  const { prompts } = run.outcome;
  const card: Card = {
    ...blankCard(ruleset, action, { title, icon: ICONS[action] }),
    scene,
    lines,
    costs,
    prompts,
    immediate: true,
    reversals: committed?.reversals ?? [],
    aftermath: committed?.lines ?? [],
    span: span ? [{ ...span }] : [],
    turn: stampOf(world.turn),
    target: target ?? world.turn?.current ?? "",
    status: prompts.length ? "pending" : "applied",
  };
  return { card, made: draft.made.slice(assumed) };
}

const hasNews = ({ lines, prompts, aftermath }: Card): boolean => lines.length + prompts.length + aftermath.length > 0;

/** The parts whose cards are worth posting. A card with nothing else to say is given the announcement. */
export function partsToPost<Part extends { card: Card }>(parts: Part[], { announcement }: Upkeep): Part[] {
  const posted = parts.filter(({ card }) => hasNews(card) || (announcement && card.costs.length));
  if (!announcement) return posted;
  if (!posted.length) posted.push(...parts.slice(-1));
  for (const { card } of posted) if (!hasNews(card)) card.lines.push({ text: announcement, tone: "" });
  return posted;
}
