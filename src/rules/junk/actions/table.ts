import { granted } from "../../conditions/active-rules";
import { victimOf } from "../../conditions/grab";
import { effectsKeyed, hasStatus } from "../../core/effects";
import type { Action, ActorPlan } from "../actor-plan";
import { attack } from "../attack/attack";
import { towedBy } from "../movement";
import { altitudeOf, isTalent } from "../state";
import { DOUBT } from "../talents/lasting";
import { cast, useItem } from "../talents/use";
import {
  draw,
  drop,
  handOver,
  lyingAbout,
  offeredTo,
  pickUp,
  reload,
  stow,
  strap,
  takeOffered,
  toss,
} from "./belongings";
import { escape, grab, release, shift } from "./grabbing";
import { canRise, descend, flight, move } from "./moving";
import { shovable, shove } from "./shoving";
import { peek, standUp, takeCover } from "./stances";
import { aim, check, demoralize, dodge, inspire } from "./tactics";
import { litany, mark, qualmsOf, steelHeart, sustain, sustainedBy } from "./upkeep";
import { board, leave } from "./vehicles";

export interface ActionEntry {
  plan: Action;
  group: "fight" | "position" | "support" | "things";
  /** As the Actions tab shows it. `either` is a half action that may be made a full one. */
  cost: "none" | "free" | "half" | "full" | "either";
  /** When it is worth a button; without this, always. */
  offered?: (situation: Pick<ActorPlan, "world" | "actor">) => boolean;
  icon?: string;
}

/** Every action that needs no ability of its own. */
export const ACTIONS: Record<string, ActionEntry> = {
  attack: { plan: attack, group: "fight", cost: "either" },
  aim: { plan: aim, group: "fight", cost: "either" },
  dodge: { plan: dodge, group: "fight", cost: "either" },
  cast: {
    plan: cast,
    group: "fight",
    cost: "half",
    offered: ({ actor }) => actor.items.some(({ type }) => type === "power"),
  },
  grab: { plan: grab, group: "fight", cost: "half" },
  escape: { plan: escape, group: "fight", cost: "half", offered: ({ actor }) => hasStatus(actor, "grabbed") },
  shift: { plan: shift, group: "fight", cost: "half", offered: ({ world, actor }) => !!victimOf(world, actor) },
  release: {
    plan: release,
    group: "fight",
    cost: "free",
    offered: ({ world, actor }) => !!victimOf(world, actor) || towedBy(world, actor).length > 0,
  },

  move: { plan: move, group: "position", cost: "half" },
  "take-cover": { plan: takeCover, group: "position", cost: "half" },
  peek: { plan: peek, group: "position", cost: "half" },
  "stand-up": { plan: standUp, group: "position", cost: "half" },
  flight: { plan: flight, group: "position", cost: "full", offered: canRise, icon: "status/flying" },
  descend: {
    plan: descend,
    group: "position",
    cost: "half",
    offered: ({ world, actor }) => altitudeOf(world, actor) > 0,
  },
  shove: { plan: shove, group: "position", cost: "half", offered: (situation) => shovable(situation).length > 0 },
  board: {
    plan: board,
    group: "position",
    cost: "half",
    offered: ({ actor }) => !!granted(actor, "operator") && !actor.state.aboard,
  },
  leave: { plan: leave, group: "position", cost: "half", offered: ({ actor }) => !!actor.state.aboard },

  check: { plan: check, group: "support", cost: "none" },
  inspire: { plan: inspire, group: "support", cost: "either" },
  demoralize: { plan: demoralize, group: "support", cost: "either" },
  sustain: { plan: sustain, group: "support", cost: "full", offered: ({ actor }) => sustainedBy(actor).length > 0 },
  litany: {
    plan: litany,
    group: "support",
    cost: "full",
    offered: ({ actor }) => effectsKeyed(actor, DOUBT).length > 0,
  },
  "steel-heart": {
    plan: steelHeart,
    group: "support",
    cost: "full",
    offered: ({ actor }) => qualmsOf(actor).length > 0,
  },

  reload: { plan: reload, group: "things", cost: "half" },
  draw: { plan: draw, group: "things", cost: "half" },
  stow: { plan: stow, group: "things", cost: "half" },
  "use-item": { plan: useItem, group: "things", cost: "half" },
  "hand-over": { plan: handOver, group: "things", cost: "half" },
  catch: { plan: takeOffered, group: "things", cost: "half", offered: (situation) => offeredTo(situation).length > 0 },
  toss: { plan: toss, group: "things", cost: "half" },
  drop: { plan: drop, group: "things", cost: "free" },
  "pick-up": { plan: pickUp, group: "things", cost: "full", offered: (situation) => lyingAbout(situation).length > 0 },
  strap: { plan: strap, group: "things", cost: "half", offered: ({ actor }) => actor.faction === "fairy" },
  mark: {
    plan: mark,
    group: "things",
    cost: "full",
    offered: ({ actor }) => actor.items.filter(isTalent).some(({ use }) => use.special === "summon-token"),
  },
};

export const iconOfAction = (id: string): string => ACTIONS[id]?.icon ?? `action/${id}`;
