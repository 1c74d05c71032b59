import { documentIdOf, isDerived } from "../../data/shared/effects";
import { withoutMarkup } from "../../data/shared/entry";
import { t, translate } from "../../foundry/i18n";
import { flagsOf, iconPath } from "../../foundry/system";
import { describeEffect, describeEnding } from "../../rules/core/describe";
import { type Effect, liveEffects } from "../../rules/core/effects";
import type { Entity, World } from "../../rules/core/state";
import { actionButton } from "./action-buttons";

/** For the `parts/effect` template. `notes` are more lines about what the effect does. */
export function effectRow(world: World, bearer: Entity, effect: Effect, notes: string[] = []) {
  const { id, key, sourceName } = effect;
  const name = translate(effect.label);
  const does = [...describeEffect(effect).map(translate), ...notes].filter(Boolean);
  return {
    id,
    key,
    name,
    does,
    hint: [name, ...does].join("\n"),
    img: iconPath(effect.icon),
    from: sourceName ? t("Sheet.from", { name: sourceName }) : "",
    ends: translate(describeEnding(effect, world.entities.get(effect.clock)?.name ?? bearer.name, world.now)),
    heldOff: !liveEffects(bearer).includes(effect),
    remove: actionButton("cure", { target: bearer.ref, option: id }),
  };
}

type Row = ReturnType<typeof effectRow>;

function foreignRow(document: ActiveEffect, read: Row[]) {
  const { id, uuid, name, img, disabled, parent, description } = document;
  const about = withoutMarkup(description.replace(/<section[^>]*\bsecret\b[^]*<\/section>/g, ""));
  const does = [about, ...read.map((row) => `${row.name}: ${row.does.join(" ")}`)].filter(Boolean);
  return {
    id,
    uuid,
    name,
    does,
    key: "",
    hint: [name, ...does].join("\n"),
    img: img ?? iconPath("action/effect"),
    from: parent instanceof Item ? t("Sheet.from", { name: parent.label }) : "",
    ends: t(disabled ? "Sheet.switchedOff" : "Sheet.foreignEffect"),
    disabled,
  };
}

/** Every effect on the actor: the rules' own, then those that a module or a macro has made or disabled. */
export function effectRows(actor: Actor.Implementation, world: World, bearer: Entity, rowOf = effectRow) {
  const rows = bearer.effects.map((effect) => rowOf(world, bearer, effect));
  const foreign = [...actor.allApplicableEffects()].filter(
    (each) => !isDerived(each) && (each.disabled || each.parent !== actor || typeof flagsOf(each).key !== "string"),
  );
  // The rules read such an effect as one effect for each status that they know. Those are merged into its row.
  const readFrom = (document: ActiveEffect): Row[] => rows.filter((row) => documentIdOf(row) === document.id);
  const covered = foreign.flatMap(readFrom);
  return [...rows.filter((row) => !covered.includes(row)), ...foreign.map((each) => foreignRow(each, readFrom(each)))];
}

/** The rows that are not disabled. They also show as badges beside the name. */
export const inForce = <Listed extends object>(rows: Listed[]): Listed[] =>
  rows.filter((row) => !("disabled" in row && row.disabled));

/** The badge of a status that is derived from numbers, like `critical`, and so has no effect row. */
export function statusBadge(id: string) {
  const name = t(`Status.${id}.name`);
  return { name, img: iconPath(`status/${id}`), hint: `${name}\n${t(`Status.${id}.text`)}` };
}
