import { actorSubtype } from "../../data/shared/subtypes";
import { t } from "../../foundry/i18n";
import { flagsOf, SYSTEM_ID } from "../../foundry/system";
import { storedCardOf } from "../../play/cards/messages";
import { NEXT_ROOM } from "../../rules/core/party";
import { addButton } from "../sidebar/buttons";

const party = async (options?: { ruleset?: string }) => (await import("./panel")).openParty(options);

/** A copy doesn't take over its original's place in the party, nor does a second crew that of the first. */
function startOutside(actor: Actor.Implementation): void {
  const isSecond = actorSubtype(actor.type)?.isCommons && game.actors.some(({ type }) => type === actor.type);
  if (isSecond || flagsOf(actor).party) actor.updateSource({ flags: { [SYSTEM_ID]: { party: false } } } as never);
}

/** Returns what it adds to the public API. */
export function registerParty() {
  Hooks.on("preCreateActor", startOutside);
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addButton(element, "party", "people-group", t("Party.title"), party);
  });
  Hooks.on("createChatMessage", (message) => {
    if (storedCardOf(message)?.action === NEXT_ROOM)
      void import("../cards/refits").then(({ openOwnRefits }) => openOwnRefits(message));
  });
  return { party };
}
