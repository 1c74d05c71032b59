import { noProgress, type Progress, turnIn } from "../../engine/turns/tracker";
import { refOf } from "../../data/shared/entity-cache";
import { doneInOf, sharingOf } from "../../data/shared/sides";
import { flagsOf, isRecord } from "../../foundry/system";
import type { Ref, Turn } from "../../rules/core/state";

// An action happens on the scene of the token that was used, in that scene's combat, in that combatant's turn.

const isOn = (scene: Scene | null | undefined, actor: Actor | null): boolean =>
  !!scene?.tokens.some((token) => token.actor === actor);

const runningCombats = (): Combat[] =>
  [game.combat, ...game.combats].filter((combat): combat is Combat.Stored => !!combat?.started);

/** A combat that is linked to no scene is wherever its combatants stand. */
export function scenesOf({ scene, turns }: Combat): Scene[] {
  return scene ? [scene] : [...new Set(turns.flatMap(({ token }) => token?.parent ?? []))];
}

/** The scene on which an actor that was named without a token acts. `near` is the target's scene, if that is known. */
export function sceneOf(actor: Actor.Implementation | null, near?: Scene | null): Scene | undefined {
  if (actor?.token?.parent) return actor.token.parent;
  const fights = runningCombats().flatMap(({ turns }) => turns.filter((each) => !!actor && each.actor === actor));
  const { current, active } = game.scenes;
  const likely = [near, current, ...fights.map(({ token }) => token?.parent), active];
  return likely.find((scene) => isOn(scene, actor)) ?? current ?? active ?? undefined;
}

export function combatOn(scene: Scene | undefined, actor: Actor.Implementation | null): Combat | undefined {
  const running = runningCombats();
  const isPlaced = isOn(scene, actor);
  const isHere = ({ actor: fighter, token }: Combatant): boolean =>
    !!actor && fighter === actor && (!isPlaced || !token || token.parent === scene);
  return (
    running.find(({ turns }) => turns.some(isHere)) ??
    running.find((combat) => scenesOf(combat).some((each) => each === scene)) ??
    running.find((combat) => combat === game.combat && (!isPlaced || !scenesOf(combat).length))
  );
}

/** The scene's running combat, or else one that is being set up. One that was left on another scene doesn't count. */
export function combatFor(scene: Scene): Combat | null {
  const isHere = (combat: Combat): boolean =>
    scenesOf(combat).includes(scene) || (combat === game.combat && !scenesOf(combat).length);
  const here = [game.combat ?? [], ...game.combats].flat().filter(isHere);
  return here.find(({ started }) => started) ?? here[0] ?? null;
}

/** The actors in any running combat, except those that have since moved on to the active scene. */
export function everyFighter(): Set<Ref> {
  const { active } = game.scenes;
  const isStillThere = ({ actor, token }: Combatant): boolean =>
    !token || token.parent === active || !isOn(active, actor);
  const fighters = runningCombats().flatMap(({ turns }) => turns.filter(isStillThere));
  return new Set(fighters.flatMap(({ actor }) => actor?.uuid ?? []));
}

export const progressOf = (combat: Combat): Progress => {
  const { progress } = flagsOf(combat);
  return { ...noProgress(), ...(isRecord(progress) ? progress : {}) };
};

/** The actor of each combatant, in the order of turns. Foundry looks one up anew on every read. */
export const fightersIn = (combat: Combat | undefined): (Actor.Implementation | null)[] =>
  combat?.turns.map(({ actor }) => actor) ?? [];

export function turnOf(combat: Combat | undefined, fighters = fightersIn(combat)): Turn | null {
  if (!combat?.id || !combat.started) return null;
  const turns = combat.turns.map((combatant, place) => {
    const actor = fighters[place];
    return { id: combatant.id ?? "", ref: actor ? refOf(actor) : "", ...sharingOf(combatant), doneIn: doneInOf(actor) };
  });
  return turnIn({ id: combat.id, round: combat.round, turn: combat.turn, turns, progress: progressOf(combat) });
}
