import { at, call, type Doc, docsAt } from "../loose";
import type { Square } from "./case";
import { failure, type PhraseArgs } from "./failure";
import type { CardMessage, CaseApi, CaseHost } from "./host";

/** The side of a square on a case's scene, in pixels. */
export const GRID_SIZE = 100;

/** A case in play: its creatures by name, its squares on the scene, and its cards so far. */
export class Scenario {
  readonly creatures = new Map<string, { actor: Doc; tokenId?: string }>();
  /** The card of each step that `undo` can still take back, or null for a step that posted none. */
  readonly cards: (CardMessage | null)[] = [];

  constructor(
    readonly host: CaseHost,
    /** The cast, in order. */
    readonly names: readonly string[],
  ) {}

  get api(): CaseApi {
    return this.host.api;
  }

  /** `reason` is a phrase under `SelfCheck.Failure`. */
  fail(reason: string, args?: PhraseArgs): never {
    throw failure(this.host.t, reason, args);
  }

  /** Calls the method of a client's object at a dotted path. */
  call(subject: unknown, path: string, ...args: unknown[]): unknown {
    return call(subject, path, ...args.map((arg) => this.host.toClient(arg)));
  }

  #creature(name: string): { actor: Doc; tokenId?: string } {
    return this.creatures.get(name) ?? this.fail("notInCast", { name });
  }

  /** Undefined if the creature has no token, or no longer has one. */
  token(name: string): Doc | undefined {
    const { tokenId } = this.#creature(name);
    return docsAt(this.host.scene, "tokens").find(({ id }) => id === tokenId);
  }

  /** The token's own actor, if the token is unlinked. */
  actor(name: string): Doc {
    return (at(this.token(name), "actor") as Doc | null | undefined) ?? this.#creature(name).actor;
  }

  /** The names of the creatures whose actors have these UUIDs, in cast order. */
  namesOf(uuids: readonly unknown[]): string[] {
    return this.names.filter((name) => uuids.includes(this.actor(name).uuid));
  }

  combatant(name: string): Doc {
    const combat = docsAt(this.host.globals, "game.combats").find(
      (each) => at(each, "scene.id") === this.host.scene.id,
    );
    const combatants = combat ? docsAt(combat, "combatants") : [];
    return combatants.find((each) => at(each, "actorId") === this.actor(name).id) ?? this.fail("notInCombat", { name });
  }

  /** The tokens that actions have put on the map, oldest first. */
  get placedTokens(): Doc[] {
    const ofCast = [...this.creatures.values()].map(({ tokenId }) => tokenId);
    return docsAt(this.host.scene, "tokens").filter(({ id }) => !ofCast.includes(id));
  }

  toSceneSquare(square: Square): Square {
    return square.map((value, axis) => value + (this.host.origin[axis] ?? 0));
  }

  toCaseSquare(square: Square): Square {
    return square.map((value, axis) => value - (this.host.origin[axis] ?? 0));
  }

  /** A compendium entry. Fails if there is none of that kind. */
  async findEntry(identifier: string, documentName: string): Promise<Doc> {
    const found = await this.api.find(identifier);
    return found?.documentName === documentName ? found : this.fail("unknownEntry", { documentName, identifier });
  }

  /** Fails if the actor has no such item. */
  ownedItem(actor: Doc, identifier: string): Doc {
    return findItem(actor, identifier) ?? this.fail("noItem", { name: nameOf(actor), identifier });
  }
}

export const nameOf = (actor: Doc): string => String(at(actor, "name"));

export const findItem = (actor: Doc, identifier: string): Doc | undefined =>
  docsAt(actor, "items").find((item) => at(item, "system.identifier") === identifier);
