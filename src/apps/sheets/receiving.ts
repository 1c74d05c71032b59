import { canHold } from "../../data/shared/holdings";
import { InjuryData } from "../../data/horizon/items";
import { t, warn } from "../../foundry/i18n";
import { perform } from "../../play/actions/perform";
import { giveWithReceipt, type Receipt } from "../../play/inventory/outfit";
import { say } from "../../rules/core/text";
import { confirm } from "../windows/confirm";

/** What the browser's Add does. An injury is suffered, not carried; if that is refused, the user has been told why. */
export async function receive(actor: Actor.Implementation, item: Item.Implementation): Promise<Receipt> {
  const { model } = item;
  if (!(model instanceof InjuryData) || !canHold(actor.type, "arms")) return giveWithReceipt(actor, item);
  const options = { target: actor.uuid, option: model.identifier || item.uuid };
  const changed = !!(await perform({ by: "", action: "injure", options }));
  return { item, changed, news: changed ? say("Browser.Added.give", { name: actor.name, item: item.label }) : "" };
}

/** The same for a drop on a sheet, which asks before it replaces a class, and speaks up if nothing came of it. */
export async function receiveDrop(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> {
  const old = item.isClass && actor.classItem?.label;
  if (
    old &&
    !(await confirm(t("Class.replace"), t("Class.confirmReplace", { name: actor.name, old, role: item.label })))
  )
    return null;
  const { changed, news, item: held } = await receive(actor, item);
  if (!changed && news) warn(news);
  return held;
}
