import { InputError, t, translate } from "../../foundry/i18n";
import { say } from "../../rules/core/text";
import { receive } from "../sheets/receiving";
import { entryAt } from "./library";
import type { Listing } from "./listing";
import { build } from "./open";
import { canReceive } from "./suitability";

type Holder = Actor.Implementation | undefined;

/** What the Add button does with an entry: gives it to the chosen actor, brings it into the world, or nothing. */
function wayToAdd(actor: Holder, listing: Listing): "give" | "import" | null {
  if (actor && listing.documentName === "Item") return canReceive(actor.type, listing) ? "give" : null;
  const mayCreate = game.user.can(listing.documentName === "Actor" ? "ACTOR_CREATE" : "ITEM_CREATE");
  return listing.pack && mayCreate ? "import" : null;
}

export function addLabel(actor: Holder, listing: Listing): string {
  const way = wayToAdd(actor, listing);
  return way ? t(`Browser.Add.${way}`, { name: actor?.name ?? "" }) : "";
}

/** Says what came of it, for the status line. */
export async function add(actor: Holder, listing: Listing): Promise<string> {
  const way = wayToAdd(actor, listing);
  const item = listing.name;
  if (!way)
    throw new InputError(actor ? say("Input.cannotHave", { name: actor.name, item }) : say("Browser.chooseFirst"));
  const entry = await entryAt(listing.uuid);
  if (!entry) throw new InputError(say("Browser.gone", { item }));
  if (entry instanceof Actor || !actor) {
    const made = await (entry instanceof Actor
      ? Actor.create(game.actors.fromCompendium(entry))
      : Item.create(game.items.fromCompendium(entry)));
    return made ? t("Browser.Added.import", { item }) : "";
  }
  if (!entry.isClass || !actor.classItem) return translate((await receive(actor, entry)).news);
  // One stray click must not swap a character's stats and abilities.
  await build(actor, { role: listing.uuid });
  return "";
}
