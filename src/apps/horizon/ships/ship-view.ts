import { PersonData } from "../../../data/horizon/person";
import { SHIP_RANGES } from "../../../data/horizon/ship";
import { t, translate } from "../../../foundry/i18n";
import { iconPath } from "../../../foundry/system";
import type { ActionInfo } from "../../../rules/core/actions";
import { quantityOf } from "../../../rules/core/changes";
import { MAX_MONEY } from "../../../rules/core/limits";
import { sum } from "../../../rules/core/odds";
import { isInCombat } from "../../../rules/core/state";
import { signed } from "../../../rules/core/text";
import { derivedStatuses } from "../../../rules/horizon/person";
import { preparePool } from "../../../rules/horizon/pool";
import { energyFor, energyLeft, isShared, outputOf } from "../../../rules/horizon/ships/energy";
import { currentPhase, isDone, whyPostIsDown } from "../../../rules/horizon/ships/phases";
import {
  companyOf,
  modulesOf,
  outageOf,
  type Post,
  POSTS,
  SENSOR_MODE_IDS,
  type Ship,
  SHIP_CLASSES,
  SHIP_STATS,
  type ShipItem,
  statOf,
  weaponsOf,
  wearOn,
} from "../../../rules/horizon/ships/ship";
import { POST_ACTIONS } from "../../../rules/horizon/ships/table";
import { type HorizonWorld, personAt, type Skill } from "../../../rules/horizon/state";
import { askingPrice } from "../../../rules/horizon/trade/prices";
import { fitsAShip } from "../../../rules/horizon/workshop/supplies";
import { actionButton, actionTile } from "../../sheets/action-buttons";
import { effectRows, inForce, statusBadge } from "../../sheets/effect-rows";
import { type Controls, controlsFor, optionsOf } from "../../sheets/form";
import { known } from "../../sheets/known";
import { wareTags } from "../trade/ware-tags";
import { vesselRulingsView } from "./rulings";

const SKILL_AT: Record<Post, Skill> = {
  captain: "command",
  engineer: "technology",
  pilot: "pilot",
  sensors: "data-djinn",
  gunner: "ranged-combat",
};

const postOf = ({ id }: ActionInfo) => POST_ACTIONS[id]?.post;

/** Those aboard whom the sheet lists. A secret passenger is left out, but a secret crew member still fills a post. */
const knownCompany = (world: HorizonWorld, ship: Ship) =>
  companyOf(ship).filter(({ ref }) => {
    const person = personAt(world, ref);
    return !person || known(person) || POSTS.some((post) => ship.crew[post] === ref);
  });

/** The options for a post: those aboard first, then the other people that this user owns. */
function candidatesFor(world: HorizonWorld, ship: Ship) {
  const aboard = knownCompany(world, ship).map(({ ref }) => ({
    value: ref,
    label: personAt(world, ref)?.name ?? t("Ship.Sheet.deleted"),
  }));
  const others = game.actors.filter(
    ({ model, isOwner, uuid }) => model instanceof PersonData && isOwner && !aboard.some(({ value }) => value === uuid),
  );
  return [
    { value: "", label: t("Ship.Sheet.empty") },
    ...aboard,
    ...others.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
}

function postsView(world: HorizonWorld, ship: Ship, actions: ActionInfo[]) {
  const fighting = isInCombat(world, ship.ref);
  const phase = fighting ? currentPhase(world) : null;
  const candidates = candidatesFor(world, ship);
  return POSTS.map((post) => {
    const member = personAt(world, ship.crew[post]);
    const done = fighting && isDone(world, ship, post);
    const own = actions.filter((each) => postOf(each) === post);
    const common = fighting && member && !done ? actions.filter((each) => postOf(each) === "any") : [];
    const skill = SKILL_AT[post];
    return {
      post,
      done,
      label: t(`Ship.Post.${post}`),
      member: member?.ref ?? "",
      img: member?.img,
      current: phase?.post === post && phase.next.includes(ship),
      options: candidates.map((option) => ({ ...option, selected: option.value === ship.crew[post] })),
      skill: t(`Skill.${skill}`),
      pool: member && !member.hidden && String(Math.max(0, preparePool(world, member, { skill, tags: ["ship"] }).size)),
      energy:
        fighting && isShared(world, ship) && post !== "captain"
          ? t("Ship.energyCost", { n: energyFor(world, ship, post) })
          : "",
      trouble: translate(whyPostIsDown(ship, post) ?? ""),
      buttons: [...own.map((each) => actionTile(each)), ...common.map((each) => actionTile(each, { post }))],
    };
  });
}

function phaseView(world: HorizonWorld, ship: Ship) {
  if (!isInCombat(world, ship.ref)) return null;
  const phase = currentPhase(world);
  const names = phase?.next.map(({ hidden, name }) => (hidden ? "…" : name)) ?? [];
  const round = world.turn?.round ?? 0;
  return {
    current: !!phase?.next.includes(ship),
    text: phase
      ? t("Ship.Sheet.phase", { round, n: POSTS.indexOf(phase.post) + 1, post: t(`Ship.Post.${phase.post}`), names })
      : t("Ship.Sheet.roundOver", { round }),
    energy: t("Ship.Sheet.energyLeft", { n: energyLeft(world, ship), all: outputOf(world, ship) }),
  };
}

function figureOf(item: ShipItem): string {
  const n = quantityOf(item);
  if (n !== undefined) return `×${n}`;
  return item.type === "workshop" ? signed(item.bonus) : "";
}

function itemRow(ship: Ship, item: ShipItem) {
  const { id, owner, img, label } = item;
  const outage = outageOf(ship, id);
  const wear = wearOn(ship, item);
  const misfit = item.type === "workshop" && !fitsAShip(item);
  return {
    id,
    owner,
    img,
    name: translate(label),
    dim: !!outage || misfit,
    use: item.type === "shipWeapon" ? actionButton("fire", { with: [id] }) : null,
    figure: figureOf(item),
    tags: [...wareTags(item), ...(wear ? [{ label: `${t("Ship.Modifier.wear")} ${signed(wear)}` }] : [])],
    trouble: outage
      ? translate(outage.label)
      : misfit
        ? t("Workshop.misfit")
        : item.state.broken
          ? t("Label.broken")
          : "",
  };
}

function companyView(world: HorizonWorld, ship: Ship) {
  const rooms = modulesOf(ship).filter((item) => item.type === "workshop" || item.habitable);
  const places = [
    ...optionsOf("Ship.Place", ["", "bridge"]),
    ...rooms.map(({ id, label }) => ({ value: id, label: translate(label) })),
    ...optionsOf("Ship.Place", ["ashore"]),
  ];
  return knownCompany(world, ship).map(({ ref }, index) => {
    const person = personAt(world, ref);
    const place = ship.berths.find((berth) => berth.ref === ref)?.place ?? "";
    return {
      ref,
      index,
      img: known(person)?.img ?? iconPath("action/character"),
      name: person?.name ?? t("Ship.Sheet.deleted"),
      posts: POSTS.filter((post) => ship.crew[post] === ref).map((post) => t(`Ship.Post.${post}`)),
      options: places.map((option) => ({ ...option, selected: option.value === place })),
    };
  });
}

function detailsOf(controls: Controls) {
  const classes = Array.from({ length: SHIP_CLASSES }, (_, index) => ({
    value: String(index + 1),
    label: t("Ship.class", { n: index + 1 }),
  }));
  return [
    controls.select("system.class", "shipClass", classes),
    ...SHIP_STATS.map((stat) => ({
      ...controls.whole(`system.base.${stat}`, "baseStat", ...SHIP_RANGES[stat]),
      label: t(`Ship.Stat.${stat}`),
    })),
    controls.text("system.flaw.text", "flaw"),
    controls.select("system.flaw.post", "flawPost", optionsOf("Ship.Post", POSTS)),
    controls.checkbox("system.antimatter", "antimatter"),
  ];
}

export function shipView(actor: Actor.Implementation, world: HorizonWorld, ship: Ship, actions: ActionInfo[]) {
  const controls = controlsFor(actor._source);
  const effects = effectRows(actor, world, ship);
  const [hull, modules] = [statOf(ship, "hull"), modulesOf(ship)];
  const cargo = ship.items.filter((item) => "weight" in item);
  const worth = sum(cargo.map((item) => askingPrice(item, 100, quantityOf(item))));
  const voyage = actions.filter(({ group }) => group === "voyage");
  return {
    faction: "ship",
    summary: [t("Ship.class", { n: ship.shipClass }), ship.flaw.text && t("Ship.Sheet.flaw", { text: ship.flaw.text })]
      .filter(Boolean)
      .join(" · "),
    hull: { value: hull, max: ship.base.hull, filled: Math.round((100 * hull) / ship.base.hull) },
    badges: [...derivedStatuses(ship).map(statusBadge), ...inForce(effects)],
    stats: (["energy", "maneuverability", "signature", "armor", "speed"] as const).map((stat) => ({
      label: t(`Ship.Stat.${stat}`),
      value: ((stat === "maneuverability" || stat === "signature") && statOf(ship, stat) ? signed : String)(
        statOf(ship, stat),
      ),
      changed: statOf(ship, stat) !== ship.base[stat],
    })),
    phase: phaseView(world, ship),
    posts: postsView(
      world,
      ship,
      actions.filter(({ group }) => group === "phase"),
    ),
    weapons: weaponsOf(ship).map((item) => itemRow(ship, item)),
    switches: [
      controls.select("system.sensors", "sensors", optionsOf("Ship.Sensors", SENSOR_MODE_IDS)),
      controls.text("system.course", "course"),
      controls.checkbox("system.reactorOff", "reactorOff"),
      controls.checkbox("system.radio", "radio"),
    ],
    voyage: voyage.map((action) => {
      const post = POSTS.find((each) => each === postOf(action));
      return {
        ...actionTile(action),
        member: post && personAt(world, ship.crew[post])?.ref,
        post: post && t(`Ship.Post.${post}`),
      };
    }),
    accounts: [
      controls.whole("system.money", "money", 0, MAX_MONEY),
      { ...controls.whole("system.debt", "money", 0, MAX_MONEY), label: t("Trade.debt") },
    ],
    company: companyView(world, ship),
    slots: {
      text: t("Ship.Sheet.modules", { n: modules.length, most: ship.base.modules }),
      over: modules.length > ship.base.modules,
    },
    modules: modules.map((item) => itemRow(ship, item)),
    cargo: cargo.map((item) => itemRow(ship, item)),
    cargoWorth: worth ? t("Trade.cargoWorth", { n: worth }) : "",
    effects,
    rulings: vesselRulingsView(actions, ship.ref),
    details: detailsOf(controls),
  };
}
