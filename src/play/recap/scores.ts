// The recap's numbers: each fighter's score, and each side's health round by round.
import { sum } from "../../rules/core/odds";
import type { Ref } from "../../rules/core/state";
import { type Figure, healthOf, leftOf, type Moment } from "../chronicle/record";
import type { Exploit } from "./exploits";

export interface Fall {
  round: number;
  ref: Ref;
  /** Empty if no card shows who did it. */
  by: Ref;
}

export interface Score {
  /** As it was last seen. */
  figure: Figure;
  side: string;
  attacks: number;
  hits: number;
  dealt: number;
  taken: number;
  healed: number;
  felled: Ref[];
}

/** A side at one moment. */
export interface Strength {
  round: number;
  /** Null where numbers are kept from players. */
  health: { left: number; max: number } | null;
  fighting: number;
  members: number;
  /** Of its health, or with no numbers of its members, from 0 to 1. */
  share: number;
}

const harms = ({ wounds }: Exploit, ref: Ref): boolean => wounds.some((each) => each.ref === ref && each.n > 0);

/** The first card of the round that says the figure fell. A group's card is one card, and its last blow counts. */
function blowOn(figure: Figure, exploits: Exploit[]): Exploit | undefined {
  const first = exploits.find(({ fallen }) => fallen.includes(figure.name));
  const card = first ? exploits.filter(({ fallen }) => fallen === first.fallen) : [];
  return card.findLast((exploit) => harms(exploit, figure.ref)) ?? (card.length === 1 ? first : undefined);
}

/**
 * The moments, in which whoever has gone from view stays as last seen. GMs often delete a dead token at once, so one
 * that a card has felled stays as out.
 */
export function withDeparted(moments: Moment[], exploits: Exploit[]): Moment[] {
  const seen = new Map<Ref, Figure>();
  return moments.map((moment) => {
    const ofRound = exploits.filter(({ round }) => round === moment.round);
    for (const [ref, last] of seen)
      if (blowOn(last, ofRound)) seen.set(ref, { ...last, out: true, gauges: emptied(last) });
    for (const figure of moment.figures) seen.set(figure.ref, figure);
    return { ...moment, figures: [...seen.values()] };
  });
}

function emptied(figure: Figure): Figure["gauges"] {
  const { max } = healthOf(figure);
  return { health: { lost: max || 1, max } };
}

/** Everyone who was in the fight at one moment and out of it at the next. */
export const fallsIn = (moments: Moment[], exploits: Exploit[]): Fall[] =>
  moments.slice(1).flatMap(({ round, figures }, index) => {
    const before = moments[index];
    const since = exploits.filter((exploit) => exploit.round > (before?.round ?? 0) && exploit.round <= round);
    return figures
      .filter(({ ref, out }) => out && !before?.figures.some((each) => each.ref === ref && each.out))
      .map((figure): Fall => {
        const { ref, craft } = figure;
        // No line tells that a ship is disabled.
        const blow = blowOn(figure, since) ?? (craft ? since.findLast((exploit) => harms(exploit, ref)) : undefined);
        return { round, ref, by: blow && blow.by !== ref ? blow.by : "" };
      });
  });

export function scoresOf(moments: Moment[], exploits: Exploit[]): Score[] {
  const figures = moments.at(-1)?.figures ?? [];
  const falls = fallsIn(moments, exploits);
  const known = new Set(figures.map(({ ref }) => ref));
  return figures.map((figure) => {
    const own = exploits.filter(({ by }) => by === figure.ref);
    const caused = own.flatMap(({ wounds }) => wounds).filter(({ ref }) => known.has(ref));
    const suffered = exploits.flatMap(({ wounds }) => wounds).filter(({ ref }) => ref === figure.ref);
    return {
      figure,
      side: figure.side,
      attacks: own.filter(({ isAttack }) => isAttack).length,
      hits: own.filter(({ isHit }) => isHit).length,
      dealt: sum(caused.map(({ ref, n }) => (ref === figure.ref ? 0 : Math.max(0, n)))),
      taken: sum(suffered.map(({ n }) => Math.max(0, n))),
      healed: sum(caused.map(({ n }) => Math.max(0, -n))),
      felled: falls.filter(({ by }) => by === figure.ref).map(({ ref }) => ref),
    };
  });
}

/** The side at each moment. Whoever is out of the fight has no health left, and one who joins counts from then on. */
export function strengthsOf(moments: Moment[], side: string): Strength[] {
  const membersAt = ({ figures }: Moment): Figure[] => figures.filter((each) => each.side === side);
  const hasNumbers = moments.flatMap(membersAt).every((each) => healthOf(each).max > 0);
  return moments.map((moment) => {
    const members = membersAt(moment);
    const fighting = members.filter(({ out }) => !out);
    const [left, max] = [sum(fighting.map(healthOf).map(leftOf)), sum(members.map((each) => healthOf(each).max))];
    return {
      round: moment.round,
      health: hasNumbers ? { left, max } : null,
      fighting: fighting.length,
      members: members.length,
      share: hasNumbers ? left / Math.max(1, max) : fighting.length / Math.max(1, members.length),
    };
  });
}
