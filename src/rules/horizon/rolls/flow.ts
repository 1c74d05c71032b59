// A roll goes: the defender declares, the dice fall, the roller prays or fires on, the defender spends his sixes, the
// attacker spends his, and the deed is done. Wherever someone must choose, the course stops and waits on the card.
import { set } from "../../core/changes";
import type { Prompt } from "../../core/outcome";
import { Refused } from "../../core/ruleset";
import { say } from "../../core/text";
import { shelterOf } from "../field";
import { bleed } from "../harm";
import { D6 } from "../odds";
import { armsOf, whyCannotRoll } from "../person";
import { diceTerm, successesIn, throwPool, verdictOf } from "../pool";
import { type HorizonRun, type Person, personAt } from "../state";
import { answerBlow, landHit } from "./blows";
import { payForDefense, prepareDefense, whyCannotDefend } from "./defense";
import { type Attack, netSixesOf, type PendingRoll, sixesOf, type Spent } from "./pending-roll";
import { mayPray, pray, prayerLabel } from "./prayer";
import { ROLL_EFFECTS, SETBACKS } from "./roll-effects";
import { attackSpending, defenseSpending, PASS, settleSpending } from "./spending";

type Question = Pick<Prompt, "kind" | "text"> & Partial<Prompt>;

function ask(run: HorizonRun, who: Person, pending: PendingRoll, ...questions: Question[]): void {
  const group = run.chance.newId();
  for (const question of questions) run.ask({ insist: who.npc, ...question, who: who.ref, group, data: pending });
}

function report(run: HorizonRun, pending: PendingRoll): void {
  const { modifier, odds, size } = pending.pool;
  const net = netSixesOf(pending);
  run.outcome.tests[0] = {
    modifier,
    odds,
    pool: size,
    sixes: sixesOf(pending),
    success: net > 0,
    margin: Math.max(0, net - 1),
    failedBy: 0,
    phenomenon: false,
  };
}

const isDry = ({ extra }: PendingRoll): boolean => extra.includes(1);

async function fireOn(run: HorizonRun, shooter: Person, pending: PendingRoll): Promise<void> {
  const { result } = await run.rollOne("extra", D6);
  pending.extra.push(result);
  const arms = armsOf(shooter).find(({ id }) => id === pending.attack?.weapon.id);
  if (result === 1 && arms) run.pay(set(arms, "loaded", false));
  const verdict = say(result === 1 ? "Horizon.Verdict.dry" : "Horizon.Verdict.sixesNow", { n: sixesOf(pending) });
  run.show({
    text: say("Horizon.Line.firesOn"),
    terms: [diceTerm([result])],
    verdict,
    tone: result === 1 ? "bad" : "",
  });
}

const spendQuestion = (run: HorizonRun, pending: PendingRoll, attack: Attack): Question => {
  const spending = attackSpending(run.world, pending, attack);
  const name = run.world.entities.get(pending.target)?.name ?? "";
  return {
    kind: "spend",
    text: say(name ? "Horizon.Prompt.spend" : "Horizon.Prompt.spare", { n: spending.budget, name }),
    accept: say("Horizon.Prompt.spendThem"),
    spending,
  };
};

async function strike(
  run: HorizonRun,
  actor: Person,
  pending: PendingRoll,
  attack: Attack,
  asked: Spent | number[],
): Promise<void> {
  const target = personAt(run.world, pending.target);
  const hit = netSixesOf(pending) > 0;
  if (hit) run.reckon("unjammed", { actor: actor.ref, weapon: attack.weapon.id }, () => undefined);
  const spending = attackSpending(run.world, pending, attack);
  const spent = settleSpending({ ...spending, budget: Math.max(0, spending.budget) }, asked);
  const victim = run.world.entities.get(pending.target);
  if (hit) await landHit(run, actor, victim?.type === "cover" ? undefined : victim, attack, spent);
  else if (attack.defense?.spent?.block && sixesOf(pending)) run.note(say("Horizon.Line.blocked"), "good");
  await answerBlow(run, actor, target, attack);

  const [pass, passed] = Object.entries(spent).find(([id]) => id.startsWith(PASS)) ?? [];
  const next = personAt(run.world, pass?.slice(PASS.length + 1) ?? "");
  if (!next || !passed) return;
  const onward = {
    ...attack,
    passed,
    struck: [...attack.struck, pending.target],
    shelter: shelterOf(run.world, next, actor) ?? null,
  };
  await conclude(run, actor, { ...pending, target: next.ref, attack: onward, wishes: {} });
}

/** The dice are final. */
async function conclude(run: HorizonRun, actor: Person, pending: PendingRoll): Promise<void> {
  const { attack, wishes } = pending;
  const target = personAt(run.world, pending.target);
  const defense = attack?.defense;
  if (defense && !defense.spent && target) {
    const spending = defenseSpending(defense, sixesOf(pending));
    if (defense.sixes && !wishes.defend) {
      const text = say("Horizon.Prompt.parry", { name: target.name, n: defense.sixes, theirs: sixesOf(pending) });
      ask(run, target, pending, {
        kind: "parry",
        text,
        accept: say("Horizon.Prompt.spendThem"),
        spending,
        insist: true,
      });
      return;
    }
    defense.spent = settleSpending(spending, wishes.defend ?? {});
  }
  const sixes = netSixesOf(pending);
  if (!attack?.passed) report(run, pending);
  if (attack && sixes > 1 && !wishes.spend) {
    ask(run, actor, pending, spendQuestion(run, pending, attack));
    return;
  }
  if (attack) await strike(run, actor, pending, attack, wishes.spend ?? {});
  else if (sixes) await ROLL_EFFECTS[pending.deed]?.(run, sixes, actor, target, pending);
  else await SETBACKS[pending.deed]?.(run, sixes, actor, target, pending);
}

/** Offers together all that the roller may do next, so that passing over a prayer costs him no click. */
async function offer(run: HorizonRun, actor: Person, pending: PendingRoll): Promise<void> {
  const { attack, wishes } = pending;
  if (wishes.pray && mayPray(run.world, actor, pending)) await pray(run, actor, pending);
  while (attack?.automatic && pending.extra.length < (wishes.extra ?? 0) && !isDry(pending))
    await fireOn(run, actor, pending);
  report(run, pending);
  if (pending.opposition) run.show({ text: say("Horizon.Line.left"), ...verdictOf(netSixesOf(pending)) });
  const questions: Question[] = [];
  const canSpend = attack && !attack.defense && netSixesOf(pending) > 1;
  // What comes next may be more than an Apply: a defender's choice, a result to pick, or the next post's phase.
  const goesOn = !!attack?.defense || ["survival", "endure"].includes(pending.deed) || (!!pending.ship && !attack);
  const decline = goesOn && !canSpend ? { decline: say("Horizon.Prompt.keep") } : {};
  // Where only failure matters, a success has nothing to pray for.
  const settled = Object.hasOwn(SETBACKS, pending.deed) && netSixesOf(pending) > 0;
  if (mayPray(run.world, actor, pending) && !settled) {
    const idle = !attack && !Object.hasOwn(ROLL_EFFECTS, pending.deed) && !Object.hasOwn(SETBACKS, pending.deed);
    questions.push({
      kind: "pray",
      text: "",
      accept: prayerLabel(actor, pending),
      once: say("Horizon.Refusal.prayedAlready"),
      idle,
      ...decline,
    });
  }
  if (attack?.automatic && !isDry(pending))
    questions.push({ kind: "extra", text: "", accept: say("Horizon.Prompt.fireOn") });
  if (!questions.length || wishes.spend || wishes.defend) return conclude(run, actor, pending);
  ask(run, actor, pending, ...questions, ...(canSpend ? [spendQuestion(run, pending, attack)] : []));
}

async function roll(run: HorizonRun, actor: Person, pending: PendingRoll, defends: boolean): Promise<void> {
  const { attack, opposition } = pending;
  const target = personAt(run.world, pending.target);
  const defense = defends && attack && target ? prepareDefense(run.world, target, actor, attack.weapon.id) : null;
  if (defense && target) {
    const obstacle = whyCannotDefend(run.world, target);
    if (obstacle) throw new Refused(obstacle);
    payForDefense(run, target);
  }
  pending.faces = await throwPool(run, pending.pool, "pool");
  if (opposition) pending.cancelled = successesIn(opposition, await throwPool(run, opposition, "defense"));
  if (defense && attack)
    attack.defense = {
      weapon: defense.weapon,
      sixes: successesIn(defense.pool, await throwPool(run, defense.pool, "defense")),
      spent: null,
    };
  if (attack?.melee && target) run.endEffects(target, ({ status }) => status === "overwatch");
  await offer(run, actor, pending);
}

/** A defender who could defend says whether he does before any die is rolled. */
export async function beginRoll(
  run: HorizonRun,
  actor: Person,
  pending: PendingRoll,
  defensible = false,
): Promise<void> {
  const target = personAt(run.world, pending.target);
  if (!defensible || !target || pending.wishes.defend || whyCannotDefend(run.world, target))
    return roll(run, actor, pending, !!pending.wishes.defend);
  const text = say("Horizon.Prompt.defend", { name: target.name });
  const accept = say(target.npc ? "Horizon.Prompt.defendNpc" : "Horizon.Prompt.defendIt");
  ask(run, target, pending, { kind: "defend", text, accept, decline: say("Horizon.Prompt.takeIt"), insist: true });
}

export async function resumeRoll(run: HorizonRun, { kind, data }: Prompt, picks: number[]): Promise<void> {
  // The prompts of a group share one course, and a refusal must leave it as it was.
  const pending = JSON.parse(JSON.stringify(data)) as PendingRoll;
  const { attack } = pending;
  const actor = personAt(run.world, pending.actor);
  if (!actor) {
    run.note(say("Refusal.gone"));
    return;
  }
  // The GM may pay to jam the weapon while its card still waits, and then the attack comes to nothing.
  if (armsOf(actor).some(({ id, state }) => id === attack?.weapon.id && state.jammed)) {
    run.note(say("Horizon.Line.misfired"), "bad");
    return;
  }
  const stopped = whyCannotRoll(actor);
  if (kind === "defend" && stopped) run.note(stopped, "bad");
  else if (kind === "defend") await roll(run, actor, pending, picks.length > 0);
  else if (kind === "parry" && attack?.defense) {
    attack.defense.spent = settleSpending(
      defenseSpending(attack.defense, sixesOf(pending)),
      picks.length ? picks : { block: attack.defense.sixes },
    );
    await conclude(run, actor, pending);
  } else if (kind === "spend" && attack) await strike(run, actor, pending, attack, picks);
  else if (!picks.length)
    await conclude(run, actor, {
      ...pending,
      wishes: { ...pending.wishes, ...(attack?.defense ? {} : { spend: {} }) },
    });
  else {
    if (stopped) throw new Refused(stopped);
    if (kind === "pray" && !mayPray(run.world, actor, pending))
      throw new Refused(say("Horizon.Refusal.noDarkness", { cost: 1, left: 0 }));
    await (kind === "pray" ? pray : fireOn)(run, actor, pending);
    await offer(run, actor, pending);
  }
  await bleed(run, actor.ref, pending.bled);
}
