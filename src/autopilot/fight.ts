import type { CardCommand } from "../engine/cards/phase";
import type { Dice } from "../engine/memory/dice";
import type { BattleSetup } from "../engine/memory/setup";
import { type Slip, Sparring } from "../engine/memory/sparring";
import type { Options } from "../rules/core/options";
import type { Order } from "../rules/core/orders";
import { actingIn, hasSaidDone, type Ref, stampOf } from "../rules/core/state";
import { termsOf } from "./choice";
import type { TacticsBySide } from "./course";
import { Autopilot } from "./play";
import type { Playbook } from "./tactician";

/** A fight that lasts this many rounds is a draw. */
export const MOST_ROUNDS = 30;

export interface FightResult {
  /** The only side that can still fight. Null for a draw. */
  winner: string | null;
  rounds: number;
  /** The turns in which somebody could act. */
  turns: number;
  fallen: Ref[];
  /** The ids of the items that each fighter used. */
  used: Map<Ref, Set<string>>;
}

interface How {
  tactics?: TacticsBySide | undefined;
  /** Awaited before each turn. It may throw, to stop the fight. */
  betweenTurns?: (() => Promise<void> | undefined) | undefined;
}

/** A battle in memory, with cards or without. */
type Field<Posted> = Pick<Sparring, "turn" | "peek" | "rollInitiative"> & {
  readonly openCards: Posted[];
  act(by: Ref, action: string, options: Options): Promise<Posted>;
  command(posted: Posted, command: CardCommand): Promise<boolean>;
  nextTurn(): Promise<unknown>;
};

const itemsOf = ({ action, options }: Order): string[] => [
  action,
  ...(options.with ?? []),
  ...(options.riders ?? []),
  options.power ?? "",
];

/** Plays everyone in the setup's combat until one side is left. Nobody prays or spends Darkness. */
export function fight(
  setup: BattleSetup,
  playbooks: ReadonlyMap<string, Playbook>,
  dice: Dice,
  how: How = {},
): Promise<FightResult> {
  const rulesets = new Map([...playbooks].map(([id, { rules }]) => [id, rules]));
  return fightOn(new Sparring(setup, rulesets, dice), setup, playbooks, how);
}

/** The same, on a battle that has been made from the setup. */
export async function fightOn<Posted extends { card: Slip }>(
  battle: Field<Posted>,
  setup: BattleSetup,
  playbooks: ReadonlyMap<string, Playbook>,
  { tactics, betweenTurns }: How = {},
): Promise<FightResult> {
  const used = new Map<Ref, Set<string>>();
  const act = (order: Order): Promise<Posted> => {
    const items = used.get(order.by) ?? new Set();
    for (const id of itemsOf(order)) items.add(id);
    used.set(order.by, items);
    return battle.act(order.by, order.action, order.options);
  };
  const pilots = new Map(
    [...playbooks].map(([id, playbook]) => {
      const seat = {
        act,
        look: (focus: Ref) => battle.peek(id, focus),
        cardOf: ({ card }: Posted) => card,
        command: battle.command.bind(battle),
        isPlayers: () => false,
      };
      return [id, new Autopilot(seat, playbook, termsOf(playbook.tactician, tactics))];
    }),
  );
  const fighters = new Map(
    (setup.combat?.turns ?? []).flatMap(({ ref, ruleset }) => {
      const tactician = playbooks.get(ruleset)?.tactician;
      const entity = tactician && battle.peek(ruleset).entities.get(ref);
      if (!tactician || !entity) return [];
      const side = tactician.isFighter(entity) && tactician.sideOf(entity);
      return side ? [[ref, { ruleset, side, isOut: () => tactician.isOut(entity) }] as const] : [];
    }),
  );
  const sidesLeft = (): string[] => [
    ...new Set([...fighters.values()].flatMap(({ side, isOut }) => (isOut() ? [] : side))),
  ];
  const nextTurn = async (): Promise<void> => {
    await battle.nextTurn();
    for (const posted of battle.openCards) await pilots.get(posted.card.ruleset)?.settle(posted);
  };

  battle.rollInitiative();
  if (!battle.turn) await nextTurn();
  const first = battle.turn?.round ?? 1;
  let [rounds, turns] = [0, 0];
  for (let { turn } = battle; turn && sidesLeft().length > 1 && turn.round - first < MOST_ROUNDS; { turn } = battle) {
    await betweenTurns?.();
    rounds = turn.round - first + 1;
    for (const ref of actingIn(turn)) {
      const fighter = fighters.get(ref);
      if (!fighter || fighter.isOut() || hasSaidDone(turn, ref) || sidesLeft().length < 2) continue;
      turns++;
      await pilots.get(fighter.ruleset)?.play(ref);
    }
    // A side's turn ends by itself if its last member falls in it.
    if (sidesLeft().length > 1 && stampOf(battle.turn) === stampOf(turn)) await nextTurn();
  }
  const [winner = null, rival] = sidesLeft();
  const fallen = [...fighters].flatMap(([ref, { isOut }]) => (isOut() ? ref : []));
  return { winner: rival ? null : winner, rounds, turns, fallen, used };
}
