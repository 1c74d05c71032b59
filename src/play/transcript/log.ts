// Which of the chat's cards belong to which battle and round.
import { LOOT, SPLIT_LOOT, TAKE_LOOT } from "../../rules/core/loot";
import { storedCardOf } from "../cards/messages";
import { allBattles, type Battle, fieldOf } from "../chronicle/battles";
import { whenOf } from "../chronicle/record";

export interface Logged {
  message: ChatMessage;
  /** Empty outside any battle. */
  battle: string;
  round: number;
  /** It is the battle's end, or its loot. */
  isAfter: boolean;
}

const AFTER_BATTLE = ["end-battle", LOOT, TAKE_LOOT, SPLIT_LOOT];

/** A turn that began with no GM online gets its card later than the actions in it. This puts that card back before them. */
export function inOrderOfPlay(messages: ChatMessage[]): ChatMessage[] {
  const ordered: ChatMessage[] = [];
  const firsts = new Map<string, ChatMessage>();
  for (const message of messages) {
    const card = storedCardOf(message);
    const { battle, round } = whenOf(card ?? { turn: "" });
    const isTurns = battle && card?.action === "end-turn";
    const later = isTurns && (firsts.get(card.turn) ?? firsts.get(`${battle}/${round + 1}`));
    ordered.splice(later ? ordered.indexOf(later) : ordered.length, 0, message);
    for (const key of battle && card?.actor ? [card.turn, `${battle}/${round}`] : [])
      if (!firsts.has(key)) firsts.set(key, message);
  }
  return ordered;
}

/**
 * Every card, oldest first. A card with no stamp, like a bystander's or a ruling's, belongs to the round that was
 * under way on its scene.
 */
export function readLog(): Logged[] {
  const log = inOrderOfPlay(game.messages.contents);
  const cards = log.flatMap((message) => {
    const card = storedCardOf(message);
    return card ? { message, card } : [];
  });
  const known = new Map(allBattles().map((battle) => [battle.id, battle]));
  const lastCards = new Map(cards.map(({ card }, index) => [whenOf(card).battle, index]));
  const latest = new Map<string, Omit<Logged, "message">>();
  return cards.map(({ message, card }, index) => {
    const { scene, action } = card;
    const [stamped, before] = [whenOf(card), latest.get(scene)];
    const battle = known.get(before?.battle ?? "");
    const goesOn = before && (battle?.isOver === false || index < (lastCards.get(before.battle) ?? 0));
    let when = { battle: "", round: 0, isAfter: false };
    if (stamped.battle) when = { ...stamped, isAfter: false };
    else if (goesOn) when = before;
    else if (before && AFTER_BATTLE.includes(action))
      when = { ...before, round: Math.max(before.round, battle?.lastRound ?? 0), isAfter: true };
    if (when.battle) latest.set(scene, when);
    else if (before?.isAfter && action !== "by-hand") latest.delete(scene);
    return { message, ...when };
  });
}

/** The chronicle's battles, and those that only the chat still knows. The latest is the last. */
export function battlesIn(log: Logged[]): Battle[] {
  const known = allBattles();
  const older = new Map<string, Battle>();
  for (const { battle: id, round, message } of log) {
    if (!id || known.some((each) => each.id === id)) continue;
    const scene = storedCardOf(message)?.scene ?? "";
    const { firstRound = round, lastRound = round } = older.get(id) ?? {};
    const rounds = { firstRound: Math.min(firstRound, round), lastRound: Math.max(lastRound, round) };
    older.set(id, { id, scene, ...rounds, isOver: true });
  }
  return [...older.values(), ...known];
}

/** The battle that the tracker shows, or else one that is running, or else the last to have ended. */
export function currentBattle(battles: Battle[]): Battle | undefined {
  const shown = game.combat?.started ? fieldOf(game.combat).id : "";
  return battles.find(({ id }) => id === shown) ?? battles.at(-1);
}
