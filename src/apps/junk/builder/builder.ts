import { isOtherAlternative, loadClass, takeAlternative, takeClass } from "../../../play/junk/classes";
import { beginRefit, finishRefit } from "../../../play/junk/refit";
import { type Listing, textAt } from "../../browser/listing";
import { blankDraft } from "../../builder/draft";
import { itemAt } from "../../builder/finishing";
import type { RulesetBuilder } from "../../builder/ruleset-builder";
import { ofType } from "../../builder/shelf-view";
import { type JunkBuild, type JunkDraft, weighJunk } from "./build";
import { entryView, figuresView, pageView } from "./view";

const isMelee = (listing: Listing): boolean => textAt(listing, "kind") === "melee";

export const JUNK_BUILDER: RulesetBuilder<JunkDraft, JunkBuild> = {
  paths: ["description", "steps", "powers", "psy", "stats", "faction", "hates", "basedOn"],
  shelvedSteps: {
    powers: { shelves: { powers: ofType("power") }, wide: true },
    kit: {
      shelves: {
        ranged: (listing) => listing.type === "weapon" && !isMelee(listing),
        melee: (listing) => listing.type === "weapon" && isMelee(listing),
        supplies: ofType("ammunition", "gear"),
      },
      wide: false,
    },
  },
  blankDraft: () => ({ ...blankDraft(), role: "", choice: "" }),
  weigh: weighJunk,
  pageView,
  entryView,
  figuresView,

  choose(draft, _build, what, value) {
    if (what === "role" || what === "choice") draft[what] = value;
    return undefined;
  },

  startWithRole(draft, uuid) {
    draft.role = uuid;
    return "class";
  },

  async changeFor({ role: listing, isRefit, choice }, draft, swaps) {
    const role = listing && (await loadClass(await itemAt(listing.uuid, listing.name)));
    const chosen = role?.alternatives.get(choice);
    return (kit) => {
      beginRefit(kit, swaps);
      if (role && !isRefit) takeClass(kit, role, choice);
      else if (chosen && choice === draft.choice && isOtherAlternative(kit, choice)) takeAlternative(kit, chosen);
      finishRefit(kit, swaps, !isRefit);
    };
  },
};
