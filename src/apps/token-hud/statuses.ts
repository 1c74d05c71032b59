import { iconPath } from "../../foundry/system";
import { perform } from "../../play/actions/perform";
import { AFFLICTIONS, isAffliction, MARKERS } from "../../rules/conditions/table";
import { launch } from "../actions/launch";

const SET_BY_HAND = ["dead", "in-cover", "unconscious", "stasis"];

/** Foundry localizes the names when it draws them. */
const ownStatuses = () =>
  [...Object.keys(AFFLICTIONS), ...MARKERS].map((id) => ({
    id,
    name: `JH.Status.${id}.name`,
    img: iconPath(`status/${id}`),
    ...(isAffliction(id) || SET_BY_HAND.includes(id) ? {} : { hud: false }),
  }));

/** Core's own, but for the two that its vision depends on. Nothing else tells them from a module's. */
const CORE_STATUSES = `dead unconscious sleep stun prone restrain paralysis fly deaf silence fear burning frozen shock
  corrode bleeding disease poison curse regen degen hover burrow upgrade downgrade target eye bless fireShield coldShield
  magicShield holyShield`.split(/\s+/);

/** Ours replace core's. Those that a module has added by now stay, unless one of ours has the id. */
export function registerStatuses(): void {
  const own = ownStatuses();
  const kept = CONFIG.statusEffects.filter(
    ({ id, img }) =>
      !own.some((each) => each.id === id) && !(CORE_STATUSES.includes(id) && img?.startsWith("icons/svg/")),
  );
  CONFIG.statusEffects = [...own, ...kept];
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
