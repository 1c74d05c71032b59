import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import type { Entity } from "../../rules/core/state";

/** What a button does, as the `act` action reads it from `data-do` and `data-options`. */
export const actionButton = (action: string, options: object = {}) => ({ action, options: JSON.stringify(options) });

const ACTION_GROUPS = ["fight", "position", "support", "things"];

/** The Actions tab. */
export const actionTiles = (actions: Record<"id" | "group" | "icon" | "text" | "cost", string>[]) =>
  ACTION_GROUPS.map((group) => ({
    label: t(`ActionGroup.${group}`),
    actions: actions
      .filter((each) => each.group === group)
      .map(({ id, icon, text, cost }) => ({
        ...actionButton(id),
        name: t(`Action.${id}.name`),
        text,
        cost,
        img: iconPath(icon),
      })),
  }));

const RULING_ICONS: Record<string, string> = { heal: "cure", "set-cover": "take-cover" };

/** A tile of the Effects tab. */
export const rulingTile = (id: string, target: string) => ({
  ...actionButton(id, { target }),
  name: t(`Action.${id}.name`),
  img: iconPath(`action/${RULING_ICONS[id] ?? id}`),
});

/** For a state that follows from numbers, and so has no row of its own. */
export function statusBadge(id: string) {
  const name = t(`Status.${id}.name`);
  return { name, img: iconPath(`status/${id}`), hint: `${name}\n${t(`Status.${id}.text`)}` };
}

/** Nobody, in place of someone who is a secret from this user. */
export const known = <Known extends Entity>(entity: Known | undefined): Known | undefined =>
  entity?.hidden ? undefined : entity;
