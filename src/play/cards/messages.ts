import { type Card, CardData } from "../../data/message/card";
import type { SnapshotRequest } from "../snapshot/snapshot";

export const cardOf = (message: ChatMessage | null | undefined): Card | null =>
  message?.system instanceof CardData ? message.system.toCard() : null;

/** It copies no card, so it is quick on a long log. */
export const cardsWhere = (matches: (card: Readonly<Card>) => unknown): ChatMessage[] =>
  game.messages.filter(({ system }) => system instanceof CardData && !!matches(system));

/** For a card that was rolled outside a combat, where only End battle's own card shows it. */
export function hasBattleEndedSince(message: string): boolean {
  const own = game.messages.get(message);
  const log: ChatMessage[] = game.messages.contents;
  if (!(own?.system instanceof CardData) || own.system.action === "end-battle") return false;
  const { scene } = own.system.toCard();
  return log
    .slice(log.indexOf(own))
    .some(
      ({ system, author }) =>
        system instanceof CardData &&
        system.action === "end-battle" &&
        system.status !== "undone" &&
        system.scene === scene &&
        author?.isGM,
    );
}

export function whereOf(card: Card): SnapshotRequest {
  const { action, actor, target, scene, ruleset, token: id, draggedFrom, unpaid, cast } = card;
  const [from] = unpaid ? draggedFrom : [];
  const token = game.scenes.get(scene)?.tokens.get(id);
  return {
    focus: actor || target,
    scene,
    token: id,
    ruleset,
    dragged: token && from && { token, from },
    named: cast,
    endsBattle: action === "end-battle",
  };
}

export function blankCard(action: string, heading: Partial<Card["heading"]>): Card {
  return {
    ruleset: "junk",
    action,
    options: {},
    actor: "",
    target: "",
    scene: "",
    token: "",
    draggedFrom: [],
    turn: "",
    heading: { title: "", subtitle: "", cost: "", icon: "action/effect", target: "", ...heading },
    lines: [],
    tests: [],
    prompts: [],
    tape: [],
    costs: [],
    changes: [],
    reversals: [],
    aftermath: [],
    handedOn: [],
    takenBack: 0,
    reckonings: [],
    span: [],
    cast: [],
    time: null,
    scripted: false,
    immediate: false,
    status: "applied",
    revision: 0,
    serial: 0,
    unpaid: false,
    proof: "",
  };
}
