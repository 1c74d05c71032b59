import { translate } from "../foundry/i18n";
import { flagsOf, iconPath, SYSTEM_ID } from "../foundry/system";
import { tokenIconData } from "../foundry/version";
import { statusEffect } from "../rules/conditions/afflict";
import { isAffliction, MARKERS } from "../rules/conditions/table";
import { completeEffect, type Effect, type EffectDraft } from "../rules/core/effects";

// An effect is an ActiveEffect of the base type with no changes and no core duration, since v13 and v14 disagree on
// all three. Its flags hold the rules' own Effect; its status, name and image are there for the token.

/** A marker that mirrors a number, like `critical`. The rules don't read it. */
export const isDerived = (document: ActiveEffect): boolean => flagsOf(document).derived === true;

const isOurStatus = (status: string): boolean => isAffliction(status) || MARKERS.some((marker) => marker === status);

/** An effect that core or a module made counts too, if it has one of our statuses. */
export function readEffect(document: ActiveEffect): Effect[] {
  const flags = flagsOf(document);
  if (!document.id || document.disabled || isDerived(document)) return [];
  if (typeof flags.key === "string")
    return [completeEffect(document.id, { label: document.name, ...flags } as EffectDraft)];
  const status = [...document.statuses].find(isOurStatus);
  return status ? [completeEffect(document.id, statusEffect(status))] : [];
}

function documentData({ label, icon, status }: EffectDraft, flags: object): object {
  return {
    name: translate(label),
    img: iconPath(icon ?? "action/effect"),
    ...(status ? { statuses: [status], ...tokenIconData() } : {}),
    flags: { [SYSTEM_ID]: flags, ...(status === "dead" ? { core: { overlay: true } } : {}) },
  };
}

export const effectData = ({ id, ...stored }: Effect): object => ({ _id: id, ...documentData(stored, stored) });

export const markerData = (status: string): object =>
  documentData(statusEffect(status), { key: status, derived: true });
