import { FEAR, takeFright } from "../fear";
import type { Special } from "../usage";
import { healer, medicine, repair } from "./mending";
import { dejaVu, sensePresence, spasm, summonToken } from "./mind";
import { bloom, trenchWarfare, wither } from "./terrain";
import { overcome, ram, suppressiveFire } from "./warfare";

/** By the name in an item's `use.special`. */
export const SPECIALS: Record<string, Special> = {
  repair,
  medicine,
  "suppressive-fire": suppressiveFire,
  "trench-warfare": trenchWarfare,
  overcome,
  ram,
  "summon-token": summonToken,
  "deja-vu": dejaVu,
  healer,
  "sense-presence": sensePresence,
  spasm,
  wither,
  bloom,
};

/** The handler that runs after a roll to resist. Fear has one too, though no item names it. */
export const afterResisting = (special: string): Special["resisted"] =>
  special === FEAR ? takeFright : SPECIALS[special]?.resisted;
