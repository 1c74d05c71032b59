import type { Card } from "../../engine/cards/card";
import { formatNumber, t, translate } from "../../foundry/i18n";
import { isSecret } from "../../foundry/secrets";
import { iconPath } from "../../foundry/system";
import { SOMEONE } from "../../play/cards/censor";
import { storedCardOf } from "../../play/cards/messages";
import { mayUndo } from "../../play/cards/rights";
import { actorAt } from "../../play/snapshot/actors";
import { addTo } from "../../rules/core/lists";
import { SPLIT_LOOT } from "../../rules/core/loot";
import { sum } from "../../rules/core/odds";
import { say, type Text } from "../../rules/core/text";
import { type Loot, pursesOf, type Row, rowsForAll } from "./state";

const nameOf = ({ name, token }: Actor.Implementation): string => token?.name ?? name;

function takerName(ref: string, scene: string): Text {
  const actor = actorAt(ref);
  return actor && !isSecret(ref, scene) ? nameOf(actor) : SOMEONE;
}

function rowView({ id, label, img, n, left, takes }: Row, { scene }: Card, canTake: boolean) {
  const name = label ? translate(label) : t("Loot.money");
  const amount = left || n;
  return {
    id,
    name,
    img: iconPath(label ? img : `action/${SPLIT_LOOT}`),
    amount: label ? (amount > 1 ? `×${formatNumber(amount)}` : "") : formatNumber(amount),
    open: left > 0,
    take: left > 0 && canTake && t("Loot.takeThis", { what: name }),
    gone: !left && !takes.length,
    takes: takes.map(({ message, takers, isQueued, n: taken = 0 }) => {
      const card = storedCardOf(message);
      const names = takers.map((ref) => takerName(ref, scene));
      const isPart = left > 0 || takes.length > 1;
      const who = isPart && label && taken ? say("Trade.several", { what: names, n: taken }) : names;
      return {
        text: t(isQueued ? "Away.Queue.claimedBy" : takers.length > 1 ? "Loot.sharedBy" : "Loot.takenBy", {
          names: translate(who),
        }),
        undo: card && mayUndo(game.user, message, card) && message.id,
        undoLabel: t((card?.options.with?.length ?? 1) > 1 ? "Loot.undoAll" : "Loot.undoThis", { what: name }),
      };
    }),
  };
}

/** For the `loot/card` template. `taker` is the UUID of whoever this user takes for, or empty. */
export function lootView(card: Card, loot: Loot, taker: string) {
  const { rows, takers, sharers } = loot;
  const heaps = new Map<string, Row[]>();
  for (const row of rows) addTo(heaps, `${row.owner} ${String(row.dropped)}`, row);
  const [left, money] = [rows.filter((row) => row.left).length, sum(pursesOf(loot).map((row) => row.left))];
  return {
    icon: iconPath(card.heading.icon),
    title: translate(card.heading.title),
    summary: left ? t("Loot.left", { n: left }) : t("Loot.noneLeft"),
    takers:
      left && takers.length > 1
        ? takers.map((actor) => ({ ref: actor.uuid, name: nameOf(actor), selected: actor.uuid === taker }))
        : [],
    noTaker: left > 0 && !taker,
    heaps: [...heaps.values()].map((heap) => {
      const { name = "", dropped, hidden } = heap[0] ?? {};
      return {
        name: dropped ? t("Loot.droppedBy", { name }) : name,
        hidden,
        rows: heap.map((row) => rowView(row, card, !!taker)),
      };
    }),
    takeAll: !!taker && rowsForAll(loot, taker).length > 1,
    split:
      money > 0 && sharers.length > 1 && sharers.some((actor) => takers.includes(actor))
        ? {
            label: t("Loot.split", { n: money }),
            hint: t("Loot.splitAmong", { names: translate(sharers.map(({ uuid }) => takerName(uuid, card.scene))) }),
          }
        : null,
  };
}
