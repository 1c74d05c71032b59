import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import type { DiceScript } from "../../dice/roller";
import { inform } from "../../foundry/i18n";
import { flagsOf, OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { renumberRounds } from "../../rules/core/durations";
import type { Run } from "../../rules/core/run";
import { say, type Text } from "../../rules/core/text";
import type { Write } from "../writes/writes";
import { placesIn } from "../snapshot/place";
import type { RulesSnapshot, SnapshotRequest } from "../snapshot/snapshot";
import { runUpkeep } from "./upkeep";
import { updating } from "../writes/writing/common";

/** How far a combat's turns have been processed. Stepping back leaves it as it is, so nothing is repeated. */
interface Progress {
  round: number;
  /** The combatants whose turns have started in that round. The last has not yet ended. */
  started: string[];
  /** The last round whose start has been dealt with. */
  opened: number;
  /** Who was first before that round opened, until the turn has been given to whoever is first now. */
  top: string;
  /** How often it has been begun anew, which gives its turns new stamps. */
  restarts: number;
}

const progressOf = (combat: Combat): Progress => ({
  round: 0,
  started: [],
  opened: 0,
  top: "",
  restarts: 0,
  ...(flagsOf(combat).progress as Partial<Progress> | undefined),
});

const recording = (combat: Combat, more: Partial<Progress>): Write[] =>
  updating(combat, { [`flags.${SYSTEM_ID}.progress`]: { ...progressOf(combat), ...more } });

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

const whereIs = (combat: Combat): SnapshotRequest => ({ combat, focus: combat.combatant?.actor?.uuid ?? "" });

const rulesetsIn = ({ turns }: Combat): string[] =>
  rulesetIds().filter((id) => turns.some(({ actor }) => rulesetOf(actor) === id));

const titleOf = ({ round, combatant }: Slot): Text =>
  combatant.hidden || combatant.token?.hidden
    ? say("Turn.round", { n: round })
    : say("Turn.title", { n: round, name: combatant.name ?? "" });

/** A new round may change the order, so it is dealt with before any of its turns, which then start from the top. */
async function openRound(combat: Combat, dice: DiceScript | undefined): Promise<void> {
  const top = (combat.turn === 0 && combat.turns[0]?.id) || "";
  const title = say("Turn.round", { n: combat.round });
  await runUpkeep(rulesetsIn(combat), {
    action: "end-turn",
    title,
    where: whereIs(combat),
    dice,
    progress: recording(combat, { opened: combat.round, top }),
    pass: (run, { rules }) => rules.startRound?.(run),
  });
}

async function startFromTop(combat: Combat): Promise<void> {
  const { top, opened } = progressOf(combat);
  const isUnmoved = opened === combat.round && (combat.turn === 0 || combat.combatant?.id === top);
  // Foundry keeps the turn with whoever had it, by a write of its own that may still be on its way: hence no diff.
  if (top && isUnmoved && combat.turns[0]?.id !== top) await combat.update({ turn: 0 }, { ...OWN_WRITE, diff: false });
}

/** To go back further than one round is no slip to be mended: the combat is played on from there. */
async function restart(combat: Combat, { round, restarts }: Progress): Promise<void> {
  const started = combat.turns.slice(0, combat.started ? (combat.turn ?? 0) : 0).map(({ id }) => id ?? "");
  const resumed = Math.max(1, combat.round);
  await runUpkeep(rulesetsIn(combat), {
    action: "end-turn",
    title: say("Turn.round", { n: resumed }),
    where: whereIs(combat),
    dice: undefined,
    progress: recording(combat, {
      round: combat.round,
      opened: combat.round,
      started,
      top: "",
      restarts: restarts + 1,
    }),
    pass(run, { world }) {
      for (const ref of new Set(combat.turns.map(({ actor }) => actor?.uuid ?? ""))) {
        const entity = world.entities.get(ref);
        if (entity) renumberRounds(run, entity, resumed - round);
      }
    },
  });
  inform(say("Turn.restarted", { n: resumed }));
}

/** Ends and starts every turn that the tracker has passed since this last ran. */
export async function catchUp(combat: Combat, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  if (!game.combats.has(combat.id ?? "")) return null;
  const reached = progressOf(combat);
  if (reached.round > (combat.started ? combat.round + 1 : 0)) await restart(combat, reached);
  if (!combat.started) return null;
  const progress = progressOf(combat);
  if (combat.round > Math.max(progress.round, progress.opened)) await openRound(combat, dice);
  await startFromTop(combat);
  const slots = turnsToStart(combat, progress);
  const last = slots.at(-1);
  if (combat.round < progress.round) inform(say("Turn.steppedBack", { n: progress.round }));
  if (!last) return null;
  const sameRound = slots.filter(({ round }) => round === last.round).map(({ combatant }) => combatant.id ?? "");
  const started = [...(last.round === progress.round ? progress.started : []), ...sameRound];

  const unfinished = combat.combatants.get(progress.started.at(-1) ?? "");
  const pass = async (run: Run, { world, rules }: RulesSnapshot): Promise<void> => {
    const during = async (slot: Slot | undefined, phase: "startTurn" | "endTurn"): Promise<void> => {
      const entity = world.entities.get(slot?.combatant.actor?.uuid ?? "");
      if (!slot || !entity || !world.turn) return;
      const index = placesIn(combat).indexOf(slot.combatant);
      world.turn = { ...world.turn, round: slot.round, current: entity.ref, index };
      await rules[phase](run, entity);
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
    progress: recording(combat, { round: last.round, started, top: "" }),
    pass,
  });
}
