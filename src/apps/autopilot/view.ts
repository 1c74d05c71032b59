import type { ShownCourse, TurnLine } from "../../autopilot/course";
import { openPrompts } from "../../engine/cards/card";
import { isOpen } from "../../engine/cards/phase";
import { isOpenIn } from "../../engine/cards/waiting";
import { t, translate } from "../../foundry/i18n";
import type { Proposal } from "../../play/autopilot/turn";
import { cardsWhere, storedCardOf } from "../../play/cards/messages";
import { actorAt } from "../../play/snapshot/actors";
import type { Ref, World } from "../../rules/core/state";
import { TACTICS, type Tactics } from "../../rules/core/tactics";
import { say, type Text } from "../../rules/core/text";
import { accentOf } from "../text/format";
import { damageOf, deedsOf, oddsOf } from "./words";

/** What the GM has changed in this turn's plan. */
export interface Wishes {
  tactics?: Tactics | undefined;
  /** The id of a creature's course. */
  chosen: Record<Ref, string>;
  darkness: boolean;
  /** In a side's turn. It is kept from plan to plan. */
  oneByOne: boolean;
  /** Undefined until the GM says. */
  end?: boolean;
}

export const noWishes = (oneByOne = false): Wishes => ({ chosen: {}, darkness: false, oneByOne });

const waits = ({ chosen }: TurnLine): boolean => !chosen.orders.length;

/** A GM who tells a creature to wait may mean to play it by hand, so the turn is then kept unless they say otherwise. */
export const endsTurn = ({ lines }: Proposal, { chosen, end }: Wishes): boolean =>
  !lines.some(waits) || (end ?? !lines.some((line) => waits(line) && chosen[line.by]));

/** Says who has still to answer on these cards. Empty if nobody has. */
export function stillAsked(messages: ChatMessage[]): Text {
  const cards = messages.flatMap(({ id }) => storedCardOf(game.messages.get(id ?? "")) ?? []).filter(isOpen);
  const asked = cards.flatMap(openPrompts).flatMap(({ who }) => actorAt(who) ?? []);
  const names = [...new Set(asked.filter(({ hasPlayerOwner }) => hasPlayerOwner).map(({ name }) => name))];
  if (names.length) return say("Plan.asked", { names });
  return cards.length ? say("Plan.unapplied") : "";
}

/** Says who must roll before acting, like against fear. */
function firstRolls({ world, lines }: Proposal): Text {
  const cards = cardsWhere((card) => isOpenIn(card, world.turn)).flatMap((message) => storedCardOf(message) ?? []);
  const asked = cards.flatMap(openPrompts).filter(({ idle }) => !idle);
  const names = lines.filter(({ by }) => asked.some(({ who }) => who === by)).map(({ name }) => name);
  return names.length ? say("Plan.rollsFirst", { names }) : "";
}

function optionsOf(world: World, { chosen, courses }: TurnLine) {
  const labelOf = (course: ShownCourse): string =>
    [deedsOf(world, course), oddsOf(course.orders), damageOf(course.orders)].filter(Boolean).join(" · ");
  return courses.map((course) => ({ value: course.id, label: labelOf(course), selected: course.id === chosen.id }));
}

function lineView(world: World, line: TurnLine, wishes: Wishes, index: number) {
  const { by, name, chosen, tactics } = line;
  const isPinned = by in wishes.chosen;
  return {
    by,
    name,
    field: `course-${index}`,
    img: world.entities.get(by)?.img ?? "",
    deeds: deedsOf(world, chosen),
    remark: waits(line) && !isPinned ? translate(line.remark) : "",
    tactics: tactics === TACTICS[0] || wishes.tactics ? "" : t(`Tactics.${tactics}.name`),
    odds: oddsOf(chosen.orders),
    damage: damageOf(chosen.orders),
    isPinned,
    waits: waits(line),
    options: optionsOf(world, line),
  };
}

/** `played` are the cards of the turns that were accepted before this one. */
export function planView(proposal: Proposal, wishes: Wishes, played: ChatMessage[]) {
  const { scene, world, lines, maySpendDarkness } = proposal;
  const isElsewhere = scene && canvas.ready && canvas.scene !== scene;
  const notes = [
    stillAsked(played),
    firstRolls(proposal),
    isElsewhere ? say("Plan.elsewhere", { scene: scene.name }) : "",
    lines.length ? "" : say("Plan.nobody"),
  ];
  return {
    faction: accentOf(actorAt(lines[0]?.by ?? "")),
    round: t("Plan.round", { n: world.turn?.round ?? 1 }),
    tactics: TACTICS.map((value) => ({ value, label: t(`Tactics.${value}.name`), selected: value === wishes.tactics })),
    lines: lines.map((line, index) => lineView(world, line, wishes, index)),
    notes: notes.map(translate).filter(Boolean),
    darkness: maySpendDarkness && { on: wishes.darkness },
    oneByOne: proposal.maySplit && { on: wishes.oneByOne },
    end: lines.some(waits) && { on: endsTurn(proposal, wishes) },
  };
}
