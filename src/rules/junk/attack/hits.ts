import { granted } from "../../conditions/active-rules";
import type { Term } from "../../core/outcome";
import type { Ref } from "../../core/state";
import { say, type Text } from "../../core/text";
import { D10 } from "../check";
import { absorbedBy, coverAgainst, FULL_SHARE, type Threat } from "../cover";
import type { Rolled } from "../harm";
import type { JunkRun, Piece } from "../state";

/** A hit that has got past the cover, but has not yet met anyone's Endurance. */
export interface Hit extends Rolled {
  weapon: Text;
  factors: Term[];
  tags: string[];
}

/** All the hits of one attack on one victim, as plain data: a card keeps it while a protector decides. */
export interface Blow {
  attacker: Ref;
  victim: Ref;
  hits: Hit[];
  trip: boolean;
  /** The ids of the attacker's rider items. */
  riders: string[];
  /** The id of the effect that is hacked at instead of its bearer. */
  bond: string;
  /** The body part that a called shot names. */
  part?: string;
}

function takenByDecoy(run: JunkRun, victim: Piece, hit: Hit): boolean {
  const decoy = granted(victim, "decoy")?.effect;
  if (!decoy) return false;
  run.removeEffects(victim, ({ id }) => id === decoy.id);
  const verdict = say("Verdict.decoy", { what: decoy.label });
  run.show({
    text: say("Line.hit", { name: victim.name, weapon: hit.weapon }),
    terms: hit.terms,
    total: hit.total,
    verdict,
    tone: "",
  });
  return true;
}

async function throughCover(run: JunkRun, victim: Piece, hit: Hit, threat: Threat): Promise<Hit> {
  const cover = coverAgainst(run.world, victim, threat);
  if (!cover) return hit;
  const die = cover.share < FULL_SHARE ? await run.rollOne("cover", D10) : undefined;
  const struck = !die || die.result * 10 <= cover.share;
  const absorbed = struck ? absorbedBy(cover, hit.total) : 0;
  if (die) {
    run.show({
      text: say("Line.cover", { name: victim.name, cover: cover.label, share: cover.share }),
      terms: [{ label: say("Term.upTo", { n: cover.share / 10 }), dice: [die] }],
      verdict: say(struck ? "Verdict.coverStruck" : "Verdict.coverMissed"),
      tone: "",
    });
  }
  if (!absorbed) return hit;
  run.change(cover.wear(absorbed));
  return { ...hit, terms: [...hit.terms, { label: cover.label, value: -absorbed }], total: hit.total - absorbed };
}

/** What is left of a hit after fans and cover; nothing, if a fan took it. A null threat ignores cover. */
export async function intercept(run: JunkRun, victim: Piece, hit: Hit, threat: Threat | null): Promise<Hit[]> {
  run.removeEffects(victim, ({ until }) => until === "hit");
  if (takenByDecoy(run, victim, hit)) return [];
  return [threat ? await throughCover(run, victim, hit, threat) : hit];
}
