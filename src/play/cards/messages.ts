import { type Card, CardData } from "../../data/message/card";
import type { StageRequest } from "../stage";

export const cardOf = (message: ChatMessage | null | undefined): Card | null =>
  message?.system instanceof CardData ? message.system.toCard() : null;

export function whereOf({ action, actor, target, scene, ruleset, token: id, draggedFrom, unpaid }: Card): StageRequest {
  const [from] = unpaid ? draggedFrom : [];
  const token = game.scenes.get(scene)?.tokens.get(id);
  return {
    focus: actor || target,
    scene,
    token: id,
    ruleset,
    dragged: token && from && { token, from },
    endsBattle: action === "end-battle",
  };
}

export function blankCard(action: string, heading: Partial<Card["heading"]>): Card {
  return {
    ...{ ruleset: "junk", action, options: {}, actor: "", target: "", scene: "", token: "", draggedFrom: [], turn: "" },
    heading: { title: "", subtitle: "", cost: "", icon: "action/effect", target: "", ...heading },
    ...{ lines: [], tests: [], prompts: [], tape: [], costs: [], changes: [], reversals: [], aftermath: [] },
    ...{ handedOn: [], takenBack: 0 },
    ...{ scripted: false, immediate: false, status: "applied", revision: 0, serial: 0, unpaid: false, proof: "" },
  };
}
