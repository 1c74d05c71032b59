// A portal's toll, and the jump that waits until everyone who shares it has agreed.
import { asStored } from "../../core/copy";
import type { Prompt } from "../../core/outcome";
import { definePrompt } from "../../core/prompts";
import { Refused } from "../../core/ruleset";
import type { Ref } from "../../core/state";
import { say } from "../../core/text";
import { peopleAboard } from "../aboard";
import { spendDarkness } from "../budget";
import { GAINS } from "../darkness";
import { bleed } from "../harm";
import { isPayer, pay, type Payer, requireMoney } from "../money";
import { isDead, whyCannotRoll } from "../person";
import { beginRoll } from "../rolls/flow";
import type { PendingRoll } from "../rolls/pending-roll";
import { type HorizonRun, personAt, shipAt } from "../state";
import { PLOTTED } from "./effects";
import type { ShipPlan } from "./ship-plan";

const TOLL = { least: 100, most: 10_000, usual: 1000 };

interface Share {
  payer: Ref;
  price: number;
}

/** A jump before anything is paid or rolled, as plain data for the card. */
interface Passage {
  shares: Share[];
  /** The shares whose payers have yet to agree, in the order in which they are asked. */
  unasked: Share[];
  awake: boolean;
  /** The pilot's roll. The name is stored. */
  course: PendingRoll;
}

/**
 * Splits the toll evenly among the ticked people, the first paying any remainder. If nobody is ticked, the ship pays.
 */
export function planToll(plan: ShipPlan): Share[] {
  const toll = plan.number("money", say("Ship.Field.toll", TOLL), TOLL.usual) ?? TOLL.usual;
  if (toll < 0) plan.impossible("Ship.Refusal.badToll", TOLL);
  else if (toll < TOLL.least || toll > TOLL.most) plan.refuse("Ship.Refusal.badToll", TOLL);
  const living = peopleAboard(plan.world, plan.ship).filter((each) => !isDead(each));
  const ticked = plan.chooseOthers(say("Ship.Field.payers"), living);
  const payers: Payer[] = ticked.length ? ticked : [plan.ship];
  return payers.map((payer, index) => {
    const price = Math.floor(toll / payers.length) + Number(index < toll % payers.length);
    requireMoney(plan, payer, price);
    return { payer: payer.ref, price };
  });
}

const TOLL_SHARE = definePrompt<Passage>("toll");

function askNext(run: HorizonRun, passage: Passage, { payer, price }: Share): void {
  TOLL_SHARE.ask(run, {
    who: payer,
    insist: true,
    data: passage,
    text: say("Ship.Toll.ask", { name: run.world.entities.get(payer)?.name ?? "", n: price }),
    accept: say("Ship.Toll.pay", { n: price }),
    decline: say("Ship.Toll.refuse"),
  });
}

/** Asks the next payer. After the last, all pay at once and the pilot rolls. */
export async function passPortal(run: HorizonRun, passage: Passage): Promise<void> {
  const { shares, unasked, awake, course: pending } = passage;
  const [ship, pilot] = [shipAt(run.world, pending.ship), personAt(run.world, pending.actor)];
  if (!ship || !pilot) {
    run.note(say("Refusal.gone"));
    return;
  }
  if (unasked[0]) {
    askNext(run, passage, unasked[0]);
    return;
  }
  run.asCost(() => {
    for (const { payer, price } of shares) {
      const purse = run.world.entities.get(payer);
      if (isPayer(purse)) pay(run, purse, price);
    }
    run.removeEffects(ship, PLOTTED.is);
    const why = [ship.name, say("Horizon.Darkness.awake-jump")];
    if (awake) spendDarkness(run, ship.ref, -(GAINS["awake-jump"]?.points ?? 0), why);
  });
  await beginRoll(run, pilot, pending);
}

/** Throws if a payer has run short of money, or the pilot can no longer roll, since the jump was planned. */
function checkStillPossible({ world }: HorizonRun, { shares, course: pending }: Passage): void {
  for (const { payer, price } of shares) {
    const purse = world.entities.get(payer);
    if (!isPayer(purse)) throw new Refused(say("Refusal.gone"));
    const has = purse.state.money;
    if (has < price) throw new Refused(say("Money.tooLittle", { name: purse.name, price, has }));
  }
  const pilot = personAt(world, pending.actor);
  const stopped = pilot && whyCannotRoll(pilot);
  if (stopped) throw new Refused(stopped);
}

async function answerToll(run: HorizonRun, { who, data }: Prompt<Passage>, picks: number[]): Promise<void> {
  const passage = asStored(data);
  const name = run.world.entities.get(who)?.name ?? "";
  if (!picks.length) {
    run.note(say("Ship.Toll.refused", { name }), "bad");
    return;
  }
  checkStillPossible(run, passage);
  const unasked = passage.unasked.slice(1);
  if (unasked.length) run.note(say("Ship.Toll.agreed", { name }));
  await passPortal(run, { ...passage, unasked });
  await bleed(run, passage.course.actor, passage.course.bled);
}

export const TOLL_PROMPT = TOLL_SHARE.handledBy({ answer: answerToll });
