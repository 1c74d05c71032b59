// Checks what a GM or a macro has asked to place, and fills in the rest from the view.
import { InputError } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { badOption, type Given, rejectUnknownOptions } from "../../play/actions/options";
import { ontoPicture } from "../../play/placing/floor";
import { MOST_PLACED, place, type Placed } from "../../play/placing/placing";
import { findEntry } from "../../play/snapshot/catalogue";
import { isNewerWorld } from "../../data/upgrade/format";
import type { Point } from "../../rules/core/geometry";
import { say } from "../../rules/core/text";
import { middleOfView } from "../canvas/middle";

export interface PlaceOptions {
  count?: number | string;
  /** In the scene's pixels. By default, the middle of the view. */
  at?: Point;
  hidden?: boolean;
  /** Whether they join the scene's combat, which is made if there is none. */
  combat?: boolean;
  /** Whether they take one turn together in that combat. They do unless this is false. */
  group?: boolean;
}

const OPTIONS = ["count", "at", "hidden", "combat", "group"];

export function readCount(given: unknown): number {
  const text = String(given).trim();
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= MOST_PLACED) return count;
  const shown = text.slice(0, 20);
  throw new InputError(say("Input.notWhole", { field: say("Placing.count"), text: shown, min: 1, max: MOST_PLACED }));
}

export function sceneInView(): Scene {
  const scene = game.scenes.current;
  if (!scene) throw new InputError(say("Placing.noScene"));
  return scene;
}

/** An actor, its UUID, or a compendium's identifier. A token's own actor stands for the one that it was made from. */
async function readActor(given: unknown): Promise<Actor.Implementation> {
  const id = typeof given === "string" ? given.trim() : "";
  const found = id ? await (id.includes(".") ? foundry.utils.fromUuid(id) : findEntry(id.toLowerCase())) : given;
  const actor = found instanceof Actor && found.isToken ? game.actors.get(found.id ?? "") : found;
  if (actor instanceof Actor) return actor as unknown as Actor.Implementation;
  throw new InputError(id ? say("Refusal.unknown", { id }) : say("Placing.noActor"));
}

function readPoint(given: unknown, scene: Scene): Point {
  const { width, height } = scene.dimensions;
  if (given === undefined) return ontoPicture(scene, middleOfView() ?? { x: width / 2, y: height / 2 });
  const { x, y } = isRecord(given) ? given : { x: null, y: null };
  if (typeof x !== "number" || typeof y !== "number") throw badOption("at");
  if (x >= 0 && x < width && y >= 0 && y < height) return { x, y };
  throw new InputError(say("Placing.offScene"));
}

function readSwitch(options: Given, name: string, usual = false): boolean {
  const value = options[name] ?? usual;
  if (typeof value !== "boolean") throw badOption(name);
  return value;
}

/** Rejects with an InputError, and changes nothing, unless all of them can be placed. */
export async function placeAsAsked(given: unknown, options: unknown = {}): Promise<Placed> {
  if (!game.user.isGM) throw new InputError(say("Refusal.gmOnly"));
  if (isNewerWorld()) throw new InputError(say("Upgrade.newerWorld"));
  if (!isRecord(options)) throw badOption("options");
  rejectUnknownOptions(options, OPTIONS);
  const scene = sceneInView();
  return place({
    scene,
    count: readCount(options.count ?? 1),
    at: readPoint(options.at, scene),
    hidden: readSwitch(options, "hidden"),
    combat: readSwitch(options, "combat"),
    group: readSwitch(options, "group", true),
    actor: await readActor(given),
  });
}

/** Puts unlinked, numbered tokens of the actor on free cells of the scene in view, and gives their documents. */
export const placeSeveral = async (
  actor: Actor.Implementation | string,
  options?: PlaceOptions,
): Promise<TokenDocument[]> => (await placeAsAsked(actor, options)).tokens;
