import type { Card } from "../../data/message/card";
import { afterPrayer } from "../../dice/tray";
import type { RollMode } from "../../foundry/version";
import type { Whisper } from "../../rules/core/outcome";
import { asStored } from "../canonical";
import type { Data, Write } from "../journal/writes";
import { blankCard } from "./messages";

type Speaker = { actor?: Actor.Implementation | undefined; token?: TokenDocument | undefined };
type Audience = { whisper: string[]; blind: boolean };

/** The rolls as the message keeps them. */
export const inCardOrder = <Roll extends object>({ tape }: Card, rolls: Roll[]): Roll[] =>
  afterPrayer(
    rolls,
    Math.max(
      0,
      tape.findIndex(({ purpose }) => purpose === "pool"),
    ),
  );

export const storedRolls = (card: Card, rolls: foundry.dice.Roll[]): string[] =>
  inCardOrder(card, rolls).map((roll) => JSON.stringify(roll));

const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** Set by hand, since v13 and v14 name the method that does it differently. */
function audienceOf(mode: RollMode): Audience {
  return { whisper: { public: [], gm: gmIds(), blind: gmIds(), self: [game.user.id] }[mode], blind: mode === "blind" };
}

export function messageData(
  card: Card,
  rolls: foundry.dice.Roll[],
  speaker: Speaker,
  audience: RollMode | Audience,
): Data {
  return asStored({
    _id: foundry.utils.randomID(),
    type: "action",
    author: game.user.id,
    system: card,
    rolls: storedRolls(card, rolls),
    speaker: speaker.actor ? ChatMessage.getSpeaker(speaker) : { alias: game.user.name },
    ...(typeof audience === "string" ? audienceOf(audience) : audience),
    ...(rolls.length ? { sound: CONFIG.sounds.dice } : {}),
  });
}

/** A whisper for the GM is blind, since its author would see any other kind. */
export function whisperData(whispers: Whisper[], secretRolls: foundry.dice.Roll[], actor: Speaker["actor"]): Data[] {
  return whispers.map(({ to, title, lines }) => {
    const owners = game.users.filter((user) => user.isGM || !!actor?.testUserPermission(user, "OWNER"));
    const card = { ...blankCard("whisper", { title, icon: "action/cast" }), lines };
    return to === "gm"
      ? messageData(card, secretRolls, { actor }, "blind")
      : messageData(card, [], { actor }, { whisper: owners.map(({ id }) => id), blind: false });
  });
}

/** One write, so that a card never appears without its whispers. */
export const posting = (data: Data[]): Write[] =>
  data.length ? [{ do: "create", type: "ChatMessage", parent: "", data }] : [];
