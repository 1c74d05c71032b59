// A sheet as a post. Each ruleset says what its actors' sheets hold, and this file what may be told of it.
import { inEveryLanguage } from "../../data/shared/entry";
import { InputError } from "../../foundry/i18n";
import { isHiddenFromAll } from "../../foundry/secrets";
import { masked, SOMEONE } from "../../play/cards/censor";
import { figureOf, hasSecretNumbers } from "../../play/chronicle/figures";
import { stateInWords } from "../../play/chronicle/telling";
import { hideSecrets, loadSnapshot, secretsIn } from "../../play/snapshot/snapshot";
import { type Block, heading, list, paragraph } from "../../play/transcript/blocks";
import type { Translator } from "../../play/transcript/translator";
import { describeEnding } from "../../rules/core/describe";
import { liveEffects } from "../../rules/core/effects";
import type { Entity, World } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { rulesetOf } from "../../rulesets/registry";
import { openPostWindow } from "../post/open";
import { appsOf } from "../rulesets";
import { isLimited } from "./limited";
import { typingSaved } from "./saving";

/** An item's row, as the sheets' views make it. */
export interface ItemRow {
  name: string;
  figure?: string;
  tags?: { label: string | false }[];
  rounds?: { text: string } | false | 0;
  carry?: { label: string } | null;
  trouble?: string;
}

export interface SheetOutline {
  /** Who or what it is. */
  summary: Text[];
  /** Lines of numbers, each with its label. */
  numbers: { title?: Text; values: { label: Text; value: number | string }[] }[];
  items: { title: Text; rows: ItemRow[] }[];
}

/** A ruleset's part. It must not be async, since it runs in the post's language. */
export type OutlineOf = (actor: Actor.Implementation, world: World, entity: Entity) => SheetOutline;

function rowText({ name, figure, tags = [], rounds, carry, trouble }: ItemRow, withNumbers: boolean): Text {
  const facts = [figure, rounds ? rounds.text : "", ...tags.map(({ label }) => label), carry?.label, trouble];
  const told = withNumbers ? facts.flatMap((fact) => fact || []) : [];
  return told.length ? say("SheetPost.item", { name, facts: told }) : name;
}

/** The description, if some player may read it. Secret sections and links to documents are left out. */
function notesOf(actor: Actor.Implementation, { translate }: Translator): string[] {
  const { description = "", translations = [] } = actor.model ?? {};
  const isShared =
    !game.user.isGM || game.users.some((user) => !user.isGM && actor.testUserPermission(user, "OBSERVER"));
  const html = isShared ? translate(inEveryLanguage(description, translations, "description")) : "";
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret, script, style")) secret.remove();
  for (const end of body.querySelectorAll("p, div, li, br, tr, h1, h2, h3, h4, h5, h6")) end.after("\n");
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  return body.textContent
    .replace(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1")
    .replace(/@\w+\[[^\]]*\]/g, "")
    .split("\n")
    .filter((line) => line.trim());
}

function effectsOf(world: World, bearer: Entity): Text[] {
  return liveEffects(bearer).map((effect) => {
    const ends = describeEnding(effect, world.entities.get(effect.clock)?.name ?? bearer.name, world.now);
    return ends && effect.until !== "removed"
      ? say("SheetPost.item", { name: effect.label, facts: ends })
      : effect.label;
  });
}

async function sheetBlocks(actor: Actor.Implementation, translator: Translator): Promise<Block[]> {
  const { within, translate } = translator;
  const outlineOf = await appsOf(actor).loadSheetPost();
  const snapshot = await loadSnapshot({ focus: actor.uuid, ruleset: rulesetOf(actor) });
  const { world, scene } = snapshot;
  const entity = world.entities.get(actor.uuid) ?? actor.toEntity();
  if (!entity || isLimited(actor)) throw new InputError(say("SheetPost.unreadable"));
  // A GM's post must name no hidden creature either.
  const hidden = [...world.entities.values()].filter(({ ref }) => isHiddenFromAll(ref, scene?.id ?? ""));
  const secrets = [...hidden, ...secretsIn(snapshot)].filter((other) => other !== entity);
  const secretNames = secrets.map(({ name }) => ({ name }));
  for (const other of secrets) Object.assign(other, { name: translate(SOMEONE), hidden: true });
  within(() => hideSecrets(snapshot, actor.uuid));
  world.entities.set(entity.ref, entity);
  const withNumbers = !hasSecretNumbers(actor);
  const { summary, numbers, items } = within(() => outlineOf(actor, world, entity));
  const figure = await figureOf(entity, actor);
  const derived = snapshot.rules.derivedStatuses(entity);
  const titled = (title: Text, rows: Text[]): Block[] => (rows.length ? [heading(title), list(rows)] : []);
  // A stock description repeats the numbers.
  const notes = withNumbers ? notesOf(actor, translator) : [];
  return [
    heading(entity.name, 1),
    paragraph(summary.filter(Boolean)),
    list([
      say("SheetPost.line", {
        title: say("SheetPost.state"),
        values: stateInWords({ ...figure, statuses: derived }, []),
      }),
      ...(withNumbers ? numbers : []).flatMap(({ title, values: pairs }) => {
        const values = pairs.map((pair) => say("SheetPost.value", pair));
        return values.length ? [title ? say("SheetPost.line", { title, values }) : values] : [];
      }),
    ]),
    ...titled(
      say("Tab.effects"),
      effectsOf(world, entity).map((text) => masked(text, secretNames)),
    ),
    ...items.flatMap(({ title, rows }) =>
      titled(
        title,
        rows.map((row) => rowText(row, withNumbers)),
      ),
    ),
    ...(notes.length ? [heading(say("Sheet.notes")), ...notes.map(paragraph)] : []),
    ...(withNumbers ? [] : [paragraph(say("SheetPost.noNumbers"))]),
  ];
}

export async function copySheet(actor: Actor.Implementation): Promise<void> {
  await typingSaved();
  const label = say("SheetPost.source", { name: actor.token?.name ?? actor.name });
  const isOpenToAll = game.users.contents.every((user) => actor.testUserPermission(user, "OBSERVER"));
  const reveals = isOpenToAll ? "" : say("SheetPost.reveals");
  await openPostWindow([{ label, reveals, blocks: (translator) => sheetBlocks(actor, translator) }]);
}
