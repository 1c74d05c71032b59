import { copiesFor, giveUp } from "../../../play/inventory/swaps";
import { say } from "../../../rules/core/text";
import { ATTRIBUTES, SKILL_IDS } from "../../../rules/horizon/state";
import { type Listing, textAt } from "../../browser/listing";
import { blankDraft } from "../../builder/draft";
import type { RulesetBuilder } from "../../builder/ruleset-builder";
import { ofType } from "../../builder/shelf-view";
import { ARCHETYPES } from "./archetypes";
import {
  archetypeIcon,
  type HorizonBuild,
  type HorizonDraft,
  rangeOf,
  weighHorizon,
  whyNotHigher,
  withArchetype,
} from "./build";
import { entryView, figuresView, pageView } from "./view";

const isMelee = (listing: Listing): boolean => textAt(listing, "kind") === "melee";

export const HORIZON_BUILDER: RulesetBuilder<HorizonDraft, HorizonBuild> = {
  paths: ["description"],
  shelvedSteps: {
    kit: {
      shelves: {
        ranged: (listing) => listing.type === "arms" && !isMelee(listing),
        melee: (listing) => listing.type === "arms" && isMelee(listing),
        armor: ofType("armor"),
        supplies: ofType("equipment"),
      },
      wide: false,
    },
    gifts: { shelves: { talents: ofType("talent"), mystic: ofType("mystic") }, wide: true },
  },
  blankDraft: () => ({ ...blankDraft(), archetype: "", ratings: {} }),
  weigh: weighHorizon,
  pageView,
  entryView,
  figuresView,

  /** The only thing to choose is an archetype. With none, the points are spent by hand. */
  choose(draft, build, _what, archetype) {
    Object.assign(draft, withArchetype(draft, build, archetype));
    return archetype ? undefined : "points";
  },

  rate(draft, build, { id, by, override }) {
    const [[least, most], wanted] = [rangeOf(build, id), (build.ratings[id] ?? 0) + by];
    if (wanted < least || wanted > most) return say("Builder.outOfRange", { least, most });
    const reason = by > 0 && !override ? whyNotHigher(build, id) : null;
    if (!reason) draft.ratings[id] = wanted;
    return reason;
  },

  changeFor({ ratings, img }, { archetype }, swaps) {
    const pool = (ids: readonly string[]) => Object.fromEntries(ids.map((id) => [id, ratings[id]]));
    return Promise.resolve((kit) => {
      giveUp(kit, swaps);
      if (archetype) kit.portray(img, Object.keys(ARCHETYPES).map(archetypeIcon));
      Object.assign(kit.system, { attributes: pool(ATTRIBUTES), skills: pool(SKILL_IDS) });
      kit.takeInHand(copiesFor(swaps).map((copy) => kit.add(copy)));
    });
  },
};
