// The one place that says who may know of whom. See docs/trust.md.

const isInSight = (scene: Scene): boolean => scene.active || scene === game.scenes.current;

const isShown = (token: TokenDocument): boolean => !token.hidden && !!token.parent && isInSight(token.parent);

const tokensOf = (actor: Actor, scene: Scene | undefined): TokenDocument[] =>
  scene?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id) ?? [];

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
  return !actor.visible && !game.scenes.some((scene) => tokensOf(actor, scene).some(isShown));
}
