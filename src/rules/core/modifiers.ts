import { sum } from "./odds";
import { say, type Text } from "./text";

/** A named term in a roll's sum. The dialog shows it with a tick box, and the card lists it. */
export interface Modifier {
  /** What the `off` option names to switch it off. */
  id: string;
  label: Text;
  value: number;
  on: boolean;
  /** Counted with the other edges and banes. */
  edge?: boolean;
  /** From equipment, which is not counted among the situational modifiers. */
  gear?: boolean;
  /** The id of the effect that the roll uses up. */
  spends?: string;
  /** Follows from the others, so it has no tick box. */
  derived?: boolean;
}

export const modifier = (id: string, label: Text, value: number): Modifier => ({ id, label, value, on: true });

const EDGE_CAP = 2;

/** Switches off the modifiers in `off`, and adds a correction if the edges or banes exceed their cap. */
export function settleModifiers(offered: Modifier[], off: readonly string[], edgeStep: number): Modifier[] {
  const modifiers = offered.filter(({ value }) => value).map((each) => ({ ...each, on: !off.includes(each.id) }));
  const counted = modifiers.filter(({ on, edge }) => on && edge).map(({ value }) => value);
  const edges = sum(counted.filter((value) => value > 0));
  const banes = -sum(counted.filter((value) => value < 0));
  const cap = EDGE_CAP * edgeStep;
  const correction = Math.min(edges, cap) - Math.min(banes, cap) - (edges - banes);
  if (!correction) return modifiers;
  return [...modifiers, { ...modifier("edge-cap", say("Modifier.edgeCap"), correction), derived: true }];
}

export const totalOf = (modifiers: readonly Modifier[]): number =>
  sum(modifiers.filter(({ on }) => on).map(({ value }) => value));
