import { iconPath } from "../foundry/system";
import { perform } from "../play/act";
import { AFFLICTIONS, isAffliction, MARKERS } from "../rules/conditions/table";
import { launch } from "./launch";

const SET_BY_HAND = ["dead", "in-cover", "unconscious", "stasis"];

/** Foundry localizes the names when it draws them. */
const ownStatuses = () =>
  [...Object.keys(AFFLICTIONS), ...MARKERS].map((id) => ({
    id,
    name: `JH.Status.${id}.name`,
    img: iconPath(`status/${id}`),
    ...(isAffliction(id) || SET_BY_HAND.includes(id) ? {} : { hud: false }),
  }));

/** Ours replace core's, except for the two that its vision depends on. */
export function registerStatuses(): void {
  const { BLIND, INVISIBLE } = CONFIG.specialStatusEffects;
  const kept = [BLIND, INVISIBLE].flatMap((special) => CONFIG.statusEffects.find(({ id }) => id === special) ?? []);
  CONFIG.statusEffects = [...ownStatuses(), ...kept];
}

/** A click in the token HUD goes through the rules, which may have a question to ask first. */
export async function toggleStatus(
  { uuid: target }: Actor.Implementation,
  status: string,
  on: boolean,
): Promise<boolean> {
  if (!isAffliction(status) && status !== "in-cover") return false;
  if (!on) await perform({ by: "", action: "cure", options: { target, option: status } });
  else if (status === "in-cover") await launch("", "set-cover", { target });
  else await launch("", "afflict", { target, condition: status }, true);
  return true;
}
