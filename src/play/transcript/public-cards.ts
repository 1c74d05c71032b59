// The chat's cards as every player may see them, whoever asks.
import { type Card, type Named, withAllFields } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { isHiddenFromAll } from "../../foundry/secrets";
import { keepsNumbersFromPlayers } from "../../foundry/settings";
import { refsOf } from "../../rules/core/changes";
import { secrecyOf } from "../../rules/core/requested-rolls";
import type { Ref } from "../../rules/core/state";
import type { Text } from "../../rules/core/text";
import { censored, isWhollyAbout, masked, SOMEONE } from "../cards/censor";
import { cardOf } from "../cards/messages";
import { actorAt } from "../snapshot/actors";

export interface PublicCard {
  /** Its `actor` is empty for a ruling, and for a creature that is hidden. */
  card: Card;
  /** The name of who acted. Empty for a ruling, and for the passing of turns and time. */
  who: Text;
  nameOf: (ref: Ref) => Text;
}

const tokenOf = (ref: Ref, scene: string): TokenDocument | undefined =>
  game.scenes.get(scene)?.tokens.find(({ actor }) => actor?.uuid === ref);

/** A card's cast has no player's creature, so those are numbered here as `numberNamesakes` numbers the visible ones. */
function tokenNameOf(ref: Ref, scene: string): string | undefined {
  const name = tokenOf(ref, scene)?.name;
  const tokens = game.scenes.get(scene)?.tokens.filter((token) => token.name === name && !token.hidden) ?? [];
  const namesakes = [...new Set(tokens.flatMap(({ actor }) => actor?.uuid ?? []))];
  return namesakes.length > 1 && namesakes.includes(ref) ? `${name ?? ""} #${namesakes.indexOf(ref) + 1}` : name;
}

/** Those that were hidden when the card was written, and those that are now. A deleted token stays as it last was. */
function secretsOf({ cast, scene, actor, target, costs, changes, reversals }: Card): Named[] {
  const refs = new Set([...cast.map(({ ref }) => ref), actor, target, ...refsOf([...costs, ...changes, ...reversals])]);
  const hiddenNow = [...refs].flatMap((ref): Named[] => {
    const token = ref && isHiddenFromAll(ref, scene) && tokenOf(ref, scene);
    if (!token) return [];
    // A card of release 0.1.0 may have no cast.
    const named = cast.filter((each) => each.ref === ref);
    return named.length ? named : [{ ref, name: token.name, secret: true }];
  });
  return [...cast.filter(({ secret }) => secret), ...hiddenNow];
}

/** A requested roll's card is public even when its results are not. */
const withoutResults = (card: Card): Card => ({
  ...card,
  lines: card.lines.filter(({ heads }) => heads),
  aftermath: [],
  prompts: [],
  changes: [],
  status: "applied",
});

/** The card for a reader who may not know of those creatures. Null if nothing of it is left. */
export function toldWithout(whole: Card, secrets: Named[], numbersHidden: boolean): PublicCard | null {
  if (isWhollyAbout(whole, secrets)) return null;
  const card = censored(whole, secrets, numbersHidden);
  const nameOf = (ref: Ref): Text => {
    if (secrets.some((each) => each.ref === ref)) return SOMEONE;
    const name =
      whole.cast.find((each) => each.ref === ref)?.name ?? tokenNameOf(ref, whole.scene) ?? actorAt(ref)?.name;
    return name ? masked(name, secrets) : SOMEONE;
  };
  return {
    card: secrecyOf(card.options) ? withoutResults(card) : card,
    who: whole.actor && nameOf(whole.actor),
    nameOf,
  };
}

/** Null for a message that is no card, is undone, or is not for every player's eyes. */
export function publicCardOf(message: ChatMessage): PublicCard | null {
  const stored = message.whisper.length || message.blind ? null : cardOf(message);
  if (!stored || phaseOf(stored) === "undone") return null;
  const whole = withAllFields(stored);
  return toldWithout(whole, secretsOf(whole), keepsNumbersFromPlayers());
}
