import { iconPath } from "../../foundry/system";
import { perform } from "../../play/actions/perform";
import { AFFLICTIONS, isAffliction, MARKERS } from "../../rules/conditions/table";
import { launch } from "../actions/launch";

const SET_BY_HAND = ["dead", "in-cover", "unconscious", "stasis"];

/** The system's entries for `CONFIG.statusEffects`. Foundry localizes the names when it draws them. */
const ownStatuses = () =>
  [...Object.keys(AFFLICTIONS), ...MARKERS].map((id) => ({
    id,
    name: `JH.Status.${id}.name`,
    img: iconPath(`status/${id}`),
    ...(isAffliction(id) || SET_BY_HAND.includes(id) ? {} : { hud: false }),
  }));

/** Foundry's own statuses, except the two that its vision needs. Only their ids tell them from a module's. */
const CORE_STATUSES = `dead unconscious sleep stun prone restrain paralysis fly deaf silence fear burning frozen shock
  corrode bleeding disease poison curse regen degen hover burrow upgrade downgrade target eye bless fireShield coldShield
  magicShield holyShield`.split(/\s+/);

/** Replaces Foundry's statuses with the system's. Those that a module has added stay, unless their ids clash. */
export function registerStatuses(): void {
  const own = ownStatuses();
  const kept = CONFIG.statusEffects.filter(
    ({ id, img }) =>
      !own.some((each) => each.id === id) && !(CORE_STATUSES.includes(id) && img?.startsWith("icons/svg/")),
  );
  CONFIG.statusEffects = [...own, ...kept];
}

/** Sends a click in the token HUD through the rules. Returns false for a status that is left to Foundry. */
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
