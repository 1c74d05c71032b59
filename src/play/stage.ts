import { sideByDisposition } from "../data/horizon/person";
import { loadRuleset, type RulesetId, rulesetOf } from "../data/rulesets";
import { ruleSettings } from "../foundry/settings";
import { flagsOf } from "../foundry/system";
import type { Area } from "../rules/core/geometry";
import type { Ruleset } from "../rules/core/ruleset";
import type { Entity, Ref, Turn, World } from "../rules/core/state";
import { acquaintances, tiesOf } from "./acquaintances";
import { coverKinds, knownBlueprints } from "./catalogue";
import { darknessPoints } from "./ledger";
import { lifestylePrices } from "./lifestyle";
import { areaOf, mapOf } from "./map";

/** A snapshot for the rules, with the documents that it was taken from. */
export interface Snapshot {
  world: World;
  ruleset: RulesetId;
  combat: Combat | undefined;
  scene: Scene | undefined;
  actors: Map<Ref, Actor.Implementation>;
  tokens: Map<Ref, TokenDocument>;
}

export interface Stage extends Snapshot {
  rules: Ruleset;
}

/** A token that has just been dragged. The snapshot shows it where it was, so that the rules can move it. */
export interface Drag {
  token: TokenDocument;
  from: Area;
}

export interface StageRequest {
  /** Whose surroundings to take: the actor's, or for a ruling the target's. */
  focus?: Ref;
  /** By default, the focus's. Creatures of the other ruleset are left out. */
  ruleset?: RulesetId;
  /** Others that must be there, wherever they are. */
  include?: readonly Ref[];
  /** The id of the scene, when a card has fixed it. */
  scene?: string;
  /** The id of the token that stands for its actor, when a card has fixed it. */
  token?: string;
  combat?: Combat;
  dragged?: Drag | undefined;
  /** Also every actor of the world that has no token here. */
  everyone?: boolean;
  /** Also the tokens of every other scene. */
  everywhere?: boolean;
  /** What is committed here is the end of the battle. */
  endsBattle?: boolean;
}

/** Null for a deleted actor, and for one in a compendium. */
export function actorAt(ref: Ref): Actor.Implementation | null {
  if (!/^(Actor|Scene)\./.test(ref)) return null;
  const [kind, scene = "", , token = ""] = ref.split(".");
  // Foundry throws on the UUID of a token's own actor once the token is linked.
  if (kind === "Scene" && game.scenes.get(scene)?.tokens.get(token)?.actorLink) return null;
  const document = foundry.utils.fromUuidSync(ref as never, { strict: false }) as unknown;
  return document instanceof Actor ? (document as unknown as Actor.Implementation) : null;
}

export function combatOf(ref: Ref | undefined): Combat | undefined {
  const running = [game.combat, ...game.combats].filter((combat): combat is Combat.Stored => !!combat?.started);
  return (
    running.find(({ turns }) => turns.some(({ actor }) => actor?.uuid === ref)) ??
    running.find((combat) => combat === game.combat)
  );
}

export function turnOf(combat: Combat | undefined): Turn | null {
  if (!combat?.id || !combat.started) return null;
  const order = combat.turns.flatMap(({ actor }) => actor?.uuid ?? []);
  return { combat: combat.id, round: combat.round, current: combat.combatant?.actor?.uuid ?? "", order };
}

function sceneOf(actor: Actor.Implementation | null, combat: Combat | undefined): Scene | undefined {
  if (actor?.token?.parent) return actor.token.parent;
  const fighting = combat?.turns.find((combatant) => combatant.actor === actor)?.token?.parent;
  const likely = [fighting, game.scenes.current, game.scenes.active].filter((scene) => !!scene);
  return likely.find(({ tokens }) => tokens.some((token) => token.actor === actor)) ?? likely[0];
}

/** For what only looks at the world: it loads no ruleset. */
export async function takeSnapshot(request: StageRequest): Promise<Snapshot> {
  const focus = actorAt(request.focus ?? "");
  const { ruleset = rulesetOf(focus) } = request;
  const kinds = await coverKinds(ruleset);
  const blueprints = ruleset === "horizon" ? await knownBlueprints() : [];
  const combat = request.combat ?? combatOf(request.focus);
  const scene = request.scene === undefined ? sceneOf(focus, combat) : game.scenes.get(request.scene);
  const sceneTokens = [...(scene?.tokens ?? [])];
  const isOnScene = !focus || sceneTokens.some(({ actor }) => actor === focus);
  const map = isOnScene ? mapOf(scene) : null;
  const switches = scene ? flagsOf(scene) : {};
  const world: World = {
    ...{ entities: new Map(), map, turn: turnOf(combat), settings: ruleSettings(), coverKinds: kinds, blueprints },
    lifestyle: ruleset === "horizon" ? lifestylePrices() : {},
    now: game.time.worldTime,
    darkness: ruleset === "horizon" ? darknessPoints() : 0,
    surroundings: { dark: !!switches.dark, zeroG: !!switches.zeroG, rough: !!switches.rough },
  };
  const stage: Snapshot = {
    world,
    ruleset,
    combat,
    scene,
    actors: new Map(),
    tokens: new Map(),
  };

  // Most are met twice, as a token and as a combatant, and a UUID is put together anew each time that it is read.
  const met = new Map<Actor.Implementation, Entity>();
  const add = (actor: Actor.Implementation | null | undefined, hidden = false): Entity | undefined => {
    if (!actor) return undefined;
    if (met.has(actor)) return met.get(actor);
    const belongs = actor.type === "cover" || rulesetOf(actor) === ruleset;
    const piece = belongs && (world.entities.get(actor.uuid) ?? actor.toPiece());
    if (!piece) return undefined;
    if (!stage.actors.has(piece.ref)) piece.hidden = hidden;
    met.set(actor, piece);
    world.entities.set(piece.ref, piece);
    stage.actors.set(piece.ref, actor);
    return piece;
  };

  // A linked actor may have several tokens here; the one that the user is handling stands for him.
  const { dragged } = request;
  const fixed = dragged?.token ?? scene?.tokens.get(request.token ?? "");
  const chosen = [
    fixed,
    ...[...game.user.targets, ...(canvas.tokens?.controlled ?? [])].map(({ document }) => document),
  ];
  for (const token of sceneTokens) {
    const piece = add(token.actor);
    const rival = piece && stage.tokens.get(piece.ref);
    if (!piece || (rival && (rival === fixed || !chosen.includes(token)))) continue;
    stage.tokens.set(piece.ref, token);
    if (ruleset === "horizon" && piece.side) piece.side = sideByDisposition(token.disposition, piece.ref);
    const area = token === dragged?.token ? dragged.from : areaOf(token, scene?.grid.size ?? 1);
    piece.name = token.name || piece.name;
    piece.hidden = token.hidden;
    piece.size = Math.max(area.w, area.h);
    piece.area = map ? area : null;
  }
  for (const { actor, hidden, initiative } of combat?.turns ?? []) {
    const piece = add(actor, hidden);
    if (piece) piece.initiative = initiative;
  }
  for (const ref of [request.focus ?? "", ...(request.include ?? [])]) add(actorAt(ref));
  if (request.everyone || !isOnScene || !scene) {
    const placed = new Set(sceneTokens.map(({ actorId }) => actorId));
    for (const actor of game.actors)
      if (actor.type !== "cover" && !placed.has(actor.id)) add(actor, !actor.visible && !actor.hasPlayerOwner);
  }
  if (request.everywhere) for (const { tokens } of game.scenes) for (const { actor } of tokens) add(actor);
  const ties = ruleset === "horizon" ? tiesOf(game.actors) : undefined;
  // The actor that this scene's tokens are copies of is not there himself, and must not be offered beside them.
  const isTemplate = (id: unknown): boolean => sceneTokens.some(({ actorId }) => actorId === id);
  for (const piece of world.entities.values()) {
    for (const ref of [...acquaintances(piece), ...(ties?.get(piece.ref) ?? [])]) {
      const actor = ref && !world.entities.has(ref) ? actorAt(ref) : undefined;
      if (actor) add(actor, !actor.isToken && isTemplate(actor.id));
    }
  }
  return stage;
}

export async function takeStage(request: StageRequest): Promise<Stage> {
  const { ruleset = rulesetOf(actorAt(request.focus ?? "")) } = request;
  // The rules first, so that the snapshot does not grow old while they load.
  const rules = await loadRuleset(ruleset);
  return { ...(await takeSnapshot({ ...request, ruleset })), rules };
}
