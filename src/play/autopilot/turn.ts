import { termsOf } from "../../autopilot/choice";
import type { TacticsBySide, TurnLine } from "../../autopilot/course";
import { Autopilot, type Seat } from "../../autopilot/play";
import { proposeLines } from "../../autopilot/proposal";
import type { Playbook } from "../../autopilot/tactician";
import { startsAtZero } from "../../documents/combatant";
import { openPrompts } from "../../engine/cards/card";
import { isOpenIn } from "../../engine/cards/waiting";
import { inform } from "../../foundry/i18n";
import { type Order, TOGETHER } from "../../rules/core/orders";
import { Refused } from "../../rules/core/ruleset";
import { actingIn, darknessOf, hasSaidDone, isSidesTurn, type Ref, stampOf, type World } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import { descriptorById, rulesetOf } from "../../rulesets/registry";
import { perform } from "../actions/perform";
import { standingReactionTo } from "../away/reacting";
import { cardOf, cardsWhere } from "../cards/messages";
import { requestStep } from "../cards/relay";
import { hasPlayerOnline } from "../cards/rights";
import { actorAt } from "../snapshot/actors";
import { combatOn, turnOf } from "../snapshot/place";
import { loadSnapshot, type RulesSnapshot } from "../snapshot/snapshot";
import { end } from "../turns/combat";
import { awaitedIn } from "../turns/turn-statuses";
import { inWriteQueue } from "../writes/queue";

export interface Proposal {
  /** Names the turn that it is for. */
  stamp: string;
  /** Whom it plays: in a side's turn, perhaps only some of the side. */
  acting: Ref[];
  /** Whether there are several of a side to play, who could be taken one at a time. */
  maySplit: boolean;
  scene: Scene | undefined;
  world: World;
  lines: TurnLine[];
  /** Whether there is Darkness that these creatures could spend. */
  maySpendDarkness: boolean;
  tactics: TacticsBySide | undefined;
}

/** The combat that the tracker shows, or else the one on the scene in view. */
function runningCombat(): Combat {
  if (!game.user.isGM) throw new Refused(say("Refusal.gmOnly"));
  const combat = game.combat?.started ? game.combat : combatOn(game.scenes.current, null);
  if (!combat?.combatant) throw new Refused(say("Refusal.noCombat"));
  return combat;
}

function tokenOf(combat: Combat, ref: Ref): TokenDocument | undefined {
  const combatant = [combat.combatant, ...combat.turns].find((each) => each?.actor?.uuid === ref);
  return combatant?.token ?? undefined;
}

/** In turn, so as not to see half of a step that this client is writing. */
const look = (combat: Combat, focus: Ref): Promise<RulesSnapshot> =>
  inWriteQueue(() => loadSnapshot({ combat, focus, token: tokenOf(combat, focus)?.id ?? "" }));

async function playbookOf({ ruleset, rules }: RulesSnapshot): Promise<Playbook> {
  return { rules, tactician: await descriptorById(ruleset).loadTactician() };
}

/** So that their orders fit on one card. The rest of the side get the next plan. */
const MOST_OF_A_SIDE = 40;

/** Whom the autopilot can play in a side's turn: the NPCs that are still to post, or else those of absent players. */
async function playableOfSide(combat: Combat, named: readonly Ref[] | undefined): Promise<Ref[]> {
  const awaited = (await awaitedIn(combat)).flatMap(({ actor }) => actor ?? []);
  const done = named?.find((ref) => hasSaidDone(turnOf(combat), ref));
  if (done) throw new Refused(say("Sides.saidDone", { name: actorAt(done)?.name ?? "" }));
  const asked = awaited.filter(({ uuid }) => !hasSaidDone(turnOf(combat), uuid) && (named?.includes(uuid) ?? true));
  const npcs = asked.filter(({ hasPlayerOwner }) => !hasPlayerOwner);
  const absent = asked.filter(({ uuid }) => !hasPlayerOnline(uuid));
  // If none will do they are all kept, so that a refusal says why.
  const actors = (named ? undefined : [npcs, absent].find(({ length }) => length)) ?? asked;
  const flown = actors.filter((actor) => startsAtZero({ actor }));
  const fighters = named || flown.length === actors.length ? actors : actors.filter((each) => !flown.includes(each));
  if (!fighters.length && (named ?? awaited.length)) throw new Refused(say("Sides.nobodyToPlay"));
  // Neutrals may be of both rulesets, and a plan is for one.
  const alike = fighters.filter((each) => rulesetOf(each) === rulesetOf(fighters[0] ?? null));
  return alike.slice(0, MOST_OF_A_SIDE).map(({ uuid }) => uuid);
}

export interface Asked {
  tactics?: TacticsBySide | undefined;
  chosen?: Record<Ref, string>;
  darkness?: boolean;
  /** In a side's turn, only these. */
  only?: readonly Ref[] | undefined;
  /** In a side's turn, only the first. */
  oneByOne?: boolean;
}

/** Plans the current turn, for one creature, a whole group, or a side's NPCs. It writes nothing. */
export async function proposeTurn({
  tactics,
  chosen,
  darkness = false,
  only,
  oneByOne,
}: Asked = {}): Promise<Proposal> {
  const combat = runningCombat();
  const turn = turnOf(combat);
  const stranger = only?.find((ref) => !actingIn(turn).includes(ref));
  if (stranger) throw new Refused(say("Refusal.notYourTurn", { name: actorAt(stranger)?.name ?? "" }));
  const playable = isSidesTurn(turn) ? await playableOfSide(combat, only) : actingIn(turn);
  const maySplit = isSidesTurn(turn) && playable.length > 1;
  const acting = maySplit && oneByOne ? playable.slice(0, 1) : playable;
  const attended = acting.find(hasPlayerOnline);
  if (attended) throw new Refused(say("Autopilot.playersTurn", { name: actorAt(attended)?.name ?? "" }));
  const snapshot = await look(combat, acting[0] ?? "");
  const { world, scene } = snapshot;
  const playbook = await playbookOf(snapshot);
  const crewed = acting
    .flatMap((ref) => world.entities.get(ref) ?? [])
    .find((each) => playbook.tactician.needsCrew?.(each));
  if (crewed) throw new Refused(say("Autopilot.notACreature", { name: crewed.name }));
  const lines = await proposeLines(world, playbook, termsOf(playbook.tactician, tactics, darkness), chosen, acting);
  const maySpendDarkness = darknessOf(world) > 0;
  return { stamp: stampOf(turn), acting, maySplit, scene, world, lines, tactics, maySpendDarkness };
}

function seatAt(combat: Combat, acting: readonly Ref[]): Seat<ChatMessage> {
  return {
    look: async (focus) => (await look(combat, focus)).world,
    act: ({ by, action, options }) => perform({ by, action, options, token: tokenOf(combat, by) }),
    cardOf,
    command: (message, command) =>
      requestStep({ ...command, message: message.id ?? "", revision: cardOf(message)?.revision ?? 0 }),
    // The GM has asked for an absent player's own turn to be played, but for nothing else of theirs.
    isPlayers: (ref) => !acting.includes(ref) && !!actorAt(ref)?.hasPlayerOwner,
    isAttended: hasPlayerOnline,
    reactionTo: standingReactionTo,
  };
}

/** The open cards on which those creatures owe a roll, like a test against fear, and so can't act yet. */
function owedBy(acting: readonly Ref[], { world, rules }: RulesSnapshot): ChatMessage[] {
  return cardsWhere((card) => {
    const prompts = isOpenIn(card, world.turn) ? openPrompts(card) : [];
    return prompts.some((prompt) => acting.includes(prompt.who) && rules.oddsOfPrompt(world, prompt) !== null);
  });
}

const ordersOf = (lines: readonly TurnLine[]): Order[] =>
  lines.flatMap(({ chosen }) => chosen.orders.map(({ order }) => order));

async function carryOut(combat: Combat, proposal: Proposal, darkness: boolean): Promise<Autopilot<ChatMessage>> {
  const { acting, tactics } = proposal;
  const snapshot = await look(combat, acting[0] ?? "");
  const playbook = await playbookOf(snapshot);
  const terms = termsOf(playbook.tactician, tactics, darkness);
  const autopilot = new Autopilot(seatAt(combat, acting), playbook, terms);
  const owed = owedBy(acting, snapshot);
  for (const message of owed) await autopilot.settle(message);
  // Those rolls may have routed someone. The others keep to what was accepted.
  const chosen = Object.fromEntries(proposal.lines.map(({ by, chosen: { id } }) => [by, id]));
  const lines = owed.length
    ? await proposeLines((await look(combat, acting[0] ?? "")).world, playbook, terms, chosen, acting)
    : proposal.lines;
  const orders = ordersOf(lines);
  const [first] = orders;
  if (first && lines.length === 1) await autopilot.play(first.by, orders);
  else if (first) await autopilot.take({ by: first.by, action: TOGETHER, options: { orders } });
  return autopilot;
}

const endFor = (combat: Combat, by: readonly Ref[]): Promise<unknown> =>
  end("end-turn", by, undefined, tokenOf(combat, by[0] ?? "")?.parent?.id ?? undefined);

/** In a side's turn, those who have acted are done even if others are left to wait. */
async function finish(combat: Combat, { acting, lines }: Proposal, ends: boolean): Promise<void> {
  const acted = lines.flatMap(({ by, chosen }) => (chosen.orders.length ? by : []));
  if (!isSidesTurn(turnOf(combat))) {
    if (ends) await endFor(combat, [combat.combatant?.actor?.uuid ?? ""]);
  } else if (!ends) {
    if (acted.length) await endFor(combat, acted);
  } else if (acting.length) await endFor(combat, acting);
  else await combat.nextTurn();
}

/** Whether it is the turn of NPCs who have all fallen, and who owe no roll. */
async function isTurnOfFallen(combat: Combat): Promise<boolean> {
  const turn = turnOf(combat);
  const acting = actingIn(turn);
  if (isSidesTurn(turn) || !acting.length || acting.some((ref) => actorAt(ref)?.hasPlayerOwner)) return false;
  const snapshot = await look(combat, acting[0] ?? "");
  const { tactician } = await playbookOf(snapshot);
  const isOut = (ref: Ref): boolean => {
    const entity = snapshot.world.entities.get(ref);
    return !!entity && tactician.isFighter(entity) && tactician.isOut(entity);
  };
  return acting.every(isOut) && !owedBy(acting, snapshot).length;
}

/** Ends the turns of fallen NPCs, since there is nothing to accept in them. It goes round at most once. */
export async function passFallen(): Promise<void> {
  const combat = runningCombat();
  for (let left = combat.turns.length - 1; left > 0; left--) {
    const stamp = stampOf(turnOf(combat));
    if (!(await isTurnOfFallen(combat)) || stamp !== stampOf(turnOf(combat))) return;
    await endFor(combat, [combat.combatant?.actor?.uuid ?? ""]);
  }
}

/** So that a second press, or a macro that doesn't wait, can't play one turn twice. */
const underWay = new Set<string>();

/** Carries the plan out, applies each card that waits for no player, and ends the turn. Resolves to its cards. */
export async function playTurn(
  proposal: Proposal,
  { darkness = false, end: ends = true } = {},
): Promise<ChatMessage[]> {
  const { stamp } = proposal;
  const combat = runningCombat();
  const isCurrent = (): boolean => game.combats.has(combat.id ?? "") && stampOf(turnOf(combat)) === stamp;
  const isPlayed = proposal.acting.some((ref) => hasSaidDone(turnOf(combat), ref));
  if (!isCurrent() || isPlayed || underWay.has(stamp)) throw new Refused(say("Autopilot.turnPassed"));
  underWay.add(stamp);
  try {
    const { posted, awaited } = await carryOut(combat, proposal, darkness);
    // An offer lapses with its turn, so to end the turn would be to decline for the player.
    if (awaited.size) inform(say("Autopilot.mayReact", { names: [...awaited].map((ref) => actorAt(ref)?.name ?? "") }));
    else if (isCurrent()) await finish(combat, proposal, ends);
    return posted;
  } finally {
    underWay.delete(stamp);
  }
}
