import { RULESET_IDS, type RulesetId, rulesetOf } from "../data/rulesets";
import type { DiceScript } from "../dice/tray";
import { warn } from "../foundry/i18n";
import { flagsOf, isActiveGM, isOwnWrite, OWN_WRITE, SYSTEM_ID } from "../foundry/system";
import { describeSpan, SECONDS_IN } from "../rules/core/describe";
import type { Run } from "../rules/core/run";
import { stampOf } from "../rules/core/state";
import { say, type Text } from "../rules/core/text";
import { owesTurnRoll, owns } from "./cards/rights";
import { inTurn } from "./queue";
import { combatOf, type Stage, type StageRequest, turnOf } from "./stage";
import { runUpkeep } from "./upkeep";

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

const whereIs = (combat: Combat): StageRequest => ({ combat, focus: combat.combatant?.actor?.uuid ?? "" });

const rulesetsIn = ({ turns }: Combat): RulesetId[] =>
  RULESET_IDS.filter((id) => turns.some(({ actor }) => rulesetOf(actor) === id));

const titleOf = ({ round, combatant }: Slot): Text =>
  say("Turn.title", { n: round, name: combatant.hidden ? "…" : (combatant.name ?? "") });

/** A new round may change the order, so it is dealt with before any of its turns, which then start from the top. */
async function openRound(combat: Combat, dice: DiceScript | undefined): Promise<void> {
  const [top, wasAtTop] = [combat.turns[0], combat.turn === 0];
  const title = say("Turn.round", { n: combat.round });
  await runUpkeep(rulesetsIn(combat), {
    action: "end-turn",
    title,
    where: whereIs(combat),
    dice,
    pass: (run, { rules }) => rules.startRound?.(run),
  });
  // Foundry keeps the turn with whoever had it, by a write of its own that may still be on its way: hence no diff.
  if (wasAtTop && combat.turns[0] !== top) await combat.update({ turn: 0 }, { ...OWN_WRITE, diff: false });
}

async function catchUp(combat: Combat, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  if (!combat.started || !game.combats.has(combat.id ?? "")) return null;
  const progress = {
    round: 0,
    started: [],
    ...(flagsOf(combat).progress as Partial<Progress> | undefined),
  };
  if (combat.round > progress.round) await openRound(combat, dice);
  const slots = turnsToStart(combat, progress);
  const last = slots.at(-1);
  if (!last) return null;
  const sameRound = slots.filter(({ round }) => round === last.round).map(({ combatant }) => combatant.id);
  const started = [...(last.round === progress.round ? progress.started : []), ...sameRound];
  await combat.update({ flags: { [SYSTEM_ID]: { progress: { round: last.round, started } } } } as never);

  const unfinished = combat.combatants.get(progress.started.at(-1) ?? "");
  const pass = async (run: Run, { world, rules }: Stage): Promise<void> => {
    const during = async (slot: Slot | undefined, phase: "startTurn" | "endTurn"): Promise<void> => {
      const piece = world.entities.get(slot?.combatant.actor?.uuid ?? "");
      if (!slot || !piece || !world.turn) return;
      world.turn = { ...world.turn, round: slot.round, current: piece.ref };
      await rules[phase](run, piece);
    };
    let previous: Slot | undefined = unfinished && { round: progress.round, combatant: unfinished };
    for (const slot of slots) {
      await during(previous, "endTurn");
      await during(slot, "startTurn");
      previous = slot;
    }
  };
  return runUpkeep(rulesetsIn(combat), {
    action: "end-turn",
    title: titleOf(last),
    where: whereIs(combat),
    dice,
    pass,
  });
}

function finishBattle(combat: Combat | undefined, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  const include = combat?.turns.flatMap(({ actor }) => actor?.uuid ?? []) ?? [];
  const scene = combat?.scene?.id;
  const where = { include, everyone: !combat, ...(scene ? { scene } : {}) };
  const pass = (run: Run, { world, rules }: Stage): void => {
    // Whoever is in another fight is not done yet.
    const elsewhere = game.combats.filter((other) => other !== combat && other.started).flatMap(({ turns }) => turns);
    for (const { actor } of elsewhere) world.entities.delete(actor?.uuid ?? "");
    world.turn = null;
    rules.endBattle(run);
  };
  return runUpkeep(RULESET_IDS, {
    action: "end-battle",
    title: say("Action.end-battle.name"),
    where,
    dice,
    announced: true,
    pass,
  });
}

function passTime(seconds: number, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  const title = say("Turn.waited", { span: describeSpan(seconds) });
  const where = { everyone: true, everywhere: true };
  return runUpkeep(["horizon"], {
    action: "end-wait",
    title,
    where,
    dice,
    pass: (run, { rules }) => rules.passTime?.(run, seconds),
  });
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
  Hooks.on("updateCombat", (combat, changed, options) => {
    if (("round" in changed || "turn" in changed) && !isOwnWrite(options)) follow(combat);
  });
  Hooks.on("updateWorldTime", (_now, seconds) => {
    if (seconds > 0) process((dice) => passTime(seconds, dice));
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

/** Advances the world clock, which injuries and recovery follow. */
export async function wait(minutes: number, dice?: DiceScript): Promise<ChatMessage | null> {
  if (game.user.isGM) return lending(dice, () => game.time.advance(minutes * SECONDS_IN.minutes));
  warn(say("Refusal.gmOnly"));
  return null;
}
