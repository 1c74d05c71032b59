// The keys of a case, as docs/cases.md lists them. Ids are the system's to check.
import { isRecord } from "../../tools/lib/files.js";
import { PURPOSES } from "./dice.js";
import { CaseFailure } from "./failure.js";
import { ROLL_PATHS, statePath } from "./paths.js";
import * as is from "./shapes.js";

const KINDS = ["class", "prop", "vehicle"];

/** Throws a CaseFailure that names the first key or value that the format doesn't allow. */
export function checkCase(data) {
  const names = isRecord(data?.cast) ? Object.keys(data.cast) : [];
  const name = is.valueThat((value) => names.includes(value), `a name from the cast (${names.join(", ")})`);
  const condition = is.textOr(is.fields({ id: is.text, source: name, until: is.text, rounds: is.count }, ["id"]));
  const state = (path) => statePath(path, names)?.shape;

  is.fields(
    {
      name: is.text,
      cast: is.mappingBy(() => creature(condition)),
      combat: is.listOf(name),
      darkness: is.horizonOnly,
      steps: is.listOf(step(name, condition, state)),
      expect: is.mappingBy(state),
    },
    ["name", "cast"],
  )(data, "case");

  if (data.combat && (data.combat.length === 0 || new Set(data.combat).size < data.combat.length)) {
    throw new CaseFailure("case.combat must name one or more creatures, each once");
  }
  if ([data, ...(data.steps ?? [])].every(({ expect }) => Object.keys(expect ?? {}).length === 0)) {
    throw new CaseFailure("the case expects nothing");
  }
}

const creature = (condition) => (value, where) => {
  is.fields({
    ...is.each(KINDS, is.text),
    ...is.each(["horizon", "npc", "ship", "crew", "health", "mind"], is.horizonOnly),
    ...is.each(["wounds", "altitude", "share"], is.count),
    ...is.each(["items", "stowed"], is.listOf(is.text)),
    at: is.square,
    size: is.positive,
    hidden: is.flag,
    ammo: is.mappingBy(() => is.count),
    conditions: is.listOf(condition),
    cover: is.textOr(is.fields({ rating: is.count, share: is.count }, ["rating"])),
  })(value, where);
  if (KINDS.filter((kind) => kind in value).length !== 1) {
    throw new CaseFailure(`${where} needs exactly one of: ${KINDS.join(", ")}`);
  }
};

const step = (name, condition, state) => (value, where) => {
  if (value?.do === "undo") return is.fields({ do: is.text, by: name, expect: is.mappingBy(state) })(value, where);

  const refused = is.textOr(is.flag);
  const outcome = (key) => (Object.hasOwn(ROLL_PATHS, key) ? ROLL_PATHS[key].shape : state(key));
  is.fields(
    {
      ...is.each(["do", "maneuver", "into-melee", "stat", "power"], is.text),
      ...is.each(["by", "target", "protect"], name),
      ...is.each(["amount", "share", "distance"], is.count),
      ...is.each(["skill", "pray", "spend", "defend"], is.horizonOnly),
      with: is.oneOrListOf(is.text),
      to: is.square,
      others: is.listOf(name),
      riders: is.listOf(is.text),
      full: is.flag,
      bonus: is.integer,
      option: is.valueThat((option) => typeof option === "string" || Number.isFinite(option), "a text or a number"),
      condition,
      dice: is.fields(is.each(PURPOSES, is.listOf(is.integer))),
      refused,
      expect: is.mappingBy((key) => (key === "refused" ? refused : outcome(key))),
    },
    ["do"],
  )(value, where);
  if ("refused" in value && "refused" in (value.expect ?? {})) throw new CaseFailure(`${where} says "refused" twice`);
};
