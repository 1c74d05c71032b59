import { isNewerWorld } from "../data/upgrade/format";
import type { DiceScript } from "../dice/tray";
import { warn } from "../foundry/i18n";
import { isActiveGM, isOwnWrite } from "../foundry/system";
import { SECONDS_IN } from "../rules/core/describe";
import { Refused } from "../rules/core/ruleset";
import { stampOf } from "../rules/core/state";
import { say, type Text } from "../rules/core/text";
import { sendRequest } from "./cards/relay";
import { owesTurnRoll, owns } from "./cards/rights";
import { asWriter, Superseded } from "./journal/journal";
import { combatOf, turnOf } from "./stage";
import { refusesWrites } from "./upgrade/guard";

type Card = Promise<ChatMessage | null>;

// The tracker's buttons and the API both end up in the hooks below. The API lends them its dice and takes their card.
let lentDice: DiceScript | undefined;
let latest: Promise<ChatMessage | null> = Promise.resolve(null);

/** Nobody pressed a button that he could press again, so a step that fails is tried once more before the GM is told. */
async function persist(task: () => Card, triesLeft = 1): Card {
  try {
    return await asWriter(task);
  } catch (error) {
    if (error instanceof Superseded) return null;
    if (!(error instanceof Refused)) throw error;
    if (triesLeft) return persist(task, triesLeft - 1);
    warn(error.reason);
    return null;
  }
}

function process(task: (dice: DiceScript | undefined) => Card): void {
  const dice = lentDice;
  if (isActiveGM() && !isNewerWorld()) latest = persist(() => task(dice));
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
    if (combat?.started) process(async (dice) => (await import("./turn-progress")).catchUp(combat, dice));
  };
  const followAll = (): void => {
    game.combats.forEach(follow);
  };
  Hooks.on("updateCombat", (combat, changed, options) => {
    if (("round" in changed || "turn" in changed) && !isOwnWrite(options)) follow(combat);
  });
  Hooks.on("updateWorldTime", (_now, seconds, options) => {
    if (seconds > 0 && !isOwnWrite(options))
      process(async (dice) => (await import("./endings")).passTime(seconds, dice));
  });
  Hooks.on("deleteCombatant", ({ parent }) => {
    follow(parent);
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) process(async (dice) => (await import("./endings")).finishBattle(combat, dice));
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
  if (refusesWrites()) return null;
  const obstacle = whyNotEnd(action, by);
  const combat = combatOf(by);
  if (obstacle) warn(obstacle);
  else if (combat) return lending(dice, () => (action === "end-turn" ? combat.nextTurn() : combat.delete()));
  else return game.messages.get((await sendRequest({ do: "end-battle" }, dice)).posted ?? "") ?? null;
  return null;
}

/** Advances the world clock, which injuries and recovery follow. */
export async function wait(minutes: number, dice?: DiceScript): Promise<ChatMessage | null> {
  if (refusesWrites()) return null;
  if (game.user.isGM) return lending(dice, () => game.time.advance(minutes * SECONDS_IN.minutes));
  warn(say("Refusal.gmOnly"));
  return null;
}
