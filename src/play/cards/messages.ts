import { type Card, CardData } from "../../data/message/card";
import { afterPrayer, type Tray } from "../../dice/tray";
import type { RollMode } from "../../foundry/version";
import type { Whisper } from "../../rules/core/outcome";
import type { StageRequest } from "../stage";

export const cardOf = (message: ChatMessage | null | undefined): Card | null =>
  message?.system instanceof CardData ? message.system.toCard() : null;

export const whereOf = ({ action, actor, target, scene, ruleset }: Card): StageRequest => ({
  focus: actor || target,
  scene,
  ruleset,
  endsBattle: action === "end-battle",
});

export function blankCard(action: string, heading: Partial<Card["heading"]>): Card {
  return {
    ...{ ruleset: "junk", action, options: {}, actor: "", target: "", scene: "", turn: "" },
    heading: { title: "", subtitle: "", cost: "", icon: "action/effect", target: "", ...heading },
    ...{ lines: [], tests: [], prompts: [], tape: [], costs: [], changes: [], reversals: [], aftermath: [] },
    ...{ scripted: false, immediate: false, status: "applied", revision: 0 },
  };
}

const placeOfPool = ({ tape = [] }: Partial<Card>): number =>
  Math.max(
    0,
    tape.findIndex(({ purpose }) => purpose === "pool"),
  );

const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** Set by hand, since v13 and v14 name the method that does it differently. */
function audienceOf(mode: RollMode): { whisper: string[]; blind: boolean } {
  return { whisper: { public: [], gm: gmIds(), blind: gmIds(), self: [game.user.id] }[mode], blind: mode === "blind" };
}

interface Posting {
  card: Card;
  rolls: foundry.dice.Roll[];
  speaker: { actor?: Actor.Implementation | undefined; token?: TokenDocument | undefined };
  audience: RollMode | { whisper: string[]; blind: boolean };
}

export async function postCard({ card, rolls, speaker, audience }: Posting): Promise<ChatMessage | null> {
  const data = {
    type: "action",
    system: card,
    rolls: afterPrayer(rolls, placeOfPool(card)),
    speaker: speaker.actor ? ChatMessage.getSpeaker(speaker) : { alias: game.user.name },
    ...(typeof audience === "string" ? audienceOf(audience) : audience),
    ...(rolls.length ? { sound: CONFIG.sounds.dice } : {}),
  };
  return (await ChatMessage.create(data as never)) ?? null;
}

export async function updateCard(
  message: ChatMessage,
  card: Partial<Card>,
  rolls: foundry.dice.Roll[] = [],
  how: "add" | "replace" = "add",
): Promise<void> {
  const all = rolls.length
    ? {
        rolls: afterPrayer(
          [...(how === "add" ? message.rolls : []), ...rolls],
          placeOfPool(cardOf(message) ?? card),
        ).map((roll) => JSON.stringify(roll)),
      }
    : {};
  await message.update({ system: card, ...all });
}

/** A whisper for the GM is a blind roll, since its author would see any other kind. */
export async function postWhispers(
  whispers: Whisper[],
  tray: Tray,
  actor: Actor.Implementation | undefined,
): Promise<void> {
  for (const { to, title, lines } of whispers) {
    const owners = game.users
      .filter((user) => user.isGM || !!actor?.testUserPermission(user, "OWNER"))
      .map(({ id }) => id);
    const card = { ...blankCard("whisper", { title, icon: "action/cast" }), lines };
    const secret = to === "gm";
    await postCard({
      card,
      rolls: secret ? tray.secretRolls : [],
      speaker: { actor },
      audience: secret ? "blind" : { whisper: owners, blind: false },
    });
  }
}
