import { InputError, t, warn } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { say } from "../../rules/core/text";
import { findRuling, rulesetOf } from "../../rulesets/registry";
import { launch } from "../actions/launch";
import { ownCharacters } from "../actions/own-character";
import { reportingInput } from "../text/format";
import { isRepeatClick } from "../windows/base";
import { type Link, readLink } from "./syntax";

function element(tag: "a" | "span", icon: string, text: string, hint: string): HTMLElement {
  const glyph = icon.includes("/")
    ? Object.assign(document.createElement("img"), { src: iconPath(icon), alt: "" })
    : Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}` });
  glyph.setAttribute("aria-hidden", "true");
  const link = Object.assign(document.createElement(tag), { className: "junk-horizon jh-link", title: hint });
  link.append(glyph, text);
  return link;
}

/** Draws a link, or a broken one if it can't be read. It is not a `button`, which Foundry would disable for readers. */
export function drawLink(kind: string, config: string, label: string): HTMLElement {
  try {
    const read = readLink(kind, config);
    const link = element("a", read.icon, label || read.label, label ? `${read.label}\n${read.hint}` : read.hint);
    link.setAttribute("role", "button");
    link.tabIndex = 0;
    Object.assign(link.dataset, { jhLink: kind, config });
    return link;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return element("span", "link-slash", label || `${kind} ${config}`, error.message);
  }
}

/** The user's own character that the link is for. Throws an InputError if there is none, or several. */
function ownSubject(ruleset: Link["ruleset"]): Actor.Implementation {
  const own = ownCharacters();
  const suited = own.filter((actor) => !ruleset || rulesetOf(actor) === ruleset);
  const [only, another] = suited.length ? suited : own.slice(0, 1);
  if (!only || another) throw new InputError(say(only ? "Link.several" : "Link.nobody"));
  return only;
}

/** The selected tokens, or with none, the user's own character. */
function subjectsOf({ ruleset }: Link): Actor.Implementation[] {
  const selected = (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []);
  const actors = selected.length ? [...new Set(selected)] : [ownSubject(ruleset)];
  return actors.filter((actor) => {
    const suits = !ruleset || rulesetOf(actor) === ruleset;
    if (!suits) warn(say("Link.otherRuleset", { name: actor.name, ruleset: t(`Setting.ruleset.${ruleset}`) }));
    return suits;
  });
}

async function rollAmount(formula: string, flavor: string): Promise<number> {
  const roll = await new foundry.dice.Roll(formula).evaluate();
  await roll.toMessage({ flavor });
  return Math.max(0, roll.total);
}

async function follow({ dataset }: HTMLElement, shift: boolean): Promise<void> {
  const link = readLink(dataset.jhLink ?? "", dataset.config ?? "");
  const { action, formula, label } = link;
  const actors = subjectsOf(link);
  if (!actors.length) return;
  const options = formula ? { amount: await rollAmount(formula, label) } : link.options;
  for (const { uuid } of actors) {
    if (await findRuling(action, actors[0])) await launch("", action, { ...options, target: uuid }, true);
    else await launch(uuid, action, options, shift || actors.length > 1);
  }
}

export async function followLink(link: HTMLElement, event: MouseEvent): Promise<void> {
  if (!isRepeatClick(event)) await reportingInput(follow(link, event.shiftKey));
}
