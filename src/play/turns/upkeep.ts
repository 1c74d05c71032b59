import { documentIdOf } from "../../data/shared/effects";
import type { Card } from "../../data/message/card";
import { type DiceScript, DiceRoller } from "../../dice/roller";
import { warn } from "../../foundry/i18n";
import { type Change, refsOf } from "../../rules/core/changes";
import type { PassedSpan } from "../../rules/core/clock";
import { Run } from "../../rules/core/run";
import { stampOf, type World } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { castOf } from "../cards/cast";
import { blankCard, cardOf, whereOf } from "../cards/messages";
import { cardUpdate, messageData, posting, whisperData } from "../cards/posting";
import { Draft } from "../../engine/cards/draft";
import { transact, WriteFailed } from "../writes/transaction";
import { documentAt, type Data, storedAt, type Write } from "../writes/writes";
import { mayWrite } from "../cards/permissions";
import { liveEnvironment } from "../cards/environment";
import { type RulesSnapshot, type SnapshotRequest, loadSnapshot } from "../snapshot/snapshot";
import { writesFor } from "../writes/writer";

const ICONS = {
  "end-turn": "action/turn",
  "end-battle": "action/end-battle",
  "end-wait": "action/time",
  "by-hand": "action/effect",
};

export interface Upkeep {
  action: keyof typeof ICONS;
  title: Text;
  where: SnapshotRequest;
  dice: DiceScript | undefined;
  /** What its card says when there is nothing else to tell. Without this it then gets none. */
  announcement?: Text;
  /** Its stops are filled in by `pass`. */
  span?: PassedSpan;
  /** The record that this has been seen to. It is written in the same step, so that the two never part. */
  progress?: Write[];
  /** An undone card that it takes the place of. */
  rewriting?: ChatMessage;
  /** What takes back a change that is in the documents already, and of which this is the aftermath. */
  alreadyMade?: Change[];
  pass: (run: Run, snapshot: RulesSnapshot) => Promise<void> | void;
}

/** Hides from the rules what a module won't let change, and with no GM online, whoever this player can't write to. */
function spare(world: World, vetoed: string[]): void {
  for (const entity of world.entities.values()) {
    const { ref } = entity;
    if (!mayWrite(game.user, [{ kind: "initiative", ref, by: 0 }])) world.entities.delete(ref);
    if (vetoed.includes(ref)) Object.assign(entity, { effects: [], marks: [] });
    entity.effects = entity.effects.filter((effect) => !vetoed.includes(`${ref}.ActiveEffect.${documentIdOf(effect)}`));
  }
}

async function workOut(ruleset: string, upkeep: Upkeep, vetoed: string[]) {
  const { action, title, where, dice, span, alreadyMade = [], pass } = upkeep;
  const snapshot = await loadSnapshot({ ...where, ruleset });
  const { world, rules } = snapshot;
  spare(world, vetoed);
  const roller = new DiceRoller(dice);
  const draft = new Draft(liveEnvironment(roller));
  const run = new Run(world, draft.chance);
  const assumed = run.assume(alreadyMade);
  await pass(run, snapshot);
  const [lines, costs] = [run.outcome.lines.splice(0), [...run.made]];
  const committed = await draft.settle(run, rules, action === "end-battle");
  const made = draft.made.slice(assumed);
  const card: Card = {
    ...blankCard(action, { title, icon: ICONS[action] }),
    ruleset,
    lines,
    costs,
    prompts: run.outcome.prompts,
    immediate: true,
    scripted: roller.scripted,
    reversals: committed?.reversals ?? [],
    aftermath: committed?.lines ?? [],
    span: span ? [{ ...span }] : [],
    scene: snapshot.scene?.id ?? "",
    turn: stampOf(world.turn),
    target: action === "by-hand" ? (where.focus ?? "") : (world.turn?.current ?? ""),
    status: run.outcome.prompts.length ? "pending" : "applied",
  };
  card.cast = castOf(card, [world]);
  const writes = await writesFor(whereOf(card), made);
  return {
    card,
    tray: roller,
    writes,
    refs: refsOf(made),
    whispers: whisperData(draft.whispers, roller.secretRolls, undefined),
  };
}

const hasNews = ({ lines, prompts, aftermath }: Card): boolean => lines.length + prompts.length + aftermath.length > 0;

async function attempt(rulesets: readonly string[], upkeep: Upkeep, vetoed: string[]): Promise<ChatMessage | null> {
  const { announcement, progress = [], rewriting } = upkeep;
  const parts = [];
  for (const ruleset of rulesets) parts.push(await workOut(ruleset, upkeep, vetoed));
  const told = parts.filter(({ card }) => !!rewriting || hasNews(card) || (announcement && card.costs.length));
  if (announcement && !told.length) told.push(...parts.slice(-1));
  for (const { card } of told) if (announcement && !hasNews(card)) card.lines.push({ text: announcement, tone: "" });

  const old = cardOf(rewriting);
  const cards: Data[] = [];
  const last: Write[] = [];
  for (const { card, tray: roller } of told) {
    if (!old) cards.push(messageData(card, roller.rolls, {}, "public"));
    else {
      const counts = { revision: old.revision + 1, serial: old.serial + 1, takenBack: old.takenBack };
      last.push(
        cardUpdate(rewriting as ChatMessage, old, { ...card, ...counts, handedOn: old.handedOn }, roller.rolls),
      );
    }
  }
  const messages = posting([...cards, ...parts.flatMap(({ whispers }) => whispers)]);
  const writes = [...progress, ...parts.flatMap((part) => part.writes), ...messages, ...last];
  await transact({ writes, refs: parts.flatMap(({ refs }) => refs) });
  return game.messages.get(cards.at(-1)?._id ?? "") ?? null;
}

const reported = new Set<string>();

/**
 * What passing time or a change by hand does is applied at once, for each ruleset by itself. It gets a card only if there
 * is something to tell. What a module refuses to let change is left out, so that it holds up nothing else.
 */
export async function runUpkeep(rulesets: readonly string[], upkeep: Upkeep): Promise<ChatMessage | null> {
  const stopped = new Set<string>();
  const vetoed = new Set<string>();
  for (;;) {
    try {
      const message = await attempt(rulesets, upkeep, [...vetoed]);
      for (const uuid of vetoed) {
        const document = !reported.has(uuid) && documentAt(uuid);
        if (document) warn(say("Fault.vetoed", { name: String(storedAt(document, "name")) }));
        reported.add(uuid);
      }
      return message;
    } catch (error) {
      const uuids = error instanceof WriteFailed && error.outcome === "notBegun" ? error.vetoed : [];
      if (uuids.every((uuid) => vetoed.has(uuid))) throw error;
      // Once may be a passing fault; twice is a veto.
      for (const uuid of uuids) (stopped.has(uuid) ? vetoed : stopped).add(uuid);
    }
  }
}
