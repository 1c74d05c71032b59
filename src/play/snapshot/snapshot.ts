import type { WorldRequest } from "../../engine/environment";
import { t } from "../../foundry/i18n";
import { isSecret } from "../../foundry/secrets";
import { edgeStep } from "../../foundry/settings";
import { numberNamesakes } from "../../rules/core/namesakes";
import type { Ruleset } from "../../rules/core/ruleset";
import type { Entity, Ref, World } from "../../rules/core/state";
import { veil } from "../../rules/conditions/veil";
import { descriptorById, loadRuleset, rulesetOf } from "../../rulesets/registry";
import { actorAt } from "./actors";
import { coverKinds } from "./catalogue";
import { areaOf, mapOf } from "./map";
import { combatOn, sceneOf, turnOf } from "./place";

/** A snapshot for the rules, with the documents that it was taken from. */
export interface Snapshot {
  world: World;
  ruleset: string;
  combat: Combat | undefined;
  scene: Scene | undefined;
  actors: Map<Ref, Actor.Implementation>;
  tokens: Map<Ref, TokenDocument>;
}

export interface RulesSnapshot extends Snapshot {
  rules: Ruleset;
}

export interface SnapshotRequest extends WorldRequest {
  combat?: Combat;

  /** Also every actor of the world that has no token here. */
  everyone?: boolean;
  /** Also the tokens of every other scene. */
  everywhere?: boolean;
}

function sceneFor({ scene, combat, include = [] }: SnapshotRequest, focus: Actor.Implementation | null) {
  if (scene !== undefined) return game.scenes.get(scene);
  const near = include.map((ref) => actorAt(ref)?.token?.parent).find(Boolean);
  return combat?.combatant?.token?.parent ?? combat?.scene ?? sceneOf(focus, near);
}

/** Reads the documents into a World. It loads no ruleset, so use it where nothing is planned or rolled. */
export async function takeSnapshot(request: SnapshotRequest): Promise<Snapshot> {
  const focus = actorAt(request.focus ?? "");
  const { ruleset = rulesetOf(focus) } = request;
  const kinds = await coverKinds(ruleset);
  const reader = descriptorById(ruleset).snapshot;
  const scene = sceneFor(request, focus);
  const extras = await reader.extras(scene);
  const combat = request.combat ?? combatOn(scene, focus);
  const sceneTokens = [...(scene?.tokens ?? [])];
  const isOnScene = !focus || sceneTokens.some(({ actor }) => actor === focus);
  const map = isOnScene ? mapOf(scene) : null;
  const world: World = {
    ...extras,
    entities: new Map(),
    map,
    turn: turnOf(combat),
    settings: { edgeStep: edgeStep(), ...extras.settings },
    coverKinds: kinds,
    now: game.time.worldTime,
  };
  const snapshot: Snapshot = {
    world,
    ruleset,
    combat,
    scene,
    actors: new Map(),
    tokens: new Map(),
  };

  // Most actors come up twice, as a token and as a combatant, and Foundry rebuilds a UUID each time that it is read.
  const met = new Map<Actor.Implementation, Entity>();
  const add = (actor: Actor.Implementation | null | undefined, hidden = false): Entity | undefined => {
    if (!actor) return undefined;
    if (met.has(actor)) return met.get(actor);
    const belongs = actor.type === "cover" || rulesetOf(actor) === ruleset;
    const entity = belongs && (world.entities.get(actor.uuid) ?? actor.toEntity());
    if (!entity) return undefined;
    if (!snapshot.actors.has(entity.ref)) entity.hidden = hidden;
    met.set(actor, entity);
    world.entities.set(entity.ref, entity);
    snapshot.actors.set(entity.ref, actor);
    return entity;
  };

  // A linked actor may have several tokens here. The one that was used stands for it; or else the one that the user
  // is handling, the one whose turn it is, or one that players can see.
  const fixed = scene?.tokens.get(request.token ?? "");
  const handled = [...game.user.targets, ...(canvas.tokens?.controlled ?? [])].map(({ document }) => document);
  const rankOf = (token: TokenDocument): number =>
    [!token.hidden, token === combat?.combatant?.token, handled.includes(token), token === fixed].lastIndexOf(true);
  for (const token of sceneTokens) {
    const entity = add(token.actor);
    const rival = entity && snapshot.tokens.get(entity.ref);
    if (!entity || (rival && rankOf(rival) >= rankOf(token))) continue;
    snapshot.tokens.set(entity.ref, token);
    if (reader.sideOf && entity.side) entity.side = reader.sideOf(token, entity);
    const area = (token === fixed && request.draggedFrom) || areaOf(token, scene?.grid.size ?? 1);
    entity.name = token.name || entity.name;
    entity.hidden = token.hidden && (game.user.isGM || !token.actor?.isOwner);
    entity.size = Math.max(area.w, area.h);
    entity.area = map ? area : null;
  }
  for (const { actor, hidden, initiative } of combat?.turns ?? []) {
    const entity = add(actor, hidden);
    if (entity) entity.initiative ??= initiative;
  }
  for (const ref of [request.focus ?? "", ...(request.include ?? [])]) add(actorAt(ref));
  if (request.everyone || !isOnScene || !scene) {
    const placed = new Set(sceneTokens.map(({ actorId }) => actorId));
    for (const actor of game.actors)
      if (actor.type !== "cover" && !placed.has(actor.id)) add(actor, isSecret(actor.uuid));
  }
  for (const { tokens } of request.everywhere ? game.scenes : []) {
    for (const { actor, name, hidden } of tokens) {
      const entity = actor && !met.has(actor) && add(actor, hidden);
      if (entity && name) entity.name = name;
    }
  }
  const referrers = reader.referrers?.(game.actors);
  // The base actor of this scene's unlinked tokens is not on the scene itself, so it is added as hidden.
  const isTemplate = (id: unknown): boolean => sceneTokens.some(({ actorId }) => actorId === id);
  for (const entity of world.entities.values()) {
    const named = entity.effects.flatMap(({ source, subject }) => [source, subject]);
    for (const ref of [...reader.relatedActors(entity), ...named, ...(referrers?.get(entity.ref) ?? [])]) {
      const actor = ref && !world.entities.has(ref) ? actorAt(ref) : undefined;
      if (actor) add(actor, !actor.isToken && isTemplate(actor.id));
    }
  }
  numberNamesakes(world, request.named);
  return snapshot;
}

export async function loadSnapshot(request: SnapshotRequest): Promise<RulesSnapshot> {
  const { ruleset = rulesetOf(actorAt(request.focus ?? "")) } = request;
  // Load the rules first, so that the snapshot doesn't go stale meanwhile.
  const rules = await loadRuleset(ruleset);
  return { ...(await takeSnapshot({ ...request, ruleset })), rules };
}

/** The creatures of a snapshot that this user may not know of. */
export const secretsIn = ({ world, scene }: Snapshot): Entity[] =>
  [...world.entities].flatMap(([ref, entity]) => (isSecret(ref, scene?.id ?? "") ? entity : []));

/** Prepares a snapshot for showing to this user: hidden actors lose their names, and the rules ignore them. */
export function hideSecrets(snapshot: Snapshot, focus = ""): void {
  for (const entity of secretsIn(snapshot).filter(({ ref }) => ref !== focus))
    Object.assign(entity, { name: t("Secret.someone"), img: "", hidden: true });
  if (focus && !game.user.isGM) veil(snapshot.world, focus);
}
