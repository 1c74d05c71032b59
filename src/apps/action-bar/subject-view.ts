import { t, translate } from "../../foundry/i18n";
import { actingIn, hasSaidDone, type Ref } from "../../rules/core/state";
import { nameOfGroup } from "../text/group-name";
import { pipsView } from "../tracker/pips";
import type { BarKey } from "./keys";
import { whyUnusable } from "./refusals";
import type { Entry, Kit } from "./ruleset-bar";
import type { Situation } from "./situation";
import { keyLine, tooltipOf } from "./tooltips";

/** As many buttons as fit between the name and End turn. */
const PLACES = 11;
const MOST_WEAPONS = 4;
const MOST_USUAL = 5;
const FEWEST_USUAL = 3;

/** The entries that have a place on the bar. The rest are under More. */
function placedOf({ actions }: Situation, kit: Kit): Record<"weapons" | "powers" | "usual", Entry[]> {
  const weapons = kit.weapons.slice(0, MOST_WEAPONS);
  const powers = kit.powers.slice(0, PLACES - FEWEST_USUAL - weapons.length);
  const usual = kit.usual.flatMap((id) => actions.find((each) => each.id === id) ?? []);
  return { weapons, powers, usual: usual.slice(0, Math.min(MOST_USUAL, PLACES - weapons.length - powers.length)) };
}

function keyOf({ kit }: Situation, entry: Entry): BarKey | undefined {
  if (kit?.weapons.includes(entry)) return "weapon";
  return entry.id === kit?.move ? "move" : undefined;
}

function entryView(situation: Situation, entry: Entry, armed: string) {
  const { id, action, img, about, stock } = entry;
  const [name, refusal] = [translate(entry.name), translate(whyUnusable(situation, entry))];
  const [left, key] = [stock && translate(stock.label), keyOf(situation, entry)];
  return {
    id,
    action,
    img,
    name,
    refusal,
    figure: stock?.figure,
    isOut: stock?.isOut,
    pressed: String(id === armed),
    label: [name, left, refusal].filter(Boolean).join(". "),
    // The tooltip would cover the switches.
    tooltip: id !== armed && tooltipOf(name, refusal, left, ...about.map(translate), key && keyLine(key)),
  };
}

/** The creatures on the bar whose turn it is. */
export function actingOnBar({ snapshot, kit, subject }: Situation): Ref[] {
  const onBar = [subject.actor.uuid, kit?.by, ...(subject.members ?? []).map(({ uuid }) => uuid)];
  return actingIn(snapshot.world.turn).filter((ref) => onBar.includes(ref));
}

function turnView(situation: Situation) {
  const { snapshot, kit, subject } = situation;
  const actor = snapshot.actors.get(kit?.by ?? "") ?? subject.actor;
  const { turn } = snapshot.world;
  const ending = actingOnBar(situation);
  const [isCurrent, isDone] = [ending.length > 0, ending.every((ref) => hasSaidDone(turn, ref))];
  const endLabel = t(isDone ? "Sides.resume" : "Action.end-turn.name");
  return {
    budget: pipsView(snapshot.world, actor),
    isCurrent,
    endTurn: isCurrent && tooltipOf(endLabel, keyLine("endTurn")),
    endLabel,
  };
}

/** The bar's main row. `armed` is the id of the entry that is being aimed. */
export function subjectView(situation: Situation, armed: string, isFoldOpen: boolean) {
  const { subject, snapshot, kit } = situation;
  const nameOf = ({ uuid, name }: Actor.Implementation): string => snapshot.world.entities.get(uuid)?.name ?? name;
  const groups = kit ? Object.values(placedOf(situation, kit)).filter(({ length }) => length) : [];
  return {
    name: subject.members ? nameOfGroup(subject.members.map(nameOf)) : nameOf(subject.actor),
    img: subject.actor.img,
    count: subject.members?.length,
    tooltip: keyLine("focus"),
    unmanned: !kit,
    groups: groups.map((entries) => entries.map((entry) => entryView(situation, entry, armed))),
    expanded: String(isFoldOpen),
    ...turnView(situation),
  };
}

/** All that has no place on the bar, by group. */
export function foldView(situation: Situation, armed: string) {
  const { kit, actions } = situation;
  if (!kit) return [];
  const placed = Object.values(placedOf(situation, kit)).flat();
  const groups: [label: string, entries: Entry[]][] = [
    ["Bar.weapons", kit.weapons],
    ["Bar.powers", kit.powers],
  ];
  for (const group of new Set(actions.map((each) => each.group)))
    groups.push([`ActionGroup.${group}`, actions.filter((each) => each.group === group)]);
  return groups
    .map(([label, entries]) => ({
      label: t(label),
      entries: entries.filter((each) => !placed.includes(each)).map((each) => entryView(situation, each, armed)),
    }))
    .filter(({ entries }) => entries.length);
}
