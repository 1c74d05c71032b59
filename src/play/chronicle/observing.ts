// Reads a battle's moment from the table. Every client reads the same, since it has only what every player may see.
import type { Card } from "../../engine/cards/card";
import { isHiddenFromAll, mayBeSecret } from "../../foundry/secrets";
import { applyChange, refsOf } from "../../rules/core/changes";
import { asStored } from "../../rules/core/copy";
import { liveEffects } from "../../rules/core/effects";
import { type Area, centreOf } from "../../rules/core/geometry";
import type { Battlemap } from "../../rules/core/map";
import { isCoverProp } from "../../rules/core/scenery";
import type { Ref } from "../../rules/core/state";
import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import { cardsWhere, storedCardOf } from "../cards/messages";
import { actorAt, actorsOn } from "../snapshot/actors";
import { takeSnapshot } from "../snapshot/snapshot";
import { canFight, figureOf } from "./figures";
import { namedAmong } from "./named-effects";
import { type Figure, type Moment, whenOf } from "./record";
import { sightOf, terrainAround } from "./terrain";

const MOST_FIGURES = 120;

/** Where a battle is fought, and by whom. */
export interface Field {
  id: string;
  scene: string;
  fighters: Ref[];
}

/** The battle's messages, oldest first. */
const messagesOf = (id: string): ChatMessage[] => cardsWhere((card) => whenOf(card).battle === id);

/** The combatants that its tracker shows, the players' creatures that are there, and whoever its public cards have touched. */
function partiesTo({ id, scene, fighters }: Field): Actor.Implementation[] {
  // A player's token on a scene that the GM is only preparing is not there yet.
  const place = game.scenes.get(scene);
  const played = actorsOn(place?.active ? place : null).filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const touched = messagesOf(id)
    .flatMap((message) => (message.whisper.length ? [] : (storedCardOf(message) ?? [])))
    .flatMap(({ actor, reversals }) => [actor, ...refsOf(reversals.filter(({ kind }) => kind !== "mark"))]);
  const actors = [...new Set([...fighters, ...played.map(({ uuid }) => uuid), ...touched])].map(actorAt);
  return actors.filter((actor): actor is Actor.Implementation => !!actor && canFight(actor));
}

/** Everyone at the end of that round: as they are now, less what the cards of later rounds have done. */
export async function observe(field: Field, round: number): Promise<Moment> {
  const parties = partiesTo(field);
  const later = messagesOf(field.id)
    .flatMap((message): Readonly<Card> | [] => storedCardOf(message) ?? [])
    .filter((card) => whenOf(card).round > round);
  const reversals = asStored(later.flatMap((card) => card.reversals)).toReversed();
  // As on a card: a player's creature that takes part sees whoever is not hidden, on any scene.
  const isSecret = parties.some(({ hasPlayerOwner }) => hasPlayerOwner) ? isHiddenFromAll : mayBeSecret;
  const figures: Figure[] = [];
  const onlookers: Area[] = [];
  let ground: { map: Battlemap; scene: Scene; cover: Area[] } | undefined;
  for (const ruleset of rulesetIds().filter((id) => parties.some((actor) => rulesetOf(actor) === id))) {
    const refs = new Set<Ref>(parties.filter((actor) => rulesetOf(actor) === ruleset).map(({ uuid }) => uuid));
    const { world, actors, tokens, scene } = await takeSnapshot({ ruleset, scene: field.scene, include: [...refs] });
    const isShown = (ref: Ref): boolean => !!tokens.get(ref) && !tokens.get(ref)?.hidden;
    for (const reversal of reversals) applyChange(world, reversal);
    // The loop also reaches the vehicles that it adds.
    for (const ref of refs) {
      const [entity, actor] = [world.entities.get(ref), actors.get(ref)];
      if (!entity || !actor || isSecret(ref, field.scene)) continue;
      const figure = await figureOf({ ...entity, area: isShown(ref) ? entity.area : null }, actor);
      if (figure.aboard && isSecret(figure.aboard, field.scene)) figure.aboard = "";
      if (figure.aboard) refs.add(figure.aboard);
      if (figure.area && actor.hasPlayerOwner) onlookers.push(figure.area);
      figures.push({ ...figure, effects: namedAmong(liveEffects(entity), ref) });
    }
    const cover = [...world.entities.values()].filter(isCoverProp).flatMap(({ ref, area, state }) => {
      const { max = 0 } = (Reflect.get(actors.get(ref)?.system ?? {}, "health") ?? {}) as { max?: number };
      return area && isShown(ref) && state.wear < max ? area : [];
    });
    if (world.map && scene) ground = { map: world.map, scene, cover };
  }
  const isSeen = sightOf(onlookers, ground?.map.walls ?? []);
  // Foundry shows a player no token behind a wall, so neither does the map.
  const isInFog = ({ area }: Figure): boolean =>
    !!area && !!ground?.scene.tokenVision && onlookers.length > 0 && !isSeen(centreOf(area), [area.level]);
  const told = figures.slice(0, MOST_FIGURES).map((figure) => (isInFog(figure) ? { ...figure, area: null } : figure));
  const placed = told.flatMap(({ area }) => area ?? []);
  const areas = { figures: placed, onlookers: onlookers.length ? onlookers : placed, cover: ground?.cover ?? [] };
  const terrain = ground && placed.length ? terrainAround(ground.map, ground.scene, areas) : null;
  return { round, figures: told, terrain };
}
