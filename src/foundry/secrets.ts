// Which actors are hidden from which users.
import { descriptorOf } from "../rulesets/registry";

const isInSight = (scene: Scene): boolean => scene.active || scene === game.scenes.current;

const isShown = (token: TokenDocument): boolean => !token.hidden && !!token.parent && isInSight(token.parent);

const tokensOf = (actor: Actor, scene: Scene | undefined): TokenDocument[] =>
  scene?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id) ?? [];

/** An actor with no token is known if the tracker shows it. */
const isInTracker = (actor: Actor): boolean =>
  game.combats.some(({ turns }) => turns.some((each) => each.actorId === actor.id && !each.hidden && !each.token));

/**
 * Whether the actor with that UUID is hidden from every player, whichever scene they view. That is so if its tokens on
 * the scene are all hidden, or if it has none there and nothing else reveals it.
 */
export function isHiddenFromAll(ref: string, sceneId = ""): boolean {
  const [kind, id = "", , tokenId = ""] = ref.split(".");
  const token = kind === "Scene" ? game.scenes.get(id)?.tokens.get(tokenId) : undefined;
  if (kind === "Scene") return !!token?.hidden && !token.actor?.hasPlayerOwner;
  const actor = game.actors.get(id);
  if (!actor || actor.hasPlayerOwner) return false;
  const here = tokensOf(actor, game.scenes.get(sceneId));
  if (here.length) return here.every(({ hidden }) => hidden);
  const isKnown =
    isInTracker(actor) || game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
  return !isKnown && !game.scenes.some((scene) => tokensOf(actor, scene).some(({ hidden }) => !hidden));
}

/** Whether the actor with that UUID may be hidden from at least one player. */
export function mayBeSecret(ref: string, sceneId = ""): boolean {
  const [kind, id = ""] = ref.split(".");
  const actor = kind === "Actor" ? game.actors.get(id) : undefined;
  const shown = actor
    ? isInTracker(actor) || tokensOf(actor, game.scenes.active ?? undefined).some(({ hidden }) => !hidden)
    : game.scenes.get(id)?.active;
  return !shown || isHiddenFromAll(ref, sceneId);
}

/** Whether the actor is a vehicle with one of this user's characters inside. */
export function carriesOwnCharacter(vehicle: Actor.Implementation): boolean {
  const descriptor = descriptorOf(vehicle);
  if (!descriptor.actorSubtypes[vehicle.type]?.isVehicle) return false;
  const riders = [...game.actors, ...(game.scenes.current?.tokens.map(({ actor }) => actor) ?? [])];
  return riders.some((rider) => rider?.isOwner && descriptor.vehicleOf(rider) === vehicle.uuid);
}

/**
 * Whether Foundry hides the actor with that UUID from this user. On the scene with the id `sceneId`, a hidden token is
 * a secret even if its actor is known. A deleted actor stays one, since nothing shows that it was ever revealed.
 */
export function isSecret(ref: string, sceneId = ""): boolean {
  if (game.user.isGM || !ref) return false;
  const [kind, id = "", , tokenId = ""] = ref.split(".");
  if (kind === "Scene") {
    const token = game.scenes.get(id)?.tokens.get(tokenId);
    return !token || !(isShown(token) || token.actor?.hasPlayerOwner);
  }
  if (kind !== "Actor") return false;
  const actor = game.actors.get(id);
  if (!actor || actor.hasPlayerOwner) return !actor;
  const here = tokensOf(actor, game.scenes.get(sceneId));
  if (here.length) return !here.some(isShown);
  if (actor.visible || isInTracker(actor)) return false;
  if (carriesOwnCharacter(actor)) return tokensOf(actor, game.scenes.current).some(({ hidden }) => hidden);
  return !game.scenes.some((scene) => tokensOf(actor, scene).some(isShown));
}
