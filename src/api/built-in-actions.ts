import type { Card } from "../engine/cards/card";
import { ownRollsOf, paymentForReroll } from "../engine/cards/own-rolls";
import { whereOf } from "../engine/environment";
import { warn } from "../foundry/i18n";
import type { Intent } from "../play/actions/intent";
import { cardOf } from "../play/cards/messages";
import { combatOf } from "../play/snapshot/actors";
import { loadSnapshot } from "../play/snapshot/snapshot";
import { end, wait, whyNotEnd } from "../play/turns/combat";
import { NEXT_ROOM, PARTY_REST, ROLL_REQUEST } from "../rules/core/party";
import { say, type Text } from "../rules/core/text";
import { reroll } from "./cards";

/** An action that no ruleset plans, because it works on the combat, the clock or an earlier card. */
interface BuiltInAction {
  /** Why this user can't take it now, or null. */
  whyNot(intent: Intent): Promise<Text | null>;
  /** Resolves to the card, if there is one. A refusal is shown to the user. */
  perform(intent: Intent): Promise<ChatMessage | null>;
}

const membersOf = ({ by, several }: Intent): readonly string[] => several?.members ?? (by ? [by] : []);
const sceneIdOf = ({ token }: Intent): string | undefined => token?.parent?.id ?? undefined;

const ending = (action: "end-turn" | "end-battle"): BuiltInAction => ({
  whyNot: (intent) => whyNotEnd(action, membersOf(intent)),
  perform: (intent) => end(action, membersOf(intent), intent.dice, sceneIdOf(intent)),
});

const loadSides = () => import("../play/turns/sides");
const combatOfIntent = (intent: Intent) => combatOf(intent.by, sceneIdOf(intent));

const RESUME_TURN: BuiltInAction = {
  whyNot: async (intent) => (await loadSides()).whyNotResume(membersOf(intent), combatOfIntent(intent)),
  perform: async (intent) => (await loadSides()).resumeTurn(membersOf(intent), combatOfIntent(intent)).then(() => null),
};

const WAIT: BuiltInAction = {
  whyNot: () => Promise.resolve(game.user.isGM ? null : say("Refusal.gmOnly")),
  // Macros of release 0.1.0 count on a wait that heals nobody, so it is restful only if it is told to be.
  perform: ({ options, dice }) => wait(options.amount ?? 0, dice, options.full ? {} : { busy: true }),
};

const loadPartyActions = () => import("./party-actions");

const PARTY_ACTIONS = ([ROLL_REQUEST, PARTY_REST, NEXT_ROOM] as const).map((id): [string, BuiltInAction] => [
  id,
  {
    whyNot: async (intent) => (await loadPartyActions()).whyNot(id, intent),
    perform: async (intent) => (await loadPartyActions()).carryOut(id, intent),
  },
]);

/** The actor's latest roll whose purpose is `options.option`, by default a check. */
function latestRoll({ by, options }: Intent): { message: ChatMessage; card: Card; index: number } | undefined {
  for (const message of [...game.messages].reverse()) {
    const card = cardOf(message);
    const roll =
      card?.actor === by ? ownRollsOf(card).find(({ purpose }) => purpose === (options.option ?? "check")) : undefined;
    if (card && roll) return { message, card, index: roll.index };
  }
  return undefined;
}

const REROLL: BuiltInAction = {
  async whyNot(intent) {
    const roll = latestRoll(intent);
    if (!roll) return say("Card.noSuchRoll");
    const payment = paymentForReroll(await loadSnapshot(whereOf(roll.card)), roll.card, roll.index);
    return "problem" in payment ? payment.problem : null;
  },
  async perform(intent) {
    const roll = latestRoll(intent);
    if (!roll) warn(say("Card.noSuchRoll"));
    return roll && (await reroll(roll.message, roll.index, { dice: intent.dice })) ? roll.message : null;
  },
};

export const BUILT_IN_ACTIONS: ReadonlyMap<string, BuiltInAction> = new Map([
  ["end-turn", ending("end-turn")],
  ["resume-turn", RESUME_TURN],
  ["end-battle", ending("end-battle")],
  ["wait", WAIT],
  ["reroll", REROLL],
  ...PARTY_ACTIONS,
]);
