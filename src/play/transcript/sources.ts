// What can be copied from the chat: a card, a turn, a round, a battle, or what was done outside any.
import { phaseOf } from "../../engine/cards/phase";
import { InputError } from "../../foundry/i18n";
import type { Ref } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { subjectOf } from "../cards/censor";
import { storedCardOf } from "../cards/messages";
import type { Battle } from "../chronicle/battles";
import { roundEndBlocks } from "../chronicle/blocks";
import { type Block, heading, paragraph } from "./blocks";
import { explainedCardOf } from "./causes";
import { type Deed, deedsOn } from "./deeds";
import { isAttack } from "./leads";
import { battlesIn, type Logged, readLog } from "./log";
import type { PostSource } from "./post";
import type { PublicCard } from "./public-cards";
import { storyOf } from "./story";

const publicCards = (log: Logged[]): PublicCard[] => log.flatMap(({ message }) => explainedCardOf(message) ?? []);

/** The deeds on those cards that every player may know of. */
export const deedsIn = (log: Logged[]): Deed[] => publicCards(log).flatMap(deedsOn);

const logOf = (battle: string, round?: number): Logged[] =>
  readLog().filter((each) => each.battle === battle && (round === undefined || each.round === round));

const headed = (title: Text, story: Block[]): Block[] => (story.length ? [heading(title), ...story] : []);

const orNothing = (story: Block[]): Block[] => (story.length ? story : [paragraph(say("Post.nothing"))]);

const during = (log: Logged[]): Logged[] => log.filter(({ isAfter }) => !isAfter);

const afterwards = (log: Logged[]): Block[] =>
  headed(say("Post.afterBattle"), storyOf(deedsIn(log.filter(({ isAfter }) => isAfter))));

export const cardSource = (message: ChatMessage): PostSource => ({
  label: say("Post.Scope.card"),
  blocks({ within }) {
    const stored = game.messages.has(message.id ?? "") && storedCardOf(message);
    if (!stored) throw new InputError(say("Card.gone"));
    const card = explainedCardOf(message);
    if (!card) throw new InputError(say(phaseOf(stored) === "undone" ? "Post.Refusal.undone" : "Post.Refusal.private"));
    return within(() => orNothing(storyOf(deedsOn(card))));
  },
});

export const roundSource = (battle: string, round: number): PostSource => ({
  label: say("Turn.round", { n: round }),
  async blocks({ within }) {
    const log = logOf(battle, round);
    const story = within(() => orNothing([...storyOf(deedsIn(during(log))), ...afterwards(log)]));
    return [heading(this.label, 1), ...story, ...(await roundEndBlocks(battle, round))];
  },
});

/** The rounds in which something was done, and the last. */
export function roundsOf({ id, lastRound }: Battle, log: Logged[]): number[] {
  const rounds = log.flatMap(({ battle, round }) => (battle === id ? round : []));
  return [...new Set([...rounds, lastRound])].sort((a, b) => a - b);
}

export const battleSource = (id: string): PostSource => ({
  label: say("Post.Scope.battle"),
  async blocks({ within }) {
    const log = readLog();
    const battle = battlesIn(log).find((each) => each.id === id);
    const own = log.filter((each) => each.battle === id);
    const roundBlocks = (n: number): Block[] =>
      headed(say("Turn.round", { n }), storyOf(deedsIn(during(own).filter(({ round }) => round === n))));
    const story = within(() =>
      orNothing([...(battle ? roundsOf(battle, own) : []).flatMap(roundBlocks), ...afterwards(own)]),
    );
    return [heading(say("Post.battle"), 1), ...story, ...(await roundEndBlocks(id, battle?.lastRound ?? 0))];
  },
});

/**
 * A creature's own deeds in a round, what the start of a turn did to it, and the attacks and rulings that met it in its
 * own turn. It goes by who acted and not by stamps alone, since all of a side or a group share one.
 */
function turnOf(ref: Ref, cards: PublicCard[]): Deed[] {
  const isOwn = ({ by }: Deed): boolean => by === ref;
  const stamps = cards.filter((told) => deedsOn(told).some(isOwn)).map(({ card }) => card.turn);
  return cards.flatMap((told) => {
    const { action, turn, target } = told.card;
    const deeds = deedsOn(told);
    if (action === "end-turn") {
      const name = told.nameOf(ref);
      return deeds.map((deed) => ({ ...deed, lines: deed.lines.filter(({ text }) => subjectOf(text) === name) }));
    }
    if (!deeds.some(isOwn))
      return target === ref && stamps.includes(turn) ? deeds.filter((deed) => !deed.who || isAttack(deed)) : [];
    // A group's aftermath is told with the members whose targets it befell.
    const targets = deeds.filter(isOwn).map((deed) => deed.target);
    return deeds.flatMap((deed) => {
      if (deed.who) return isOwn(deed) ? deed : [];
      return { ...deed, lines: deed.lines.filter(({ text }) => targets.includes(subjectOf(text) ?? [])) };
    });
  });
}

/** Everyone who has openly done something in those cards, by name. */
export function doersIn(log: Logged[]): Map<Ref, Text> {
  const deeds = deedsIn(during(log));
  return new Map(deeds.filter(({ by }) => by).map(({ by, who }) => [by, who]));
}

export function turnSource(battle: string, round: number, ref: Ref, name: Text): PostSource {
  return {
    label: say("Turn.title", { n: round, name }),
    async blocks({ within }) {
      const log = during(logOf(battle, round));
      // The label's name is the user's to see, and may not be everyone's.
      const known = doersIn(log).get(ref);
      const story = within(() => orNothing(storyOf(turnOf(ref, publicCards(log)))));
      const top = heading(say(known ? "Turn.title" : "Turn.round", { n: round, name: known ?? "" }), 1);
      return [top, ...story, ...(await roundEndBlocks(battle, round))];
    },
  };
}

/** The cards since the last battle's last. */
export const outsideBattle = (log: Logged[]): Logged[] => log.slice(log.findLastIndex(({ battle }) => battle) + 1);

export const peaceSource = (): PostSource => ({
  label: say("Post.Scope.peace"),
  blocks: ({ within }) => within(() => orNothing(storyOf(deedsIn(outsideBattle(readLog()))))),
});
