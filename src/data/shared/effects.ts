import { translate } from "../../foundry/i18n";
import { isSecret } from "../../foundry/secrets";
import { flagsOf, iconPath, SYSTEM_ID } from "../../foundry/system";
import { tokenIconData } from "../../foundry/version";
import { statusEffect } from "../../rules/conditions/afflict";
import { isAffliction, MARKERS } from "../../rules/conditions/table";
import { completeEffect, type Effect, type EffectDraft } from "../../rules/core/effects";
import { reboundTo } from "../../rules/core/references";
import type { Entity } from "../../rules/core/state";

// An effect is an ActiveEffect of the base type with no changes and no core duration, since v13 and v14 disagree on
// all three. Its flags hold the rules' own Effect; its status, name and image are there for the token.

/** A marker that mirrors a number, like `critical`. The rules don't read it. */
export const isDerived = (document: ActiveEffect): boolean => flagsOf(document).derived === true;

export const isOurStatus = (status: string): boolean =>
  isAffliction(status) || MARKERS.some((marker) => marker === status);

/**
 * Blanks the names of hidden creatures in the entity's effects, which this user's sheets would otherwise show. It looks at
 * other actors, so it must not run while one is being prepared: two that name each other would be prepared for ever.
 */
export function hideSecretNames<E extends Entity>(entity: E): E {
  for (const effect of entity.effects) {
    if (isSecret(effect.source)) effect.sourceName = "";
    if (isSecret(effect.subject)) effect.subjectName = "";
  }
  return entity;
}

/**
 * The rules' effects in the document. One that Foundry or a module made gives an effect for each of our statuses that it
 * has, each with a copy of the document's data, from which Undo can recreate it.
 */
export function readEffect(document: ActiveEffect, evenDisabled = false): Effect[] {
  const { id, name, parent } = document;
  if (!id || (document.disabled && !evenDisabled) || isDerived(document)) return [];
  const { bearer, ...flags } = flagsOf(document);
  if (typeof flags.key === "string") {
    const effect = completeEffect(id, { label: name, ...flags } as EffectDraft);
    return [reboundTo(parent?.uuid ?? "", effect, typeof bearer === "string" ? bearer : undefined)];
  }
  return [...document.statuses].filter(isOurStatus).map((status) => {
    const data = { document: JSON.stringify(document.toObject()) };
    return completeEffect(`${id}:${status}`, { ...statusEffect(status), data });
  });
}

/** The id of the ActiveEffect that an effect was read from. */
export const documentIdOf = ({ id }: Pick<Effect, "id">): string => id.split(":")[0] ?? id;

/** Whether Foundry or a module made the effect's document. */
export const isForeign = (effect: Effect): boolean => documentIdOf(effect) !== effect.id;

function documentData({ label, icon, status }: EffectDraft, flags: object): object {
  return {
    name: translate(label),
    img: iconPath(icon ?? "action/effect"),
    ...(status ? { statuses: [status], ...tokenIconData() } : {}),
    flags: { [SYSTEM_ID]: flags, ...(status === "dead" ? { core: { overlay: true } } : {}) },
  };
}

/** The ActiveEffect's data. It stores the bearer's UUID, so that a copy of the actor can redirect references to it. */
export const effectData = ({ id, ...stored }: Effect, bearer: string): object => ({
  _id: id,
  ...documentData(stored, { ...stored, bearer }),
});

export const markerData = (status: string): object =>
  documentData(statusEffect(status), { key: status, derived: true });
