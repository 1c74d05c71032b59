import { translate } from "../foundry/i18n";
import { carriesOwnCharacter, isSecret } from "../foundry/secrets";
import { iconPath } from "../foundry/system";
import { badOption, creature, tokenIn } from "../play/actions/options";
import { actorAt } from "../play/snapshot/actors";
import { hideSecrets, loadSnapshot } from "../play/snapshot/snapshot";

/** One of an actor's actions, in this user's language. */
export interface ListedAction {
  /** What `api.act` takes. */
  id: string;
  name: string;
  group: string;
  /** As the sheet words it. Empty where the sheet shows none. */
  cost: string;
  /** The path of an image. */
  icon: string;
  /** Whether the sheet has a button for it now. Only `api.preview` says whether the rules allow it. */
  offered: boolean;
}

/** What is offered gives away the actor's state, so it is only for a user who may read the whole sheet. */
const maySeeActions = (actor: Actor.Implementation): boolean =>
  !isSecret(actor.uuid) && (actor.testUserPermission(game.user, "OBSERVER") || carriesOwnCharacter(actor));

/** The actions in the ruleset's table for the actor, in sheet order. Rulings and the actor's items are not among them. */
export async function actions(given: unknown): Promise<ListedAction[]> {
  const actor = actorAt(creature(given) ?? "");
  if (!actor) throw badOption("actor");
  if (!maySeeActions(actor)) return [];
  const token = tokenIn(given);
  const scene = token?.parent?.id;
  const snapshot = await loadSnapshot({ focus: actor.uuid, token: token?.id ?? "", ...(scene && { scene }) });
  hideSecrets(snapshot, actor.uuid);
  const { rules, world } = snapshot;
  return rules
    .actionsOf(world, actor.uuid)
    .filter(({ id, forGM }) => !rules.isRuling(id) && (game.user.isGM || !forGM))
    .map(({ id, name, group, cost, icon, offered }) => ({
      id,
      name: translate(name),
      group,
      cost: translate(cost),
      icon: iconPath(icon),
      offered,
    }));
}
