import { openPrompts } from "../engine/cards/card";
import { type CardCommand, isOpen } from "../engine/cards/phase";
import type { Slip } from "../engine/memory/sparring";
import type { Order } from "../rules/core/orders";
import type { Line } from "../rules/core/outcome";
import type { Entity, Ref, World } from "../rules/core/state";
import { chooseOrders } from "./choice";
import type { Playbook, Terms } from "./tactician";

/** Where the autopilot acts: Foundry's table, or a battle in memory. */
export interface Seat<Posted> {
  /** The world as it is now. It is read and not kept. */
  look(focus: Ref): Promise<World> | World;
  /** Null if the action was refused. */
  act(order: Order): Promise<Posted | null>;
  cardOf(posted: Posted): Slip | null;
  /** Resolves to whether the step was made. */
  command(posted: Posted, command: CardCommand): Promise<boolean>;
  /** Whether that creature's choices are a player's to make. */
  isPlayers(ref: Ref): boolean;
  /** Whether such a player is there to make one now. */
  isAttended?(ref: Ref): boolean;
  /** How such a player has chosen in advance to take an offered action, if at all. */
  reactionTo?(offer: NonNullable<Line["offer"]>): Promise<Order | null>;
}

/** More than any turn or card needs. They only keep a fault from going round for ever. */
const MOST_CHOICES = 4;
const MOST_ANSWERS = 200;

/** Takes actions and answers cards for the creatures that no player controls. */
export class Autopilot<Posted> {
  /** Every card that it has posted, oldest first. */
  readonly posted: Posted[] = [];
  /** The players' creatures that a move has offered a reaction. It must come before anything else, so play stops. */
  readonly awaited = new Set<Ref>();

  constructor(
    private readonly seat: Seat<Posted>,
    private readonly playbook: Playbook,
    private readonly terms: Terms,
  ) {}

  /** Answers the card's prompts and applies it. A prompt for a player is left open, and then so is the card. */
  async settle(posted: Posted): Promise<void> {
    const { seat, playbook, terms } = this;
    for (let answers = 0; answers < MOST_ANSWERS; answers++) {
      const card = seat.cardOf(posted);
      if (!card || !isOpen(card)) return;
      const open = openPrompts(card);
      // Declining one of several alternatives may close a player's too.
      const players = new Set(open.filter(({ who }) => seat.isPlayers(who)).map(({ group }) => group));
      const next = open.find(({ group }) => !players.has(group));
      if (!open.length) await seat.command(posted, { do: "apply" });
      if (!next) return;
      const prompts = open.filter(({ group, who }) => group === next.group && who === next.who);
      const world = await seat.look(next.who);
      const fighter = world.entities.get(next.who);
      const answer =
        fighter && playbook.tactician.isFighter(fighter)
          ? playbook.tactician.answer(world, fighter, prompts, terms)
          : null;
      const ids = (answer ? [answer.prompt] : prompts).map(({ id }) => id);
      if (!(await seat.command(posted, { do: "answer", prompts: ids, picks: answer?.picks ?? [] }))) return;
    }
  }

  async #isAllowed({ by, action, options }: Order): Promise<boolean> {
    const { rules, tactician } = this.playbook;
    const world = await this.seat.look(by);
    const hasFallen = (entity: Entity | undefined): boolean =>
      !!entity && tactician.isFighter(entity) && tactician.isOut(entity);
    const [actor, target] = [world.entities.get(by), world.entities.get(options.target ?? "")];
    const isSpent = actor && target && hasFallen(target) && tactician.sideOf(target) !== tactician.sideOf(actor);
    return !isSpent && !rules.planAction(world, by, action, options).plan.obstacles.length;
  }

  /** Takes the reactions that the card offers to the autopilot's own creatures, and those that players have left. */
  async #react(posted: Posted): Promise<void> {
    const { seat, playbook, terms } = this;
    for (const { offer } of seat.cardOf(posted)?.lines ?? []) {
      if (!offer) continue;
      const left = seat.isPlayers(offer.ref) ? await seat.reactionTo?.(offer) : null;
      if (!left && seat.isAttended?.(offer.ref)) this.awaited.add(offer.ref);
      if (!left && seat.isPlayers(offer.ref)) continue;
      const world = await seat.look(offer.ref);
      const [fighter, target] = [offer.ref, offer.options.target ?? ""].map((ref) => world.entities.get(ref));
      const { tactician } = playbook;
      if (!fighter || !target || target.hidden || !tactician.sideOf(fighter) || !tactician.sideOf(target)) continue;
      const order = left ?? { by: offer.ref, action: offer.action, options: offer.options };
      if ((left ?? tactician.reacts?.(world, fighter, terms)) && (await this.#isAllowed(order))) await this.take(order);
    }
  }

  /** Takes one action, and sees its card through. Returns whether it was taken. */
  async take(order: Order): Promise<boolean> {
    const { seat, playbook } = this;
    const waits = seat.isPlayers(order.options.target ?? "");
    const answers = waits ? playbook.tactician.inAdvance?.(await seat.look(order.by), order) : undefined;
    const posted = await seat.act(answers ? { ...order, options: { ...order.options, ...answers } } : order);
    if (!posted) return false;
    this.posted.push(posted);
    await this.settle(posted);
    await this.#react(posted);
    return true;
  }

  /** Plays the fighter's turn by those orders, or by its own choice. If the dice overtake an order, it chooses anew. */
  async play(ref: Ref, accepted?: Order[]): Promise<void> {
    for (let choices = 0; choices < MOST_CHOICES; choices++) {
      const given = choices ? undefined : accepted;
      const orders = given ?? (await this.#choose(ref));
      const start = this.posted.length;
      let isOvertaken = false;
      for (const order of orders) {
        // Its own choice has just been rehearsed, and holds until a die is rolled.
        const isFresh = !given && !this.#hasRolled(start);
        isOvertaken = !isFresh && !(await this.#isAllowed(order));
        if (isOvertaken) break;
        if (!(await this.take(order)) || this.awaited.size) return;
      }
      if (!isOvertaken) return;
    }
  }

  #hasRolled(since: number): boolean {
    return this.posted
      .slice(since)
      .some((posted) => this.seat.cardOf(posted)?.lines.some(({ terms }) => terms) ?? true);
  }

  async #choose(ref: Ref): Promise<Order[]> {
    const world = await this.seat.look(ref);
    const fighter = world.entities.get(ref);
    const { playbook, terms } = this;
    return fighter && playbook.tactician.isFighter(fighter) ? chooseOrders(world, playbook, fighter, terms) : [];
  }
}
