import { about, type EffectDraft } from "../../core/effects";
import { centreOf, directionTo, parseSquare } from "../../core/geometry";
import { isInCombat, measure } from "../../core/state";
import { addTally, setTally } from "../../core/tallies";
import { say, type Text } from "../../core/text";
import { harm, mend } from "../armor";
import { pay } from "../money";
import { CRITICAL_AT } from "../odds";
import type { PendingRoll, RollEffect } from "../rolls/pending-roll";
import { type HorizonRun, shipAt } from "../state";
import { overloadMark } from "./energy";
import { lead } from "./phases";
import { CRITICAL, type Ship, troublesOf, weaponsOf, WEAR } from "./ship";
import { sealBreach, succumb } from "./vacuum";
import { rollWear } from "./wear";

type ShipDeed = (run: HorizonRun, sixes: number, ship: Ship, course: PendingRoll) => Promise<void> | void;

const PLOT_MINUTES = { usual: 10, saved: 2, least: 2 };

function gain(run: HorizonRun, ship: Ship, draft: EffectDraft): void {
  run.showEffect(ship, run.addEffect(ship, { until: "battle", ...draft }));
}

const thisRoundOnly = ({ world }: HorizonRun) => ({ through: world.turn?.round ?? 0 });

/** The tracker lists the ships in the order in which they act. */
const takeLead: ShipDeed = (run, sixes, ship) => {
  if (!isInCombat(run.world, ship.ref)) return;
  const by = sixes - (ship.initiative ?? sixes);
  run.change(
    setTally(ship, lead(run.world), sixes),
    ...(by ? [{ kind: "initiative" as const, ref: ship.ref, by }] : []),
  );
};

const SUCCESSES: Record<string, ShipDeed> = {
  async orders(run, sixes, ship, course) {
    const order = course.choice;
    const label = say("Ship.Effect.order", { order: say(`Ship.Order.${order}.name`) });
    const note = say("Ship.Effect.orderNote", { n: sixes, who: say(`Ship.Order.${order}.hint`) });
    gain(run, ship, {
      key: "order",
      label,
      note,
      icon: "action/orders",
      data: { order, sixes, ...thisRoundOnly(run) },
    });
    await takeLead(run, sixes, ship, course);
  },

  "repair-ship"(run, sixes, ship, { choice }) {
    if (choice === "hull") {
      mend(run, ship, sixes);
      return;
    }
    const fault = troublesOf(ship, CRITICAL).find(({ id, key }) => id === choice || key === choice);
    run.endEffects(ship, (effect) => effect === fault);
    if (fault) sealBreach(run, fault.id);
  },

  overload(run, sixes, ship) {
    run.change(addTally(ship, overloadMark(run.world), sixes));
    run.note(say("Ship.Line.overloaded", { n: sixes }), "good");
    harm(run, ship, sixes);
  },

  "restart-system": (run, _sixes, ship, { choice }) => void run.endEffects(ship, ({ id }) => id === choice),

  /** As far along the straight way as the sixes reach. */
  steer(run, sixes, ship, { choice }) {
    const { world } = run;
    const [from, goal] = [ship.area, parseSquare(choice)];
    if (!from || !goal || !world.map) {
      run.note(say("Ship.Line.mayMove", { name: ship.name, n: sixes }), "good");
      return;
    }
    const length = Math.max(Math.abs(goal.x - from.x), Math.abs(goal.y - from.y));
    const way = Array.from({ length }, (_, index) => {
      const along = (start: number, end: number): number => Math.round(start + ((end - start) * (index + 1)) / length);
      const to = { x: along(from.x, goal.x), y: along(from.y, goal.y) };
      return { to, n: Math.ceil(measure(world, { ...from, w: 1, h: 1 }, { ...to, w: 1, h: 1 }) ?? 0) };
    });
    const { to, n } = way.findLast((stop) => stop.n <= sixes) ?? { to: from, n: 0 };
    run.change({ kind: "move", ref: ship.ref, scene: world.map.scene, to: { x: to.x, y: to.y } });
    run.note(say("Ship.Line.moves", { name: ship.name, n }), "good");
  },

  evade(run, sixes, ship) {
    const note = say("Ship.Effect.evading", { n: sixes });
    gain(run, ship, {
      key: "evading",
      label: say("Action.evade.name"),
      note,
      icon: "action/evade",
      data: { sixes, ...thisRoundOnly(run) },
    });
  },

  /** A new lock takes the place of the old, since both have the same key and no source. */
  lock(run, sixes, ship, course) {
    const target = shipAt(run.world, course.target);
    if (!target) {
      run.note(say("Refusal.gone"));
      return;
    }
    const [label, note] = [say("Ship.Effect.lock", { name: target.name }), say("Ship.Effect.lockNote", { n: sixes })];
    gain(run, ship, { key: "lock", label, note, icon: "action/lock", data: { sixes }, ...about(target) });
  },

  "break-lock"(run, _sixes, ship, course) {
    const hunter = shipAt(run.world, course.target);
    if (hunter) run.removeEffects(hunter, ({ key, subject }) => key === "lock" && subject === ship.ref);
    run.note(say("Ship.Line.lockBroken"), "good");
  },

  detect(run, sixes, ship, { target: ref, amount: n }) {
    const target = shipAt(run.world, ref);
    if (!target) {
      run.note(say("Ship.Line.noContact"));
      return;
    }
    const weapons = weaponsOf(target).map(({ label }) => label);
    const direction = n && ship.area && target.area ? directionTo(centreOf(ship.area), centreOf(target.area)) : null;
    const details: Text[] = [
      ...(direction ? [say("Ship.Line.bearing", { direction: say(`Direction.${direction.id}`) })] : []),
      say("Ship.Line.course", { course: target.course || say("Ship.Line.steady") }),
      ...(sixes >= CRITICAL_AT
        ? [
            say("Ship.class", { n: target.shipClass }),
            say(weapons.length ? "Ship.Line.armed" : "Ship.Line.unarmed", { weapons }),
          ]
        : []),
    ];
    run.show({ text: say("Ship.Line.contact", { n }), details, tone: "good" });
    if (target.hidden) {
      const lines = [{ text: say("Ship.Line.found", { name: ship.name, other: target.name }), tone: "" as const }];
      run.outcome.whispers.push({ to: "gm", title: say("Action.detect.name"), lines });
    }
  },

  /** The first half of the price was paid with the roll. */
  maintain(run, _sixes, ship, { amount }) {
    pay(run, ship, amount);
    const [oldest] = troublesOf(ship, WEAR);
    run.endEffects(ship, (effect) => effect === oldest);
    run.note(say("Ship.Line.maintained", { name: ship.name }), "good");
  },

  "plot-jump"(run, sixes, ship) {
    const n = Math.max(PLOT_MINUTES.least, PLOT_MINUTES.usual - PLOT_MINUTES.saved * (sixes - 1));
    run.note(say("Ship.Line.plotted", { n }), "good");
    gain(run, ship, {
      key: "plotted",
      label: say("Ship.Effect.plotted"),
      icon: "action/plot-jump",
      once: true,
      until: "removed",
    });
  },

  jump: (run, _sixes, ship) => run.note(say("Ship.Line.jumped", { name: ship.name }), "good"),
};

const FAILURES: Record<string, ShipDeed> = {
  maintain: (run, _sixes, ship) => rollWear(run, ship),
  // Nobody plays the empty ref, so only the GM gets the button.
  jump: (run, _sixes, { ref }) =>
    run.show({
      text: say("Ship.Line.jumpFailed"),
      tone: "bad",
      offer: { ref: "", action: "mishap", options: { target: ref } },
    }),
};

function onItsShip(deeds: Record<string, ShipDeed>): Record<string, RollEffect> {
  const wrap =
    (deed: ShipDeed): RollEffect =>
    (run, sixes, _actor, _target, course) => {
      const ship = shipAt(run.world, course.ship);
      return ship ? deed(run, sixes, ship, course) : run.note(say("Refusal.gone"));
    };
  return Object.fromEntries(Object.entries(deeds).map(([id, deed]) => [id, wrap(deed)]));
}

export const SHIP_ROLL_EFFECTS = onItsShip(SUCCESSES);

export const SHIP_SETBACKS: Record<string, RollEffect> = {
  ...onItsShip(FAILURES),
  endure: (run, _sixes, actor) => succumb(run, actor),
};
