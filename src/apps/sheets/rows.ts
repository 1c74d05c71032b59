import { t, translate } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { isInsideAura } from "../../rules/conditions/active-rules";
import { describeEffect, describeEnding } from "../../rules/core/describe";
import { type Effect, liveEffects } from "../../rules/core/effects";
import { amountOf, type Variables } from "../../rules/core/formula";
import type { Entity, World } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import { MANEUVER_IDS } from "../../rules/junk/attack/maneuvers";
import { whyUnfit } from "../../rules/junk/attack/weapons";
import { personalPoints } from "../../rules/junk/cover";
import { isBuiltIn, isReady, slotsFor } from "../../rules/junk/hands";
import {
  type JunkWorld,
  type Belonging,
  type Character,
  type JunkEntity,
  entitiesOf,
  type Talent,
  type Weapon,
} from "../../rules/junk/state";
import { hitsOf } from "../../rules/junk/stats";
import { keyOf } from "../../rules/junk/talents/passives";
import { usesLeft } from "../../rules/junk/talents/uses";
import { damageText } from "../text/format";
import { hinted } from "../text/hints";

/** What a button does, as the `act` action reads it from `data-do` and `data-options`. */
export const deed = (action: string, options: object = {}) => ({ action, options: JSON.stringify(options) });

const ACTION_GROUPS = ["fight", "position", "support", "things"];

/** The Actions tab. */
export const actionTiles = (actions: Record<"id" | "group" | "icon" | "text" | "cost", string>[]) =>
  ACTION_GROUPS.map((group) => ({
    label: t(`ActionGroup.${group}`),
    actions: actions
      .filter((each) => each.group === group)
      .map(({ id, icon, text, cost }) => ({
        ...deed(id),
        name: t(`Action.${id}.name`),
        text,
        cost,
        img: iconPath(icon),
      })),
  }));

const RULING_ICONS: Record<string, string> = { heal: "cure", "set-cover": "take-cover" };

/** A tile of the Effects tab. */
export const rulingTile = (id: string, target: string) => ({
  ...deed(id, { target }),
  name: t(`Action.${id}.name`),
  img: iconPath(`action/${RULING_ICONS[id] ?? id}`),
});

function carryView(item: Belonging) {
  if (isBuiltIn(item)) return null;
  const { carry } = item.state;
  const action = carry === "ground" ? "pick-up" : isReady(item) ? "stow" : "draw";
  return { carry, label: t(`Carry.${carry}`), hint: t(`Action.${action}.name`), ...deed(action, { with: [item.id] }) };
}

const rowOf = (item: Belonging | Talent) => ({
  id: item.id,
  owner: item.owner,
  name: translate(item.label),
  img: item.img,
});

export function weaponRow(weapon: Weapon, wielder: Character | undefined, values: Variables) {
  const { capacity, state, traits, blast, kind } = weapon;
  const unfit = wielder && whyUnfit(wielder, weapon);
  const tags = [
    ...(blast ? [hinted(say("Trait.blast.name", { n: blast }))] : []),
    ...traits.map((trait) => hinted(say(`Trait.${trait}.name`))),
  ];
  return {
    ...rowOf(weapon),
    use: kind === "launcher" ? null : deed("attack", { with: [weapon.id] }),
    figure: damageText(weapon.damage, values),
    tags,
    trouble: state.jammed ? t("Note.jammed") : unfit ? t(unfit, { weapon: weapon.label, name: wielder.name }) : "",
    rounds: capacity && {
      text: `${state.loaded}/${capacity}`,
      empty: !state.loaded,
      ...(kind === "grenade" ? {} : deed("reload", { with: [weapon.id] })),
    },
    carry: carryView(weapon),
    dim: !isReady(weapon),
  };
}

export function talentRow(world: JunkWorld, owner: Character, talent: Talent, values: Variables) {
  const { use, type } = talent;
  const left = usesLeft(world, owner, talent);
  const maneuver = MANEUVER_IDS.find((id) => talent.steps.some(({ scope }) => scope === id));
  const labels = [
    type === "power"
      ? t("Sheet.threshold", { n: use.threshold })
      : use.action
        ? ""
        : t(`UseCost.${use.cost || "none"}`),
    use.range ? t("Sheet.range", { n: amountOf(use.range, values) }) : "",
    left === null || (!left && use.requires) ? "" : t("Sheet.usesLeft", { n: left }),
  ];
  return {
    ...rowOf(talent),
    use:
      use.cost === "rider"
        ? deed("attack", { riders: [keyOf(talent)] })
        : deed(talent.id, maneuver && use.action === "attack" ? { maneuver } : {}),
    about: translate(talent.description),
    tags: labels.filter(Boolean).map((label) => ({ label })),
    trouble:
      use.side && use.side !== owner.side
        ? t("Refusal.otherSide", { what: talent.label, side: t(`Side.${use.side}`) })
        : "",
  };
}

export function supplyRow(item: Exclude<Belonging, Weapon>) {
  return {
    ...rowOf(item),
    use: item.type === "gear" ? deed("use-item", { with: [item.id] }) : deed("reload"),
    figure: `×${item.state.quantity}`,
    tags: slotsFor(item) ? [{ label: t("Sheet.fillsSlots", { n: slotsFor(item) }) }] : [],
    carry: carryView(item),
    dim: !item.state.quantity || item.state.carry === "ground",
  };
}

/** For a state that follows from numbers, and so has no row of its own. */
export function statusBadge(id: string) {
  const name = t(`Status.${id}.name`);
  return { name, img: iconPath(`status/${id}`), hint: `${name}\n${t(`Status.${id}.text`)}` };
}

/** Nobody, in place of someone who is a secret from this user. */
export const known = <Known extends Entity>(entity: Known | undefined): Known | undefined =>
  entity?.hidden ? undefined : entity;

export function effectRow(world: World, bearer: Entity, effect: Effect) {
  const { id, cover, group, sourceName } = effect;
  const options = { target: bearer.ref, option: id };
  // Horizon's cover is only dice, and is never worn away.
  const wears = cover && !effect.data.dice;
  const seers = cover?.except.flatMap((ref) => known(world.entities.get(ref))?.name ?? []) ?? [];
  const extras = [
    wears ? t("Sheet.coverPoints", { n: personalPoints(effect) }) : "",
    seers.length ? t("Sheet.seenPastBy", { names: seers }) : "",
  ];
  const name = translate(effect.label);
  const does = [...describeEffect(effect).map(translate), ...extras].filter(Boolean);
  return {
    id,
    name,
    does,
    key: effect.key,
    hint: [name, ...does].join("\n"),
    img: iconPath(effect.icon),
    from: sourceName ? t("Sheet.from", { name: sourceName }) : "",
    ends: translate(describeEnding(effect, world.entities.get(effect.clock)?.name ?? bearer.name, world.now)),
    heldOff: !liveEffects(bearer).includes(effect),
    except: wears && deed("cover-except", options),
    naming: group === "critical" && game.user.isGM && deed("name-wound", options),
    remove: deed("cure", options),
  };
}

/** The auras of others that reach him. They are theirs to end, so these rows have no buttons. */
export function auraRows(world: JunkWorld, character: Character) {
  return entitiesOf(world)
    .filter((bearer) => bearer !== character && known(bearer))
    .flatMap((bearer) =>
      bearer.effects
        .filter(({ aura }) => aura && isInsideAura(world, bearer, aura, character))
        .map((effect) => ({ ...effectRow(world, bearer, effect), remove: null })),
    );
}

/** The bar fills as wounds grow. `beyond` is how far past his hits a character lives. */
export function woundsBar(entity: JunkEntity, beyond = 0) {
  const hits = hitsOf(entity);
  const wounds = entity.type === "cover" ? entity.state.wear : entity.state.wounds;
  const share = (value: number): number => Math.round((Math.min(value, hits + beyond) / (hits + beyond)) * 1000) / 10;
  return {
    wounds,
    hits,
    most: hits + beyond,
    filled: share(wounds),
    safe: share(hits),
    critical: wounds > hits,
    beyond,
  };
}
