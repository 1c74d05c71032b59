// Some probes need a player's view of a temporary document, so the GM's client asks the player's over the socket.
import { CHANNEL, flagsOf, isRecord } from "../../foundry/system";
import { elementIn, Skipped, until } from "./check";
import { at, call, type Doc, listen, rootOf } from "./loose";

const TRAITS = ["visible", "isOwner", "hidden", "isContentVisible"] as const;
type Trait = (typeof TRAITS)[number] | "options" | "shop";

/** By actor UUID, the `ours` option that a probe put on that temporary actor's last update. */
const heard = new Map<string, unknown>();
let isListening = false;

/** Opens a merchant's sheet for a moment, to see what this user could do there. */
async function lookIntoShop(merchant: Doc): Promise<object> {
  const sheet = at(merchant, "sheet");
  try {
    await call(sheet, "render", { force: true });
    const row = await elementIn(at(sheet, "element") as HTMLElement, ".jh-stock [data-item-id]");
    const canBuy = !!row.querySelector(".jh-deal:enabled");
    return { limited: at(merchant, "limited"), isEditable: at(sheet, "isEditable"), canBuy, canDrag: row.draggable };
  } finally {
    await call(sheet, "close", { animate: false });
  }
}

function traitOf(document: Doc, trait: unknown): unknown {
  if (trait === "shop") return lookIntoShop(document).catch(String);
  if (trait === "options") return heard.get(document.uuid);
  return TRAITS.some((each) => each === trait) ? at(document, String(trait)) : undefined;
}

/** Runs in the player's client. It answers only about the asking GM's own temporary documents. */
export async function answer({ question, uuid, trait }: Record<string, unknown>, senderId: string): Promise<void> {
  if (!isListening) {
    isListening = true;
    listen("updateActor", (actor: Doc, _changes: object, options: object) => {
      if (flagsOf(rootOf(actor)).selfCheck) heard.set(actor.uuid, at(options, "ours"));
    });
  }
  const document = call(foundry.utils, "fromUuidSync", String(uuid), { strict: false }) as Doc | null;
  const isTheirs = document && flagsOf(rootOf(document)).selfCheck === senderId;
  game.socket.emit(CHANNEL, { reply: question, value: isTheirs ? await traitOf(document, trait) : undefined });
}

export function playerOnline(): string {
  const player = game.users.find(({ active, isGM }) => active && !isGM);
  if (!player) throw new Skipped("noPlayer");
  return player.id;
}

/** Asks the player's client for a trait of the document. Update options are recorded only after the first question. */
export async function seenBy(onlooker: string, { uuid }: Doc, trait: Trait): Promise<unknown> {
  const question = foundry.utils.randomID();
  let reply: Record<string, unknown> | undefined;
  const onMessage = (payload: unknown): void => {
    if (isRecord(payload) && payload.reply === question) reply = payload;
  };
  game.socket.on(CHANNEL, onMessage);
  try {
    game.socket.emit(CHANNEL, { onlooker, question, uuid, trait });
    return (await until("reply", () => reply)).value;
  } finally {
    game.socket.off(CHANNEL, onMessage);
  }
}
