// The chronicle as it is read: which battles there are, and how everyone stood at each round's end.
import { isHiddenFromAll } from "../../foundry/secrets";
import { keepsNumbersFromPlayers } from "../../foundry/settings";
import { actorAt } from "../snapshot/actors";
import { progressOf, scenesOf } from "../snapshot/place";
import { hasSecretNumbers } from "./figures";
import { type Field, observe } from "./observing";
import { type Chronicle, type Moment, rosterWith, withoutNumbers } from "./record";
import { storedBattle, storedBattles } from "./store";

export interface Battle {
  /** What its cards' stamps begin with. */
  id: string;
  scene: string;
  /** 1, unless the combat was begun anew from a later round. */
  firstRound: number;
  /** The round under way, or the one in which it ended. */
  lastRound: number;
  isOver: boolean;
}

/** A moment, with the order that gives each figure its letter. */
export type RoundEnd = Moment & Pick<Chronicle, "roster">;

export function fieldOf(combat: Combat): Field {
  const { restarts } = progressOf(combat);
  const id = combat.id ?? "";
  // The players' come first, and then the rest by name, so that the letters don't depend on initiative.
  const fighters = combat.turns
    .filter(({ hidden }) => !hidden)
    .flatMap(({ actor, name }) =>
      actor ? { ref: actor.uuid, key: `${actor.hasPlayerOwner ? 0 : 1}${name ?? ""}` } : [],
    )
    .sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));
  return {
    id: restarts ? `${id}~${restarts}` : id,
    scene: scenesOf(combat)[0]?.id ?? "",
    fighters: fighters.map(({ ref }) => ref),
  };
}

const running = (): Combat[] => game.combats.filter(({ started }) => started);

const firstRoundOf = (record: Chronicle | undefined): number => (record?.moments[0]?.round ?? 0) + 1;

/** Those that have ended and are still on record, oldest first, and then those that are running. */
export function allBattles(): Battle[] {
  const records = storedBattles();
  const now = running().map((combat): Battle => {
    const { id, scene } = fieldOf(combat);
    const firstRound = Math.min(combat.round, firstRoundOf(records.find((each) => each.id === id)));
    return { id, scene, firstRound, lastRound: combat.round, isOver: false };
  });
  const past = records
    .filter(({ id }) => !now.some((each) => each.id === id))
    .map((record): Battle => {
      const { id, scene, moments } = record;
      const firstRound = firstRoundOf(record);
      return { id, scene, firstRound, lastRound: Math.max(firstRound, moments.at(-1)?.round ?? 0), isOver: true };
    });
  return [...past, ...now];
}

export const battleById = (id: string): Battle | undefined => allBattles().find((each) => each.id === id);

/** Since the moment was stored, a token may have been hidden, or the setting for numbers switched on. */
function asAllowedNow(moment: Moment, scene: string): Moment {
  const hidden = (game.scenes.get(scene)?.tokens.contents ?? []).flatMap(({ actor }) =>
    actor && isHiddenFromAll(actor.uuid, scene) ? actor.uuid : [],
  );
  const figures = moment.figures
    .filter(({ ref }) => !hidden.some((each) => each === ref))
    .map((each) => (keepsNumbersFromPlayers() && hasSecretNumbers(actorAt(each.ref)) ? withoutNumbers(each) : each));
  return { ...moment, figures };
}

/**
 * Everyone at the end of that round, or now for the round under way. The round before the first gives the battle's
 * start. Null if the battle or the round is not on record.
 */
export async function roundEndOf(battle: string, round: number): Promise<RoundEnd | null> {
  const record = storedBattle(battle);
  const combat = running().find((each) => fieldOf(each).id === battle);
  const stored = combat && round >= combat.round ? undefined : record?.moments.find((each) => each.round === round);
  const moment = stored ? asAllowedNow(stored, record?.scene ?? "") : combat && (await observe(fieldOf(combat), round));
  return moment ? { ...moment, roster: rosterWith(record?.roster ?? [], moment) } : null;
}
