import type { Card } from "../../engine/cards/card";
import { whyWait } from "../../engine/cards/waiting";
import type { DiceScript } from "../../engine/environment";
import { planAs } from "../../engine/plan";
import { InputError } from "../../foundry/i18n";
import { hidesNumbers, mayOverride } from "../../foundry/settings";
import type { RollMode } from "../../foundry/version";
import type { Area } from "../../rules/core/geometry";
import type { Options } from "../../rules/core/options";
import { ordersIn, refsInOrders, TOGETHER } from "../../rules/core/orders";
import { ownerOfUuid } from "../../rules/core/references";
import type { Planned } from "../../rules/core/ruleset";
import type { Ref } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import { findRuling } from "../../rulesets/registry";
import { owns } from "../cards/rights";
import { openCardsIn } from "../cards/waiting";
import { actorAt } from "../snapshot/actors";
import { findEntry } from "../snapshot/catalogue";
import { hideSecrets, loadSnapshot, type RulesSnapshot } from "../snapshot/snapshot";
import { hideSecretBodies } from "./secret-bodies";

/** A token that has just been dragged. */
export interface Drag {
  token: TokenDocument;
  from: Area;
}

/** Has an action that is chosen for one creature done by several. See several.ts. */
export interface Several {
  members: Ref[];
  /** Makes the one creature's plan speak for them all. */
  widen(snapshot: RulesSnapshot, intent: Intent, planned: Planned): void;
  /** The intent of the group's card. */
  together(intent: Intent): Promise<Intent>;
}

/** An action that a user has asked for. */
export interface Intent {
  /** The actor's UUID; empty for a ruling. */
  by: string;
  action: string;
  options: Options;
  mode?: RollMode | undefined;
  dice?: DiceScript | undefined;
  /** Set when the move has happened already, and is only counted. */
  dragged?: Drag;
  /** The token that was used, where that is known: the actor's, or else the target's. */
  token?: TokenDocument | undefined;
  several?: Several | undefined;
}

export async function snapshotFor(
  { by, action, options, dragged, token, several }: Intent,
  scene = (dragged?.token ?? token)?.parent?.id,
): Promise<RulesSnapshot> {
  const { target = "", source = "", others = [] } = options;
  // An item that is named by its UUID brings its owner along.
  const owners = (options.with ?? []).map(ownerOfUuid);
  const ruling = action === TOGETHER ? null : await findRuling(action, actorAt(by || target));
  const snapshot = await loadSnapshot({
    order: { by, action, options },
    focus: ruling ? target : by,
    include: [target, source, ...others, ...owners, ...(several?.members ?? []), ...refsInOrders(ordersIn(options))],
    draggedFrom: dragged?.from,
    token: (dragged?.token ?? token)?.id ?? "",
    ...(scene ? { scene } : {}),
    ...(ruling?.everyone ? { ruleset: ruling.ruleset, everyone: true } : {}),
  });
  hideSecretBodies(snapshot, { by, action, options });
  return snapshot;
}

export const allowedOptions = ({ options, dragged }: Intent): Options => ({
  ...options,
  override: !!dragged || (!!options.override && mayOverride()),
});

/** Plans the action for this user, who may act only for what they own. */
export const planToRoll = (snapshot: RulesSnapshot, intent: Intent, open = openCardsIn(snapshot.world.turn)): Planned =>
  planAs(snapshot, intent.by, intent.action, allowedOptions(intent), {
    isGM: game.user.isGM,
    owns: (ref) => !!intent.dragged || owns(game.user, ref),
    awaits: (ref) => whyWait(snapshot, open, ref),
  });

/** What is kept for a snapshot whose secrets have been hidden, since the dialog plans many times on one. */
interface Shown {
  open: Card[];
  plans: Map<string, Planned>;
}

const shown = new WeakMap<RulesSnapshot, Shown>();

function show(snapshot: RulesSnapshot): Shown {
  hideSecrets(snapshot);
  const kept = { open: openCardsIn(snapshot.world.turn), plans: new Map<string, Planned>() };
  shown.set(snapshot, kept);
  return kept;
}

/** The same plan, as this user may see it. It names no secret, so it is for showing and never for rolling. */
export function planFor(snapshot: RulesSnapshot, intent: Intent): Planned {
  const { open, plans } = shown.get(snapshot) ?? show(snapshot);
  const key = JSON.stringify([intent.by, intent.action, intent.options, !!intent.dragged, intent.several?.members]);
  const planned = plans.get(key) ?? planToRoll(snapshot, intent, open);
  if (!plans.has(key)) intent.several?.widen(snapshot, intent, planned);
  if (hidesNumbers()) planned.plan.expectedDamage = () => null;
  plans.set(key, planned);
  return planned;
}

/** Throws if the plan names an id that no compendium has, since that is a mistake in a macro rather than a refusal. */
export async function rejectUnknownIds({ plan }: Planned): Promise<void> {
  for (const { unknown } of plan.refusals) {
    const isItemId = /^[a-zA-Z0-9]{16}$/.test(unknown ?? "");
    if (unknown && !isItemId && !(await findEntry(unknown)))
      throw new InputError(say("Refusal.unknown", { id: unknown }));
  }
}
