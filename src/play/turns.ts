import { RULESET_IDS } from "../data/rulesets";
import type { DiceScript } from "../dice/tray";
import { warn } from "../foundry/i18n";
import { isActiveGM, isOwnWrite } from "../foundry/system";
import { describeSpan, SECONDS_IN } from "../rules/core/describe";
import type { Run } from "../rules/core/run";
import { stampOf } from "../rules/core/state";
import { say, type Text } from "../rules/core/text";
import { owesTurnRoll, owns } from "./cards/rights";
import { inTurn } from "./queue";
import { combatOf, type Stage, turnOf } from "./stage";
import { catchUp } from "./turn-progress";
import { runUpkeep } from "./upkeep";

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
