import { formatNumber, translate } from "../../foundry/i18n";
import { hidesNumbers } from "../../foundry/settings";
import { isReadable, storedCardOf } from "../../play/cards/messages";
import { tokensOf } from "../../play/snapshot/actors";
import { giveUp, guarded } from "./guard";
import { isSeen } from "./view";

const STYLE = { fontSize: 36, stroke: 0x000000, strokeThickness: 4, jitter: 0.25 };
const [LOSS, GAIN] = [0xff9c94, 0x86d9a0];

const RECENT_MESSAGES = 20;

/** Whether a recent card that this user can't read is about the actor, so that a number would give its result away. */
const isOnHiddenCard = ({ uuid }: Actor.Implementation): boolean =>
  game.messages.contents.slice(-RECENT_MESSAGES).some((message) => {
    const { target, changes = [] } = storedCardOf(message) ?? {};
    const isHidden = !isReadable(message);
    return isHidden && (target === uuid || changes.some((change) => "ref" in change && change.ref === uuid));
  });

function textOf(bar: string, gained: number): string {
  const change = (gained > 0 ? "+" : "") + formatNumber(gained);
  return translate({ key: `Float.${bar}`, args: { change }, otherwise: "Float.health" });
}

const FLOAT_MS = 1000;
const floatedAt = new WeakMap<Actor, number[]>();

/** How many numbers are still rising over the actor, as after Apply all. The next one starts under them. */
function countRising(actor: Actor): number {
  const now = Date.now();
  const rising = (floatedAt.get(actor) ?? []).filter((at) => now - at < FLOAT_MS);
  floatedAt.set(actor, [...rising, now]);
  return rising.length;
}

/** Floats what each bar has gained or lost over the actor's tokens, in this client only. */
export function floatWounds(actor: Actor.Implementation, gains: [bar: string, gained: number][]): void {
  if ((hidesNumbers() && !actor.hasPlayerOwner) || (!actor.isOwner && isOnHiddenCard(actor))) return;
  // One text for all the bars, since two would cover each other.
  const text = gains.map(([bar, gained]) => textOf(bar, gained)).join(", ");
  const fill = gains.some(([, gained]) => gained < 0) ? LOSS : GAIN;
  const drop = countRising(actor) * STYLE.fontSize;
  guarded(() => {
    for (const token of tokensOf(actor)) {
      if (!token.object || !isSeen(token) || token.isSecret) continue;
      const { x, y } = token.object.center;
      canvas.interface?.createScrollingText({ x, y: y + drop }, text, { ...STYLE, fill }).catch(giveUp);
    }
  });
}
