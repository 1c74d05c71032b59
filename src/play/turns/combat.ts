import { groupOf } from "../../data/shared/group";
import { goesBySides } from "../../data/shared/sides";
import { isNewerWorld } from "../../data/upgrade/format";
import { onSideStep } from "../../documents/combat";
import { extraPlaceOf, turnsOf } from "../../documents/combatant";
import { whyWait } from "../../engine/cards/waiting";
import type { DiceScript } from "../../engine/environment";
import { advanceClock, spentIn } from "../../foundry/clock";
import { warn } from "../../foundry/i18n";
import { isSecret } from "../../foundry/secrets";
import { onTableSettingChange } from "../../foundry/settings";
import { flagsOf, isOwnWrite, isRecord } from "../../foundry/system";
import { isActiveGM, leadsOrTakesOver, onTakingLead } from "../../foundry/tabs";
import type { Spent } from "../../rules/core/clock";
import { SECONDS_IN } from "../../rules/core/describe";
import { Refused } from "../../rules/core/ruleset";
import { isSidesTurn } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { SOMEONE } from "../cards/censor";
import { cardsWhere } from "../cards/messages";
import { sendRequest } from "../cards/relay";
import type { FollowUp } from "../cards/requests";
import { owns } from "../cards/rights";
import { openCardsIn } from "../cards/waiting";
import { combatOf } from "../snapshot/actors";
import { scenesOf, turnOf } from "../snapshot/place";
import { loadSnapshot } from "../snapshot/snapshot";
import { refusesWrites } from "../upgrade/guard";
import { asWriter } from "../writes/as-writer";
import { inWriteQueue } from "../writes/queue";
import { Superseded } from "../writes/write-log";

type Posted = Promise<ChatMessage | null>;

// The tracker's buttons and the API both end up in the hooks below. This passes the API's dice in and its cards out.
let loan: { dice: DiceScript | undefined; results: Posted[] } | undefined;

/**
 * Runs the task as the writer. There is no button to press again, so a failure is retried once before the GM is told.
 */
async function persist(task: () => Posted, triesLeft = 1): Posted {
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

/** Runs the task on the leading tab of the active GM, and nowhere else. */
function process(task: (dice: DiceScript | undefined) => Posted): void {
  const dice = loan?.dice;
  if (isNewerWorld()) return;
  const result = isActiveGM() ? task(dice) : leadsOrTakesOver().then((leads) => (leads ? task(dice) : null));
  loan?.results.push(result);
}

const request = async (followUp: FollowUp, dice?: DiceScript): Posted =>
  game.messages.get((await sendRequest(followUp, dice)).posted ?? "") ?? null;

/** Has the GM's client carry out the follow-up. It goes as a request, so that it survives a change of writer. */
export const seeTo = (followUp: FollowUp): void => process((dice) => request(followUp, dice));

async function lending(dice: DiceScript | undefined, trigger: () => Promise<unknown>): Promise<ChatMessage | null> {
  const results: Posted[] = [];
  loan = { dice, results };
  try {
    await trigger();
  } finally {
    loan = undefined;
  }
  return (await Promise.all(results)).findLast(Boolean) ?? null;
}

/** Whether the combat may have turns to process. It keeps start-up from loading the engine when none are due. */
function mayLagBehind(combat: Combat): boolean {
  const { progress } = flagsOf(combat);
  if (!isRecord(progress) || goesBySides(combat)) return combat.started;
  const unfinished = [progress.started].flat().slice(-Number(progress.open ?? 1));
  const hasBegun = progress.round === combat.round && unfinished.includes(combat.combatant?.id);
  return combat.started ? !hasBegun && progress.round !== combat.round + 1 : !!progress.round;
}

const loadPlaces = () => import("./places");
const loadSides = () => import("./sides");
const isBoss = (combatant: Combatant.Implementation): boolean => !!extraPlaceOf(combatant) || turnsOf(combatant) > 1;

/** `removed` is one of a boss's further places, which has been deleted by hand. */
function keepPlaces(removed?: Combatant.Implementation): void {
  if (game.user.isGM && !isNewerWorld() && (removed ?? game.combats.some(({ turns }) => turns.some(isBoss))))
    void loadPlaces().then((places) => places.keepPlaces(removed));
}

/** Moves the clock for the rests and journeys that were taken with no GM online. */
function catchUpClock(): void {
  const due = cardsWhere(({ actor, span }) => actor && span.some(({ from }) => from >= game.time.worldTime));
  if (due.length) process(() => persist(async () => (await import("./time-taken")).passTimeTaken(due)));
}

const SIDE_HOOKS = [
  "updateActor",
  "createActiveEffect",
  "updateToken",
  "deleteToken",
  "updateChatMessage",
  "deleteChatMessage",
  "createCombatant",
  "updateCombatant",
] as const;

export function watchCombats(): void {
  const follow = (combat: Combat | null): void => {
    if (combat && (combat.started || flagsOf(combat).progress))
      process((dice) => persist(async () => (await import("./progress")).followCombat(combat, dice)));
  };
  const followAll = (): void => {
    game.combats.filter(mayLagBehind).forEach(follow);
    keepPlaces();
  };
  Hooks.on("updateCombat", (combat, changed, options) => {
    if (("round" in changed || "turn" in changed) && !isOwnWrite(options)) follow(combat);
  });
  // One step fires many of these hooks, and one look that is still to come covers them all.
  const toLookAt = new Set<Combat>();
  const lookAgain = (combat: Combat): void => {
    if (!isActiveGM() || loan) follow(combat);
    else if (!toLookAt.has(combat)) {
      toLookAt.add(combat);
      void inWriteQueue(() => Promise.resolve(toLookAt.delete(combat)));
      follow(combat);
    }
  };
  // Any of these may bring a side a new member, or leave it with nobody to wait for.
  for (const hook of SIDE_HOOKS)
    Hooks.on(hook, () => {
      if (game.user.isGM) game.combats.filter(goesBySides).forEach(lookAgain);
    });
  onTableSettingChange((key) => {
    if (key !== "turnOrder") return;
    game.combats.forEach(follow);
    process(() => persist(async () => (await loadSides()).tellOfLateChange()));
  });
  onSideStep(async (...step) => (await loadSides()).stepBySides(...step));
  Hooks.on("updateWorldTime", (now, seconds, options) => {
    if (seconds && !isOwnWrite(options))
      seeTo({ do: "clock", span: { ...spentIn(options as object), from: now - seconds, to: now } });
  });
  Hooks.on("updateCombatant", (combatant, changed, options, userId) => {
    if (userId === game.user.id && !isOwnWrite(options) && (groupOf(combatant) ?? isBoss(combatant)))
      void loadPlaces().then(({ followEdit }) => followEdit(combatant, changed));
  });
  Hooks.on("deleteCombatant", (combatant, options) => {
    follow(combatant.parent);
    keepPlaces(isOwnWrite(options) || !extraPlaceOf(combatant) ? undefined : combatant);
  });
  for (const hook of ["createCombat", "createCombatant", "updateActor"] as const) Hooks.on(hook, () => keepPlaces());
  Hooks.on("deleteCombat", (combat) => {
    const fighters = combat.turns.flatMap(({ actor }) => actor?.uuid ?? []);
    const scenes = scenesOf(combat).map(({ id }) => id ?? "");
    if (combat.started) seeTo({ do: "end-battle", fought: { fighters, scenes } });
  });
  Hooks.on("userConnected", followAll);
  for (const catchUp of [followAll, catchUpClock]) {
    onTakingLead(catchUp);
    catchUp();
  }
}

/** Whose turn is to end. In a side's turn it may be several creatures, or none for all of this user's. */
type Ending = string | readonly string[];

const refsIn = (by: Ending): string[] => [by].flat().filter(Boolean);

/** The reason why this user can't end the turn or the battle now, or null. */
export async function whyNotEnd(action: "end-turn" | "end-battle", by: Ending, scene?: string): Promise<Text | null> {
  if (action === "end-battle") return game.user.isGM ? null : say("Refusal.gmOnly");
  const combat = combatOf(refsIn(by)[0], scene);
  const combatant = combat?.combatant;
  if (!combatant) return say("Refusal.noCombat");
  if (isSidesTurn(turnOf(combat))) return (await loadSides()).whyNotDone(combat, refsIn(by));
  const ref = combatant.actor?.uuid ?? "";
  const open = game.user.isGM ? [] : openCardsIn(turnOf(combat));
  const awaited = open.length > 0 && whyWait(await loadSnapshot({ combat, focus: ref }), open, ref);
  if (awaited) return awaited;
  const name = combatant.hidden || isSecret(ref, combatant.token?.parent?.id ?? "") ? SOMEONE : (combatant.name ?? "");
  return owns(game.user, ref) ? null : say("Refusal.notYours", { name });
}

export async function end(
  action: "end-turn" | "end-battle",
  by: Ending,
  dice?: DiceScript,
  scene?: string,
): Promise<ChatMessage | null> {
  if (refusesWrites()) return null;
  const obstacle = await whyNotEnd(action, by, scene);
  const combat = combatOf(refsIn(by)[0], scene);
  if (obstacle) warn(obstacle);
  else if (combat && action === "end-turn" && isSidesTurn(turnOf(combat)))
    return lending(dice, async () => (await loadSides()).sayDone(combat, refsIn(by)));
  else if (combat) return lending(dice, () => (action === "end-turn" ? combat.nextTurn() : combat.delete()));
  else return request({ do: "end-battle", scene: scene ?? game.scenes.current?.id ?? "" }, dice);
  return null;
}

/** Advances the world clock, which injuries and recovery follow. */
export async function wait(minutes: number, dice?: DiceScript, spent: Spent = {}): Promise<ChatMessage | null> {
  if (refusesWrites()) return null;
  if (game.user.isGM) return lending(dice, () => advanceClock(minutes * SECONDS_IN.minutes, spent));
  warn(say("Refusal.gmOnly"));
  return null;
}
