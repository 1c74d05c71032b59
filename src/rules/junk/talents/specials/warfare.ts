import { refuseIfForbidden } from "../../../conditions/active-rules";
import { count } from "../../../core/changes";
import { forRounds } from "../../../core/durations";
import { squareAt } from "../../../core/geometry";
import { isInCone } from "../../../core/map";
import { modifier } from "../../../core/modifiers";
import { rule } from "../../../core/rule";
import { say } from "../../../core/text";
import { withHidden } from "../../../core/veil";
import type { ActorPlan, Resolver } from "../../actor-plan";
import { CHARGE_BONUS, planCharge } from "../../attack/charge";
import { chooseVictim } from "../../attack/choices";
import { planEngagement } from "../../attack/circumstances";
import { intercept } from "../../attack/hits";
import { dealBlow } from "../../attack/landing";
import { MANEUVERS } from "../../attack/maneuvers";
import { recordAttack } from "../../attack/record";
import { rollHits, tagsOfAttack } from "../../attack/strikes";
import { arsenalOf, checkWeapon, ponyPenalty } from "../../attack/weapons";
import { requirePeeking } from "../../cover";
import { hasTrait } from "../../hands";
import { flat, wound } from "../../harm";
import { altitudeOf, bodyOf, type Character, charactersOf, isCharacter, type JunkRun, type Talent } from "../../state";
import { prepareTest, rollTest } from "../../tests";
import { FEAR, FLEEING } from "../fear";
import { invocationOf } from "../invocation";
import { effectOf } from "../lasting";
import { keyOf } from "../passives";
import { askToResist } from "../resistance";
import type { Special } from "../usage";
import { alliesOf, withinRadius } from "../victims";

const STRAY_BULLETS = -3;
const CONE_REACH_SHOWN = 15;

function chooseCone(plan: ActorPlan): Character[] | null {
  const { world, actor } = plan;
  const enemies = withHidden(world, () => plan.characters("enemy")).filter(
    (each) => Math.abs(altitudeOf(world, each) - altitudeOf(world, actor)) < 2,
  );
  const named = world.entities.get(plan.options.target ?? "");
  const from = bodyOf(world, actor).area;
  if (!from) {
    requirePeeking(plan, null);
    return plan.chooseOthers(
      say("Field.inTheCone"),
      enemies,
      enemies.filter((each) => each === named),
    );
  }
  const aim = plan.square(say("Field.coneTowards"), from, CONE_REACH_SHOWN, named?.area ?? undefined);
  if (!aim || (aim.x === from.x && aim.y === from.y)) return plan.need("Refusal.needSquare");
  requirePeeking(plan, squareAt(aim));
  plan.shapes = [{ kind: "cone", apex: from, aim: squareAt(aim) }];
  const inside = enemies.filter(({ area }) => area && isInCone(world, from, squareAt(aim), area));
  plan.noteCaught(inside);
  return inside;
}

/** Any enemy is as likely as another. The die that players see has a face for each that they know of, and no more. */
async function pickInCone(run: JunkRun, enemies: Character[]): Promise<Character | undefined> {
  const seen = enemies.filter(({ hidden }) => !hidden);
  if (!seen.length) run.note(say("Note.reachesNobody"));
  if (seen.length < enemies.length) {
    const { picked } = await run.rollingFor({ hidden: true }, () => run.pick(enemies));
    if (picked?.hidden) return picked;
  }
  const { picked, dice } = await run.pick(seen);
  if (picked && dice.length)
    run.show({ text: say("Line.wild"), terms: [{ label: "", dice }], verdict: picked.name, tone: "" });
  return picked;
}

function planSuppression(plan: ActorPlan, talent: Talent): Resolver | null {
  const { world, actor, options } = plan;
  const { rounds, hits } = MANEUVERS.burst;
  const guns = arsenalOf(world, actor).sort((a, b) => Number(hasTrait(b, "burst")) - Number(hasTrait(a, "burst")));
  const gun = plan.chooseItem("with", say("Field.weapon"), guns);
  const enemies = chooseCone(plan);
  if (!gun) return null;
  if (!hasTrait(gun, "burst")) plan.refuse("Refusal.unsuited", { weapon: gun.label, maneuver: talent.label });
  checkWeapon(plan, gun, rounds);
  if (!enemies) return null;
  refuseIfForbidden(
    plan,
    actor,
    "attack",
    enemies.filter(({ hidden }) => !hidden),
  );
  const engagement = planEngagement(plan, [gun]);
  const tags = [...tagsOfAttack(gun, false), keyOf(talent)];
  const modifiers = [
    modifier(keyOf(talent), talent.label, STRAY_BULLETS),
    ...ponyPenalty(actor, gun),
    ...engagement.modifiersFor(gun),
  ];
  const spec = { title: gun.label, stat: "combat" as const, tags, modifiers };
  const specFor = (victim: Character) => {
    const level = altitudeOf(world, victim) === altitudeOf(world, actor);
    const above = modifier("altitude", say("Modifier.altitude"), level ? 0 : -1);
    return { ...spec, aimedAt: victim, modifiers: [...modifiers, above] };
  };
  plan.test(enemies.length === 1 && enemies[0] ? specFor(enemies[0]) : spec);
  const invocation = invocationOf(world, actor, talent);

  return async (run) => {
    run.pay(count(gun, "loaded", -rounds));
    engagement.expose(run);
    const picked = await pickInCone(run, enemies);
    if (!picked) return;
    await run.keepingSecret(picked, async () => {
      const test = prepareTest(world, actor, specFor(picked), options);
      const { success, margin } = await rollTest(run, test);
      const victim = bodyOf(world, picked);
      recordAttack(run, actor, enemies, success ? [picked] : []);
      const threat = { attacker: actor.ref, from: bodyOf(world, actor).area, melee: false };
      const landed = success ? await rollHits(run, { weapon: gun, test, tags, hits }, margin, victim, threat) : [];
      await dealBlow(run, { attacker: actor.ref, victim: victim.ref, hits: landed, trip: false, riders: [], bond: "" });
    });
    for (const enemy of enemies) {
      const pinned = { ...forRounds(world, enemy.ref, 1), group: FEAR, stacks: true, rules: [rule("lose-actions", 1)] };
      run.showEffect(enemy, run.addEffect(enemy, { ...effectOf(world, invocation), ...pinned }));
      askToResist(run, enemy, { stat: "presence", bonus: 0, tags: ["resist-fear"], invocation });
    }
  };
}

export const suppressiveFire: Special = {
  instead: planSuppression,
  resisted(run, invocation, victim, passed) {
    if (passed) return;
    const routed = { key: "routed", label: say("Effect.routed"), note: say("Effect.routedNote"), group: FEAR };
    // The victim may run to cover even towards the gun, so only its choice of action is limited.
    const lasts = { ...forRounds(run.world, victim.ref, 1), rules: FLEEING.filter(({ kind }) => kind === "only") };
    run.showEffect(victim, run.addEffect(victim, { ...effectOf(run.world, invocation), ...routed, ...lasts }));
  },
};

function planRam(plan: ActorPlan, talent: Talent): Resolver | null {
  const { world, actor } = plan;
  const vehicle = bodyOf(world, actor);
  if (vehicle.type !== "vehicle") return plan.impossible("Refusal.notAboard", { name: actor.name });
  const target = chooseVictim(plan);
  if (!target) return plan.need("Refusal.needTarget");
  if (bodyOf(world, target) === vehicle) return plan.impossible("Refusal.not.other", { name: target.name });
  refuseIfForbidden(plan, actor, "attack", [target]);
  const charge = planCharge(plan, target);
  const nerve = plan.test({ title: talent.label, stat: "presence", tags: ["ability", keyOf(talent)] });
  const tags = ["ability", "attack", "harm", "melee", "charge", "unreduced"];
  const title = say("Maneuver.charge.name");
  const impact = plan.test({
    title,
    stat: "combat",
    tags,
    aimedAt: target,
    modifiers: [modifier("charge", title, CHARGE_BONUS)],
  });
  plan.expectedDamage = () => nerve.odds * impact.odds * vehicle.hits;

  return async (run) => {
    if (!(await rollTest(run, nerve)).success) return;
    charge.run(run);
    const { success } = await rollTest(run, impact, "rider");
    recordAttack(run, actor, [target], success ? [target] : []);
    if (!success) return;
    const victim = bodyOf(world, target);
    const hit = { ...flat(vehicle.hits, say("Term.fullHits")), weapon: talent.label, factors: [], tags };
    const hits = await intercept(run, victim, hit, { attacker: actor.ref, from: charge.end, melee: true });
    await dealBlow(run, { attacker: actor.ref, victim: victim.ref, hits, trip: false, riders: [], bond: "" });
    wound(run, vehicle, vehicle.name, flat(Math.ceil(vehicle.hits / 2), say("Term.halfHits")));
  };
}

export const ram: Special = { instead: planRam };

export const overcome: Special = {
  choose(usage) {
    const { plan, invocation } = usage;
    const { world, actor } = plan;
    const isMine = ({ group, source }: { group: string; source: string }): boolean =>
      group === invocation.key && source === actor.ref;
    const undyingKey = `${invocation.key}:undying`;
    const upheld = alliesOf(plan).find(({ effects }) =>
      effects.some((effect) => isMine(effect) && effect.key === undyingKey),
    );
    const reached = upheld ? [upheld] : withinRadius(plan, alliesOf(plan), invocation.radius);
    const chosen = plan.chooseEntity("target", say("Field.cannotDie"), reached, upheld);
    if (chosen && !reached.some((each) => each === chosen))
      plan.refuse(upheld ? "Refusal.onlyThatAlly" : "Refusal.notReached", { name: (upheld ?? chosen).name });
    usage.victims = reached;
    usage.finish = (run, { success }) => {
      if (!success) {
        for (const ally of charactersOf(world)) run.endEffects(ally, isMine);
      } else if (isCharacter(chosen)) {
        const draft = {
          ...effectOf(world, invocation),
          key: undyingKey,
          subject: "",
          subjectName: "",
          ...forRounds(world, actor.ref, 1),
        };
        run.showEffect(chosen, run.addEffect(chosen, { ...draft, rules: [rule("grant", 0, "undying")] }));
      }
    };
  },
};
