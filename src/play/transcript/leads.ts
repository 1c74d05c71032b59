// The words that open a deed's telling: who does what, and to whom.
import { t, translate } from "../../foundry/i18n";
import type { TextArgs } from "../../rules/core/text";
import { actorAt } from "../snapshot/actors";
import { argsOf, type Deed, keyOf, textArg } from "./deeds";
import { maneuverOf, weaponKindOf } from "./weapons";
import { firstPhrase } from "./wording";

const ATTACKS = ["attack", "opportunity", "fire"];

export const isAttack = ({ action }: Deed): boolean => ATTACKS.includes(action);

/** What an attack adds to its maneuver, like a trip. Each begins with a comma. */
export function ridersInWords({ by, options: { riders = [] } }: Deed): string[] {
  return riders.map((rider) => {
    const own = firstPhrase([`Also.Rider.${rider}`]);
    if (own) return own;
    const talent = actorAt(by)
      ?.toEntity()
      ?.items.find(({ id, identifier }) => [id, identifier].includes(rider));
    return talent ? t("Post.Also.rider", { what: talent.label }) : "";
  });
}

/** A post on a ship has the subtitle `[post, member]`. A member who is not known goes by the post alone. */
function doerOf({ who, how }: Deed): string {
  const [post = "", named] = Array.isArray(how) ? how : [];
  const member = typeof named === "string" ? named : "";
  const crew = firstPhrase([`Crew.${keyOf(post)}`], { ship: who, member });
  return crew?.replace(/ +/g, " ").trim() ?? translate(who);
}

export function leadArgs(deed: Deed): TextArgs {
  const { what, how, target } = deed;
  const item = deed.lines.map((line) => textArg(line, "item")).find(Boolean) ?? "";
  const aimed = (key: string): string => (target ? t(`Post.Aimed.${key}`, { target }) : "");
  const parties = { who: doerOf(deed), target: target || t("Post.noTarget"), at: aimed("at"), on: aimed("on") };
  return { ...argsOf(what), ...parties, what, how, item };
}

const isRepeatOf = (deed: Deed, before: Deed | undefined): boolean =>
  !!before && (["who", "what", "how"] as const).every((part) => translate(deed[part]) === translate(before[part]));

/** An attack's lead names no target, since each language puts that in a place of its own. */
function attackLead(deed: Deed, before: Deed | undefined): string | undefined {
  const kind = deed.action === "fire" ? "ranged" : weaponKindOf(deed);
  const maneuver = maneuverOf(deed);
  const keys = [
    ...(isRepeatOf(deed, before) ? [`${kind}.again`] : []),
    keyOf(deed.what),
    ...[maneuver, "standard"].flatMap((each) => [`${kind}.${each}`, `any.${each}`]),
  ];
  return firstPhrase(
    keys.map((key) => `Attack.${key}`),
    leadArgs(deed),
  );
}

/** Undefined for an action with no phrase of its own, whose lines mostly say what is done. */
export function leadOf(deed: Deed, before?: Deed): string | undefined {
  if (isAttack(deed)) return attackLead(deed, before);
  // Its card says so only when nothing else ends with the battle.
  if (deed.action === "end-battle") return t("Post.Said.Line.battleOver");
  const groups = deed.who ? [...(deed.target ? [] : ["Alone"]), "Action"] : ["Ruling"];
  return firstPhrase(
    groups.map((group) => `${group}.${deed.action}`),
    leadArgs(deed),
  );
}
