import { InputError } from "../../foundry/i18n";
import { Kit, withKit } from "../../play/inventory/kit";
import { giveUp, type Refit, takeOn } from "../../play/inventory/refit";
import { isOtherAlternative, loadRole, takeAlternative, takeClass } from "../../play/junk/classes";
import { say } from "../../rules/core/text";
import { ATTRIBUTES, SKILL_IDS } from "../../rules/horizon/state";
import { entryAt } from "../browser/library";
import { ARCHETYPES } from "../horizon/builder/archetypes";
import { archetypeIcon, type HorizonBuild } from "../horizon/builder/build";
import type { JunkBuild } from "../junk/builder/build";
import type { Draft } from "./draft";
import { type Offer, stacks } from "./offers";

type Subject = Actor.Implementation;
type Change = (kit: Kit) => void;

async function itemAt(uuid: string, name: string): Promise<Item.Implementation> {
  const entry = await entryAt(uuid);
  if (!(entry instanceof Item)) throw new InputError(say("Browser.gone", { item: name }));
  return entry;
}

/** Only the difference is touched. The copies of one offer may have been edited, so they are never merged. */
async function swapsFor({ listing, count, had, uuid, owned }: Offer, into: Refit): Promise<void> {
  let surplus = had - count;
  for (const { id, amount } of owned.toReversed()) {
    const taken = Math.min(amount, surplus);
    if (taken <= 0) continue;
    surplus -= taken;
    if (taken === amount) into.remove.push(id);
    else into.quantities[id] = amount - taken;
  }
  if (count <= had) return;
  const item = await itemAt(uuid, listing.name);
  if (stacks(listing)) into.add.push({ item, quantity: count - had });
  else for (let n = had; n < count; n++) into.add.push({ item });
}

async function classChange({ role: listing, isRefit, choice }: JunkBuild, draft: Draft): Promise<Change> {
  const role = listing && (await loadRole(await itemAt(listing.uuid, listing.name)));
  const chosen = role?.alternatives.get(choice);
  return (kit) => {
    if (role && !isRefit) takeClass(kit, role, choice);
    else if (chosen && choice === draft.choice && isOtherAlternative(kit, choice)) takeAlternative(kit, chosen);
  };
}

function ratingsChange({ ratings, img }: HorizonBuild, { archetype }: Draft): Change {
  const pool = (ids: readonly string[]) => Object.fromEntries(ids.map((id) => [id, ratings[id]]));
  return (kit) => {
    if (archetype) kit.portray(img, Object.keys(ARCHETYPES).map(archetypeIcon));
    Object.assign(kit.system, { attributes: pool(ATTRIBUTES), skills: pool(SKILL_IDS) });
  };
}

/** Loads everything that the build needs, so that a missing entry stops it before anything is written. */
async function changeFor(build: JunkBuild | HorizonBuild, draft: Draft): Promise<Change> {
  const isJunk = "role" in build;
  const swaps: Refit = { add: [], remove: [], quantities: {}, reload: isJunk, restow: isJunk && !build.isRefit };
  const order = Object.keys(draft.counts);
  const offers = build.offers.filter(({ count, had }) => count !== had);
  for (const offer of offers.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key))) await swapsFor(offer, swaps);
  const shape = isJunk ? await classChange(build, draft) : ratingsChange(build, draft);
  return (kit) => {
    kit.rename(draft.name.trim());
    giveUp(kit, swaps);
    shape(kit);
    takeOn(kit, swaps);
  };
}

export async function finish(actor: Subject, build: JunkBuild | HorizonBuild, draft: Draft): Promise<void> {
  await withKit(actor, await changeFor(build, draft));
}

/** A new character is made whole by one write. */
export async function create(
  blank: { type: string; name: string },
  build: JunkBuild | HorizonBuild,
  draft: Draft,
): Promise<Subject | undefined> {
  const kit = new Kit(new Actor.implementation({ ...blank, img: "icons/svg/mystery-man.svg" } as never));
  (await changeFor(build, draft))(kit);
  const { system, items, looks } = kit;
  const ownership = draft.owner ? { ownership: { [draft.owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } } : {};
  const img = looks.img ? { img: looks.img } : {};
  return await Actor.create({ ...blank, ...img, ...ownership, system, items } as never);
}
