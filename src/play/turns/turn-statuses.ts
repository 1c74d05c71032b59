import { whyWait } from "../../engine/cards/waiting";
import { actingOn } from "../../engine/turns/groups";
import { holdsUp, type TurnStatus, turnStatusOf } from "../../engine/turns/side-turns";
import { openCardsIn } from "../cards/waiting";
import { actorAt } from "../snapshot/actors";
import { loadSnapshot } from "../snapshot/snapshot";
import { trackerOf } from "./tracker";

/** Where each combatant stands with its turn, by id. One whose actor is gone is left out. */
export async function turnStatusesIn(combat: Combat): Promise<Map<string, TurnStatus>> {
  const statuses = new Map<string, TurnStatus>();
  const present = () => trackerOf(combat).turns.filter(({ ref }) => ref);
  for (const ruleset of new Set(present().map((each) => each.ruleset))) {
    const view = await loadSnapshot({ combat, ruleset, focus: combat.combatant?.actor?.uuid ?? "" });
    const open = view.world.turn?.done?.length ? openCardsIn(view.world.turn) : [];
    for (const fighter of present().filter((each) => each.ruleset === ruleset)) {
      const { id, ref } = fighter;
      // Foundry may leave a combatant behind when its token is deleted. It then stands for the base actor.
      const { tokenId, token } = combat.combatants.get(id) ?? {};
      const status = tokenId && !token ? "unable" : turnStatusOf(view, fighter);
      // A GM may end an NPC's turn over an open card.
      const isOwing = status === "done" && actorAt(ref)?.hasPlayerOwner && whyWait(view, open, ref);
      statuses.set(id, isOwing ? "owing" : status);
    }
  }
  return statuses;
}

/** The combatants whose turn it is, who can act and are not done. It holds for both turn orders. */
export async function awaitedIn(combat: Combat): Promise<Combatant.Implementation[]> {
  if (!combat.started) return [];
  const statuses = await turnStatusesIn(combat);
  return actingOn(trackerOf(combat)).flatMap(
    ({ id }) => (holdsUp(statuses.get(id)) && combat.combatants.get(id)) || [],
  );
}
