import { translate } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { capitalized } from "../text/format";
import type { Context } from "../windows/base";
import { descriptionView } from "./description";
import { type Control, type Controls, controlsFor, optionsOf } from "./form";
import { isUnshared } from "./sharing";

/** How the item sheet shows one subtype. */
export interface ItemForm {
  /** The key of an accent colour in styles/_theme.scss. */
  accent: string;
  /** The paths under `system` of its main numbers, which are shown large under the banner. */
  figures: readonly string[];
  details(controls: Controls): Control[];
}

export function withCapitalizedOptions(control: Control): Control {
  const options = control.options?.map((each) => ({ ...each, label: capitalized(each.label) }));
  return options ? { ...control, options } : control;
}

/** The controls for those paths under `system`, in the order of the paths. */
export const controlsAt = (paths: readonly string[], controls: Control[]): Control[] =>
  paths.flatMap((path) => controls.filter(({ name }) => name === `system.${path}`));

/** The controls that are not among the figures, as the template lays them out. False if there are none. */
export function sectionOf(controls: Control[], figures: Control[]) {
  const rest = controls.filter((each) => !figures.includes(each)).map(withCapitalizedOptions);
  const isTick = ({ kind }: Control): boolean => kind === "checkbox";
  return rest.length > 0 && { boxes: rest.filter((each) => !isTick(each)), ticks: rest.filter(isTick) };
}

/** The list of `places` where an actor can carry the item. None if no actor has it, or if it is not carried. */
export function carryControls({ parent, model }: Item.Implementation, controls: Controls, places: readonly string[]) {
  return parent && model && "carry" in model
    ? [controls.select("system.carry", "carry", optionsOf("Carry", places))]
    : [];
}

/** The part of the `item/sheet` template's context that every item has. */
export async function itemView(item: Item.Implementation, details: Control[], figures: Control[]) {
  return {
    name: translate(item.label),
    img: item.img,
    kind: game.i18n.localize(`TYPES.Item.${item.type}`),
    unshared: isUnshared(item),
    description: await descriptionView(item),
    figures,
    details: sectionOf(details, figures),
    identifier: controlsFor(item._source).text("system.identifier", "identifier"),
  };
}

/** Foundry replaces an array whole, so this turns the changed ticks of each of `lists` into the whole new array. */
export function withTickedLists(item: Item.Implementation, typed: Context, lists: readonly string[]): Context {
  const { system } = typed;
  if (!isRecord(system)) return typed;
  for (const list of lists) {
    const ticks = system[list];
    if (!isRecord(ticks)) continue;
    const before = Reflect.get(item.system, list) as string[];
    system[list] = [...new Set([...before, ...Object.keys(ticks)])].filter((each) => ticks[each] !== false);
  }
  return typed;
}
