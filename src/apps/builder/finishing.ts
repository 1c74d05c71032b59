import { InputError } from "../../foundry/i18n";
import { give, portraitFor, resolveItem, setClass } from "../../play/outfit";
import { refit, type Refit } from "../../play/refit";
import { say } from "../../rules/core/text";
import { ATTRIBUTES, SKILL_IDS } from "../../rules/horizon/state";
import { entryAt } from "../browser/library";
import { textsAt } from "../browser/listing";
import { ARCHETYPES } from "./archetypes";
import type { Draft } from "./draft";
import { archetypeIcon, type HorizonBuild } from "./horizon";
import type { JunkBuild } from "./junk";
import { type Offer, stacks } from "./offers";

type Subject = Actor.Implementation;

async function itemAt(uuid: string, name: string): Promise<Item.Implementation> {
  const entry = await entryAt(uuid);
  if (!(entry instanceof Item)) throw new InputError(say("Browser.gone", { item: name }));
  return entry;
}

async function swapsFor(offer: Offer, into: Refit): Promise<void> {
  const { listing, count, had, uuid } = offer;
  const fresh = (): Promise<Item.Implementation> => itemAt(uuid, listing.name);
  if (!stacks(listing)) {
    const kept = offer.owned.filter(({ amount }) => amount).slice(0, count);
    into.remove.push(...offer.owned.filter((each) => !kept.includes(each)).map(({ id }) => id));
    for (let n = kept.length; n < count; n++) into.add.push({ item: await fresh() });
  } else if (count !== had) {
    const [first, ...rest] = offer.owned.map(({ id }) => id);
    into.remove.push(...rest, ...(first && !count ? [first] : []));
    if (count && first) into.quantities[first] = count;
    else if (count) into.add.push({ item: await fresh(), quantity: count });
  }
}

/** Loads everything that the build needs, so that a missing entry stops it before anything is written. */
export async function gather(build: JunkBuild | HorizonBuild, draft: Draft) {
  const isJunk = "role" in build;
  const swaps: Refit = { add: [], remove: [], quantities: {}, reload: isJunk, restow: isJunk && !build.isRefit };
  const order = Object.keys(draft.counts);
  const offers = build.offers.filter(({ count, owned }) => count || owned.length);
  for (const offer of offers.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key))) await swapsFor(offer, swaps);
  if (!isJunk || !build.role || build.isRefit) return { swaps, role: null };
  await Promise.all(textsAt(build.role, "grants").map(resolveItem));
  return { swaps, role: await itemAt(build.role.uuid, build.role.name) };
}

export async function createSubject(type: string, name: string, { owner }: Draft): Promise<Subject | undefined> {
  const ownership = owner ? { ownership: { [owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } } : {};
  return await Actor.create({ name, type, ...ownership } as Actor.CreateData);
}

async function rename(actor: Subject, name: string): Promise<void> {
  if (!name || name === actor.name) return;
  const follows = !actor.isToken && actor.prototypeToken.name === actor.name;
  await actor.update({ name, ...(follows ? { prototypeToken: { name } } : {}) });
}

async function setRatings(actor: Subject, { ratings, img }: HorizonBuild, { archetype }: Draft): Promise<void> {
  const pool = (ids: readonly string[]) => Object.fromEntries(ids.map((id) => [id, ratings[id]]));
  const portrait = archetype ? portraitFor(actor, img, Object.keys(ARCHETYPES).map(archetypeIcon)) : {};
  await actor.update({ ...portrait, system: { attributes: pool(ATTRIBUTES), skills: pool(SKILL_IDS) } });
}

/** A draft holds totals, not differences, so finishing again after a failure doubles nothing. */
export async function finish(
  actor: Subject,
  build: JunkBuild | HorizonBuild,
  draft: Draft,
  { swaps, role }: Awaited<ReturnType<typeof gather>>,
): Promise<void> {
  await rename(actor, draft.name.trim());
  if (!("role" in build)) await setRatings(actor, build, draft);
  else if (role) await setClass(actor, role, build.choice);
  else if (build.choice) await give(actor, build.choice);
  await refit(actor, swaps);
}
