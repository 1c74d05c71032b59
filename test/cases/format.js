// The keys of a case, as docs/dev/cases.md lists them. Ids are the system's to check.
import { isRecord } from "../../tools/lib/files.js";
import { BY_HAND } from "./by-hand.js";
import { PURPOSES } from "./dice.js";
import { CaseFailure } from "./failure.js";
import { ROLL_PATHS, statePath } from "./paths.js";
import * as is from "./shapes.js";
import { DISPOSITIONS } from "./stage.js";

const KINDS = ["class", "prop", "vehicle", "horizon", "npc", "ship", "transport"];
const POSTS = ["captain", "engineer", "pilot", "sensors", "gunner"];

/** Throws a CaseFailure that names the first key or value that the format doesn't allow. */
export function checkCase(data) {
  const names = isRecord(data?.cast) ? Object.keys(data.cast) : [];
  const name = is.valueThat((value) => names.includes(value), `a name from the cast (${names.join(", ")})`);
  const condition = is.textOr(is.fields({ id: is.text, source: name, until: is.text, rounds: is.count }, ["id"]));
  const state = (path) => statePath(path, names)?.shape;

  is.fields(
    {
      name: is.text,
      cast: is.mappingBy(() => creature(name, condition)),
      combat: is.listOf(name),
      walls: is.listOf(is.segment),
      settings: is.mappingBy(() => is.setting),
      darkness: is.count,
      scene: is.fields(is.each(["dark", "zeroG", "rough"], is.flag)),
      steps: is.listOf(step(name, condition, state)),
      expect: is.mappingBy(state),
    },
    ["name", "cast"],
  )(data, "case");

  if (data.combat && (data.combat.length === 0 || new Set(data.combat).size < data.combat.length)) {
    throw new CaseFailure("case.combat must name one or more creatures, each once");
  }
  const expectsSomething = ({ expect = {}, refused }) => Boolean(refused) || Object.keys(expect).length > 0;
  if (![data, ...(data.steps ?? [])].some(expectsSomething)) throw new CaseFailure("the case expects nothing");
}

const creature = (name, condition) => (value, where) => {
  is.fields({
    ...is.each(KINDS, is.text),
    horizon: is.mappingBy(() => is.count),
    disposition: is.oneOf(Object.keys(DISPOSITIONS)),
    ship: is.count,
    crew: is.fields(is.each(POSTS, name)),
    berths: is.mappingBy(() => is.text),
    flaw: is.fields({ text: is.text, post: is.oneOf(POSTS) }, ["text", "post"]),
    ...is.each(["antimatter", "reactorOff", "radio", "running"], is.flag),
    ...is.each(["sensors", "course"], is.text),
    ...is.each(["money", "damage"], is.count),
    broken: is.listOf(is.text),
    parts: is.mappingBy(() => is.count),
    ...is.each(["wounds", "altitude", "share", "psy", "level", "health", "mind", "reputation"], is.count),
    ...is.each(["items", "stowed"], is.listOf(is.text)),
    at: is.square,
    size: is.positive,
    ...is.each(["hidden", "token"], is.flag),
    ...is.each(
      ["ammo", "magazines"],
      is.mappingBy(() => is.count),
    ),
    bulk: is.text,
    conditions: is.listOf(condition),
    cover: is.textOr(is.fields({ rating: is.count, share: is.count }, ["rating"])),
  })(value, where);
  if (KINDS.filter((kind) => kind in value).length !== 1) {
    throw new CaseFailure(`${where} needs exactly one of: ${KINDS.join(", ")}`);
  }
  const ofToken = ["at", "size", "hidden", "disposition"].find((key) => key in value);
  if (value.token === false && ofToken) throw new CaseFailure(`${where} has no token, so it can't have "${ofToken}"`);
};

const step = (name, condition, state) => (value, where) => {
  if (value?.do === "undo") return is.fields({ do: is.text, by: name, expect: is.mappingBy(state) })(value, where);

  if (Object.hasOwn(BY_HAND, value?.do)) {
    const dice = is.fields({ table: is.listOf(is.integer) });
    return is.fields({ do: is.text, by: name, target: name, condition, dice, expect: is.mappingBy(state) })(
      value,
      where,
    );
  }

  const refused = is.textOr(is.flag);
  const someHits = is.fields({ by: name, hits: is.listOf(is.positive) }, ["by", "hits"]);
  const outcome = (key) => (Object.hasOwn(ROLL_PATHS, key) ? ROLL_PATHS[key].shape : state(key));
  is.fields(
    {
      ...is.each(
        ["do", "maneuver", "into-melee", "stat", "power", "cover", "text", "skill", "band", "body-part", "against"],
        is.text,
      ),
      ...is.each(["post", "tier", "period", "parts"], is.text),
      ...is.each(["money", "pilot", "sensors", "gunner"], is.count),
      ...is.each(["by", "target", "source"], name),
      ...is.each(["full", "in-melee", "override", "permanent", "pray"], is.flag),
      ...is.each(["riders", "off"], is.listOf(is.text)),
      ...is.each(["share", "distance"], is.count),
      ...is.each(
        ["spend", "defend"],
        is.mappingBy(() => is.count),
      ),
      with: is.oneOrListOf(is.text),
      to: is.square,
      others: is.listOf(name),
      protect: typeof value?.protect === "string" ? name : someHits,
      bonus: is.integer,
      amount: value?.do === "darkness" ? is.integer : is.count,
      option: is.scalar,
      condition,
      dice: is.fields(is.each(PURPOSES, is.listOf(is.integer))),
      refused,
      expect: is.mappingBy((key) => (key === "refused" ? refused : outcome(key))),
    },
    ["do"],
  )(value, where);
  if ("refused" in value && "refused" in (value.expect ?? {})) throw new CaseFailure(`${where} says "refused" twice`);
};
