import { refuseIfForbidden } from "../../conditions/active-rules";
import { count } from "../../core/changes";
import { type Area, atHeight, type Point, squareAt } from "../../core/geometry";
import { isWithin, measure, touchesFromAbove } from "../../core/map";
import { say } from "../../core/text";
import { withHidden } from "../../core/veil";
import type { ActorPlan, Resolver } from "../actor-plan";
import { coverAgainst, requirePeeking } from "../cover";
import { hasTrait } from "../hands";
import {
  altitudeOf,
  type Body,
  bodyOf,
  type CoverProp,
  entitiesOf,
  type JunkEntity,
  type JunkWorld,
  type Weapon,
} from "../state";
import { isAlive, statOf } from "../stats";
import { rollTest } from "../tests";
import { altitudePenalty } from "./circumstances";
import { meanHits, rollDamage } from "./damage";
import { carrying } from "./hit-steps";
import { intercept } from "./hits";
import { dealBlow } from "./landing";
import { recordAttack } from "./record";
import { scatter, WEAPON_THROW_PER_ENDURANCE } from "./throwing";
import { ponyPenalty } from "./weapons";

/** The creatures and vehicles that a blast can hurt. A pilot is protected by the vehicle. */
const bodiesOf = (world: JunkWorld): Body[] =>
  entitiesOf(world).filter(
    (entity): entity is Body => entity.type !== "cover" && bodyOf(world, entity) === entity && isAlive(entity),
  );

const propsOf = (world: JunkWorld): CoverProp[] =>
  entitiesOf(world).filter((entity): entity is CoverProp => entity.type === "cover" && isAlive(entity));

/** Like any attack, a blast doesn't reach across two levels. */
const isCaught = (world: JunkWorld, entity: JunkEntity, centre: Area, radius: number, altitude: number): boolean =>
  isWithin(world, centre, entity.area && atHeight(entity.area), radius) &&
  Math.abs(altitudeOf(world, entity) - altitude) < 2;

export function planGrenade(plan: ActorPlan, grenade: Weapon, named: JunkEntity | undefined): Resolver | null {
  const { world, actor } = plan;
  const from = bodyOf(world, actor).area;
  const range = WEAPON_THROW_PER_ENDURANCE * statOf(world, actor, "endurance");
  const namedAt = named && bodyOf(world, named).area;
  const onMap = !!from && (!named || !!namedAt);
  const aim = onMap ? plan.square(say("Field.aimAt"), from, range, namedAt ?? undefined, grenade.blast) : undefined;
  if (onMap && !aim) return plan.need("Refusal.needSquare");

  const target = !aim || (namedAt && touchesFromAbove(world, namedAt, squareAt(aim))) ? named : undefined;
  const height = target && namedAt?.z;
  plan.requireWithin(aim ? measure(world, from, atHeight(squareAt(aim), height)) : plan.askDistance(), range);
  requirePeeking(plan, aim ? squareAt(aim) : null, target);
  const altitude = target ? altitudeOf(world, target) : 0;
  const body = target && target.type !== "cover" ? bodyOf(world, target) : undefined;
  const others = aim
    ? []
    : plan.chooseOthers(
        say("Field.inTheBlast"),
        bodiesOf(world).filter((each) => each !== body),
      );
  const around = <P extends JunkEntity>(point: Point, entities: P[]): P[] =>
    entities.filter((each) => isCaught(world, each, squareAt(point), grenade.blast, altitude));
  const victimsAt = (point: Point | undefined): Body[] =>
    point
      ? around(
          point,
          withHidden(world, () => bodiesOf(world)),
        )
      : [...(body ? [body] : []), ...others];
  const propsAt = (point: Point | undefined): CoverProp[] =>
    point
      ? around(
          point,
          withHidden(world, () => propsOf(world)),
        )
      : propsOf(world).filter((each) => each === target);
  const threatAt = (point: Point | undefined) => ({ attacker: "", from: point ? squareAt(point) : null, melee: false });

  const intended = victimsAt(aim);
  const seen = intended.filter(({ hidden }) => !hidden);
  if (aim) plan.noteCaught([...intended, ...propsAt(aim)], "Note.blast", "Note.emptyBlast");
  refuseIfForbidden(plan, actor, "attack", seen);
  const tags = ["ability", "attack", "harm", "ranged", ...(hasTrait(grenade, "fire") ? ["fire"] : [])];
  const modifiers = [...ponyPenalty(actor, grenade), ...altitudePenalty(plan, target)];
  const test = plan.test({ title: grenade.label, stat: "combat", tags, aimedAt: target, targets: seen, modifiers });
  const useCover =
    !seen.some((each) => coverAgainst(world, each, threatAt(aim))) || plan.offer("cover", say("Note.victimsCover"));
  plan.expectedDamage = () => {
    const meanHit = meanHits(world, actor, grenade, tags);
    const coverOf = (victim: Body) => (useCover ? coverAgainst(world, victim, threatAt(aim)) : undefined);
    return seen.reduce((total, victim) => total + test.odds * meanHit(victim, coverOf(victim)), 0);
  };

  return async (run) => {
    run.pay(count(grenade, "loaded", -1));
    const { success, margin, failedBy } = await rollTest(run, test);
    const centre = success ? aim : await scatter(run, aim, failedBy);
    if (centre) plan.shapes = [{ kind: "burst", centre: squareAt(centre), radius: grenade.blast }];
    // With no map, the intended victims are still caught if the grenade scatters by no more than its radius.
    const isNear = !!aim || failedBy <= grenade.blast;
    const [victims, props] = isNear ? [victimsAt(centre), propsAt(centre)] : [[], []];
    const isEmpty = !victims.length && !props.length;
    recordAttack(run, actor, intended, victims);
    const wasAimed = !!aim || !!target || intended.length > 0;
    // A blast that catches only hidden creatures must look like one that catches nobody.
    const looksEmpty = wasAimed && [...victims, ...props].every(({ hidden }) => hidden);
    if (looksEmpty) run.note(say("Line.emptyBlast"));
    if (wasAimed && isEmpty) return;
    const damage = await run.rollingFor({ hidden: looksEmpty }, () => rollDamage(run, actor, grenade));
    if (isEmpty) run.show({ text: say("Line.damage"), ...damage, tone: "" });
    const hit = {
      ...damage,
      weapon: grenade.label,
      factors: [],
      tags,
      ...carrying(actor, grenade, success ? margin : 0),
    };
    const blow = { attacker: actor.ref, trip: false, riders: [], bond: "" };
    const wearBefore = props.map(({ state }) => state.wear);
    for (const victim of victims)
      await run.rollingFor(victim, async () => {
        const hits = await intercept(run, victim, hit, useCover ? threatAt(centre) : null);
        await dealBlow(run, { ...blow, victim: victim.ref, hits });
      });
    // Cover that has shielded someone has taken its share of the blast already.
    for (const prop of props.filter(({ state }, index) => state.wear === wearBefore[index]))
      await dealBlow(run, { ...blow, victim: prop.ref, hits: [hit] });
  };
}
