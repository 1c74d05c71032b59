import { type DiceScript, Tray } from "../dice/tray";
import { warn } from "../foundry/i18n";
import { flagsOf, isActiveGM, SYSTEM_ID } from "../foundry/system";
import { Run } from "../rules/core/run";
import { stampOf } from "../rules/core/state";
import { say, type Text } from "../rules/core/text";
import type { JunkRun } from "../rules/junk/state";
import { endBattle, endTurn, startTurn } from "../rules/junk/turns";
import { payFor } from "./cards/compose";
import { blankCard, postCard } from "./cards/messages";
import { owesTurnRoll, owns } from "./cards/rights";
import { chanceOf } from "./chance";
import { inTurn } from "./queue";
import { combatOf, type Stage, takeStage, turnOf } from "./stage";

/** How far a combat's turns have been processed. It only moves forward, so stepping back repeats nothing. */
interface Progress {
  round: number;
  /** The combatants whose turns have started in that round. The last has not yet ended. */
  started: string[];
}

/** Turns taken with no GM online are caught up on later, but a round number typed in is not a thousand rounds. */
const MOST_ROUNDS_BEHIND = 10;

type Slot = { round: number; combatant: Combatant };

function turnsToStart(combat: Combat, { round: reached, started }: Progress): Slot[] {
  const { turns, round: now } = combat;
  const current = combat.turn ?? 0;
  const open = turns.findIndex(({ id }) => id === started.at(-1));
  const slots: Slot[] = [];
  for (let round = Math.max(1, reached, now - MOST_ROUNDS_BEHIND); round <= now; round++) {
    turns.forEach((combatant, index) => {
      const isCurrent = round === now && index === current;
      const isAhead = (round > reached || index > open) && (round < now || index <= current);
      if ((isCurrent || isAhead) && !(round === reached && started.includes(combatant.id ?? "")))
        slots.push({ round, combatant });
    });
  }
  return slots;
}

/** What passing time does is applied at once. It gets a card only if there is something to tell. */
async function report(
  action: string,
  title: Text,
  stage: Stage,
  run: JunkRun,
  tray: Tray,
): Promise<ChatMessage | null> {
  const { lines, prompts, costs, changes } = run.outcome;
  const card = {
    ...blankCard(action, { title, icon: action === "end-turn" ? "action/turn" : "action/end-battle" }),
    ...{ lines, prompts, costs: [...costs, ...changes], immediate: true, scripted: tray.scripted },
    ...{
      scene: stage.scene?.id ?? "",
      turn: stampOf(stage.world.turn),
      target: stage.world.turn?.current ?? "",
      status: "pending" as const,
    },
  };
  await payFor(card, stage, tray);
  const worthTelling = action === "end-battle" || lines.length + prompts.length + card.aftermath.length > 0;
  return worthTelling ? postCard({ card, rolls: tray.rolls, speaker: {}, audience: "public" }) : null;
}

const stageOf = (combat: Combat): Promise<Stage> => takeStage({ combat, focus: combat.combatant?.actor?.uuid ?? "" });

async function catchUp(combat: Combat, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  if (!combat.started || !game.combats.has(combat.id ?? "")) return null;
  const progress = {
    round: 0,
    started: [],
    ...(flagsOf(combat).progress as Partial<Progress> | undefined),
  };
  const slots = turnsToStart(combat, progress);
  const last = slots.at(-1);
  if (!last) return null;
  const sameRound = slots.filter(({ round }) => round === last.round).map(({ combatant }) => combatant.id);
  const started = [...(last.round === progress.round ? progress.started : []), ...sameRound];
  const stage = await stageOf(combat);
  await combat.update({ flags: { [SYSTEM_ID]: { progress: { round: last.round, started } } } } as never);

  const { world } = stage;
  const tray = new Tray(dice);
  const run = new Run(world, chanceOf(tray));
  const during = async (slot: Slot | undefined, phase: typeof startTurn): Promise<void> => {
    const piece = world.entities.get(slot?.combatant.actor?.uuid ?? "");
    if (!slot || !piece || !world.turn) return;
    world.turn = { ...world.turn, round: slot.round, current: piece.ref };
    await phase(run, piece);
  };
  const unfinished = combat.combatants.get(progress.started.at(-1) ?? "");
  let previous: Slot | undefined = unfinished && { round: progress.round, combatant: unfinished };
  for (const slot of slots) {
    await during(previous, endTurn);
    await during(slot, startTurn);
    previous = slot;
  }
  const name = last.combatant.hidden ? "…" : (last.combatant.name ?? "");
  return report("end-turn", say("Turn.title", { n: last.round, name }), stage, run, tray);
}

async function finishBattle(combat: Combat | undefined, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  const include = combat?.turns.flatMap(({ actor }) => actor?.uuid ?? []) ?? [];
  const scene = combat?.scene?.id;
  const stage = await takeStage({ include, everyone: !combat, ...(scene ? { scene } : {}) });
  // Whoever is in another fight is not done yet.
  const elsewhere = game.combats.filter((other) => other !== combat && other.started).flatMap(({ turns }) => turns);
  for (const { actor } of elsewhere) stage.world.entities.delete(actor?.uuid ?? "");
  stage.world.turn = null;
  const tray = new Tray(dice);
  const run = new Run(stage.world, chanceOf(tray));
  endBattle(run);
  return report("end-battle", say("Action.end-battle.name"), stage, run, tray);
}

// The tracker's buttons and the API both end up in the hooks below. The API lends them its dice and takes their card.
let lentDice: DiceScript | undefined;
let latest: Promise<ChatMessage | null> = Promise.resolve(null);

function process(task: (dice: DiceScript | undefined) => Promise<ChatMessage | null>): void {
  const dice = lentDice;
  if (isActiveGM()) latest = inTurn(() => task(dice));
}

async function lending(dice: DiceScript | undefined, trigger: () => Promise<unknown>): Promise<ChatMessage | null> {
  lentDice = dice;
  latest = Promise.resolve(null);
  try {
    await trigger();
  } finally {
    lentDice = undefined;
  }
  return latest;
}

export function watchCombats(): void {
  const follow = (combat: Combat | null): void => {
    if (combat) process((dice) => catchUp(combat, dice));
  };
  const followAll = (): void => {
    game.combats.forEach(follow);
  };
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed || "turn" in changed) follow(combat);
  });
  Hooks.on("deleteCombatant", ({ parent }) => {
    follow(parent);
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) process((dice) => finishBattle(combat, dice));
  });
  Hooks.on("userConnected", followAll);
  followAll();
}

/** The reason why this user can't end the turn or the battle now, or null. */
export function whyNotEnd(action: "end-turn" | "end-battle", by: string): Text | null {
  if (action === "end-battle") return game.user.isGM ? null : say("Refusal.gmOnly");
  const combatant = combatOf(by)?.combatant;
  if (!combatant) return say("Refusal.noCombat");
  if (!game.user.isGM && owesTurnRoll(combatant.actor?.uuid ?? "", stampOf(turnOf(combatOf(by)))))
    return say("Refusal.rollOwed");
  return owns(game.user, combatant.actor?.uuid ?? "") ? null : say("Refusal.notYours", { name: combatant.name ?? "" });
}

export async function end(
  action: "end-turn" | "end-battle",
  by: string,
  dice?: DiceScript,
): Promise<ChatMessage | null> {
  const obstacle = whyNotEnd(action, by);
  const combat = combatOf(by);
  if (obstacle) warn(obstacle);
  else if (combat) return lending(dice, () => (action === "end-turn" ? combat.nextTurn() : combat.delete()));
  else return inTurn(() => finishBattle(undefined, dice));
  return null;
}
