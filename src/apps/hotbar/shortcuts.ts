import { InputError, t, translate, warn } from "../../foundry/i18n";
import { isSecret } from "../../foundry/secrets";
import { iconPath, isRecord } from "../../foundry/system";
import { readIntent } from "../../play/actions/options";
import { actorAt } from "../../play/snapshot/actors";
import { say } from "../../rules/core/text";
import { loadRuleset, rulesetOf } from "../../rulesets/registry";
import { launch } from "../actions/launch";
import { appsOf } from "../rulesets";
import { reportingInput } from "../text/format";
import type { Dragged } from "./dragging";

/** What a hotbar macro holds. It finds everything by id, so renaming breaks nothing. Names are only for messages. */
export interface Shortcut {
  /** The UUID of the actor whose sheet it came from, which may be an unlinked token's actor. */
  actor: string;
  action: string;
  options?: Record<string, unknown>;
  /**
   * The actor's items among `action` and `options`, by id. The identifier finds the item's replacement after a refit.
   * It is left out if the actor has two items with it, so that one is never used in place of the other.
   */
  items?: Record<string, { name: string; identifier?: string }>;
}

function itemsIn(actor: Actor.Implementation, values: unknown[]): Shortcut["items"] {
  const items = values.flat().flatMap((value) => (typeof value === "string" ? (actor.items.get(value) ?? []) : []));
  return Object.fromEntries(
    items.map(({ id, label, model }) => {
      const name = translate(label);
      const identifier = model?.identifier;
      const isAlone = actor.items.filter((each) => each.model?.identifier === identifier).length === 1;
      return [id ?? "", { name, ...(identifier && isAlone && { identifier }) }];
    }),
  );
}

/** For a button with no image of its own. A check gets its action's icon, and anything else the actor's portrait. */
async function imageFor(actor: Actor.Implementation, action: string): Promise<string | null> {
  const { actions } = await loadRuleset(rulesetOf(actor));
  const check = action === appsOf(actor).check.action && actions.find(({ id }) => id === action);
  return check ? iconPath(check.icon) : actor.img;
}

export async function addShortcut(
  { actor: uuid, action, options: json, label, img }: Dragged,
  slot: number,
): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor) {
    warn(say("Refusal.noActor"));
    return;
  }
  if (!game.user.can("MACRO_SCRIPT")) {
    warn(say("Shortcut.noScripts"));
    return;
  }
  const options = JSON.parse(json) as Record<string, unknown>;
  const shortcut: Shortcut = {
    actor: uuid,
    action,
    options,
    items: itemsIn(actor, [action, ...Object.values(options)]),
  };
  const command = `await game.system.api.shortcut(${JSON.stringify(shortcut, null, 2)}, event);`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({
      name: t("Shortcut.name", { what: label, name: actor.name }),
      img: img || (await imageFor(actor, action)),
      type: "script",
      command,
    }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/**
 * The actor that the shortcut acts for. Tokens of one actor share its id and its items' ids, so it is whichever of them
 * is selected. It is never another actor, nor the sidebar's actor while that has unlinked tokens in view.
 */
function actorFor(uuid: string): Actor.Implementation {
  const isKin = (actor: Actor.Implementation | null): actor is Actor.Implementation =>
    !!actor && uuid.endsWith(`.${actor.id}`);
  const own = isSecret(uuid) ? null : actorAt(uuid);
  const selected = (canvas.tokens?.controlled ?? []).map(({ actor }) => actor).filter(isKin);
  const inView = (game.scenes.current?.tokens.map(({ actor }) => actor) ?? [])
    .filter(isKin)
    .filter(({ isOwner }) => isOwner);
  const candidates = new Set(selected.length ? selected : own?.isToken && inView.includes(own) ? [own] : inView);
  if (own && (candidates.has(own) || !candidates.size)) return own;
  const [only, another] = candidates;
  if (only && !another) return only;
  throw new InputError(only ? say("Shortcut.whichToken", { name: only.name }) : say("Refusal.noActor"));
}

async function run(shortcut: Shortcut, hurry: boolean): Promise<void> {
  if (!isRecord(shortcut) || typeof shortcut.actor !== "string" || typeof shortcut.action !== "string")
    throw new InputError(say("Shortcut.broken"));
  const actor = actorFor(shortcut.actor);
  const items = new Map(Object.entries(shortcut.items ?? {}));
  const current = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(current);
    if (value === shortcut.actor) return actor.uuid;
    const was = typeof value === "string" && !actor.items.has(value) ? items.get(value) : undefined;
    if (!was) return value;
    const successor = actor.items.find(({ model }) => !!was.identifier && model?.identifier === was.identifier);
    if (!successor) throw new InputError(say("Shortcut.itemGone", { name: actor.name, item: was.name }));
    return successor.id;
  };
  const given = Object.entries(shortcut.options ?? {}).map(([name, value]) => [name, current(value)] as const);
  const { by, action, options } = readIntent(actor, String(current(shortcut.action)), Object.fromEntries(given));
  await launch(by, action, options, hurry);
}

/** Does what the sheet's button would do, with Shift skipping the dialog. */
export async function runShortcut(shortcut: Shortcut, event?: { shiftKey?: boolean }): Promise<void> {
  await reportingInput(run(shortcut, !!event?.shiftKey));
}
