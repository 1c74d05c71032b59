// The effects that show no status on a token, like a power's. Players know of one only if a public card gave it.
import type { Effect } from "../../rules/core/effects";
import { secrecyOf } from "../../rules/core/requested-rolls";
import type { Ref } from "../../rules/core/state";
import { SOMEONE } from "../cards/censor";
import { cardsWhere } from "../cards/messages";
import { keyOf } from "../transcript/deeds";
import { publicCardOf } from "../transcript/public-cards";
import type { NamedEffect } from "./record";

const MOST_EFFECTS = 12;

/** Any other effect that the rules themselves name is bookkeeping, like Aim. */
const WORTH_TELLING = [
  "Rider.trip.name",
  "Effect.doubt",
  "Effect.routed",
  "Horizon.Effect.dying",
  "Ship.Effect.failure",
  "Ship.Effect.glitch",
];

const isNamed = ({ label, status, bond }: Effect): boolean =>
  (!status || !!bond) && (!keyOf(label) || WORTH_TELLING.includes(keyOf(label)));

const isPublic = (ref: Ref, id: string): boolean =>
  cardsWhere(({ reversals }) =>
    reversals.some((each) => each.kind === "remove-effect" && each.ref === ref && each.id === id),
  ).some((message) => {
    const told = publicCardOf(message);
    return !!told && told.nameOf(ref) !== SOMEONE && !secrecyOf(told.card.options);
  });

/** Those of a creature's effects that its state lists by name. */
export const namedAmong = (effects: Effect[], ref: Ref): NamedEffect[] =>
  effects
    .filter((effect) => isNamed(effect) && isPublic(ref, effect.id))
    .slice(-MOST_EFFECTS)
    .map(({ id, label }) => ({ id, label }));
