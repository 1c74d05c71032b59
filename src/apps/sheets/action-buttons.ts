// The sheets' buttons for actions and rulings, made from the ruleset's entries.
import { t, translate } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { type ActionInfo, RULING } from "../../rules/core/actions";
import type { Ruleset } from "../../rules/core/ruleset";
import type { Ref, World } from "../../rules/core/state";

/** The `data-do` and `data-options` of a button, which a sheet's `act` handler reads. */
export const actionButton = (action: string, options: object = {}) => ({ action, options: JSON.stringify(options) });

/** A button with the action's name, description, cost and icon. */
export const actionTile = ({ id, name, text, cost, icon }: ActionInfo, options: object = {}) => ({
  ...actionButton(id, options),
  name: translate(name),
  text: translate(text),
  cost: translate(cost),
  img: iconPath(icon),
});

/** The entity's actions and rulings for which this user gets a button now. */
export const offeredActions = (rules: Ruleset, world: World, ref: Ref): ActionInfo[] =>
  rules.actionsOf(world, ref).filter(({ offered, forGM }) => offered && (game.user.isGM || !forGM));

/** The tiles of the Actions tab, by group. */
export function actionGroupsView(actions: readonly ActionInfo[]) {
  const groups = new Set(actions.map(({ group }) => group).filter((group) => group !== RULING));
  return [...groups].map((group) => ({
    label: t(`ActionGroup.${group}`),
    actions: actions.filter((each) => each.group === group).map((each) => actionTile(each)),
  }));
}

/** The tiles of the rulings, each aimed at `target`. */
export const rulingsView = (actions: readonly ActionInfo[], target: Ref) =>
  actions.filter(({ group }) => group === RULING).map((each) => actionTile(each, { target }));
