import { t } from "../../foundry/i18n";
import { levelInView } from "../../foundry/version";
import { api } from "../../api/api";
import { same, Skipped } from "./check";
import { at, call, type Doc, docsAt, documentClass, listen, type TokenDoc } from "./loose";
import { sweep, temporaryFlags } from "./sweep";

export const SQUARE = 100;

const SCENE = {
  active: false,
  navigation: false,
  tokenVision: false,
  padding: 0,
  width: 40 * SQUARE,
  height: 20 * SQUARE,
  grid: { type: 1, size: SQUARE, distance: 2 },
};

async function createTemporary(name: string, data: object, options: object = {}): Promise<Doc> {
  const named = { name: t("SelfCheck.title"), ...data, ...temporaryFlags() };
  const created = (await call(documentClass(name), "create", named, options)) as Doc | undefined;
  same(`create(${name})`, !!created, true);
  return created as Doc;
}

/** What a check works on: one empty scene, and temporary documents that are gone before the next check. */
export class TestScene {
  readonly #undos: (() => unknown)[] = [];

  private constructor(readonly scene: Doc) {}

  static async build(): Promise<TestScene> {
    return new TestScene(await createTemporary("Scene", SCENE));
  }

  readonly create = createTemporary;

  actor(data: object = {}): Promise<Doc> {
    return createTemporary("Actor", { type: "character", ...data });
  }

  /** The data of a compendium entry, ready to be created. */
  async entry(identifier: string): Promise<object> {
    const found = await api.find(identifier);
    same(`find(${identifier})`, !!found, true);
    const collection = found?.documentName === "Item" ? "items" : "actors";
    return { ...(call(game, `${collection}.fromCompendium`, found) as object), folder: null };
  }

  /** An unlinked token, unless `data` says otherwise. */
  async token(actor: Doc, data: object = {}): Promise<TokenDoc> {
    const place = { x: SQUARE, y: SQUARE, actorLink: false, ...levelInView(this.scene as never), ...data };
    const draft = (await call(actor, "getTokenDocument", place)) as Doc;
    const [token] = await this.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    return token as TokenDoc;
  }

  /** A combat that has not started, with the tokens in this order. */
  async combat(tokens: TokenDoc[]): Promise<Doc> {
    const sceneId = this.scene.id;
    const combat = await createTemporary("Combat", { scene: sceneId });
    const combatants = tokens.map(({ id: tokenId, actor }, index) => {
      return { sceneId, tokenId, actorId: actor.id, initiative: tokens.length - index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat;
  }

  /** The arguments of each call of a hook, from now until the check ends. */
  hear(hook: string): unknown[][] {
    const calls: unknown[][] = [];
    this.listen(hook, (...args: unknown[]) => void calls.push(args));
    return calls;
  }

  listen(hook: string, listener: (...args: never[]) => unknown): void {
    this.afterwards(listen(hook, listener));
  }

  /** Renders a window, and closes it when the check ends. */
  async show(app: unknown, options: object = {}): Promise<HTMLElement> {
    this.afterwards(() => call(app, "close", { animate: false }));
    await call(app, "render", { force: true, ...options });
    same("rendered", at(app, "rendered"), true);
    return at(app, "element") as HTMLElement;
  }

  needsCanvas(): void {
    if (at(canvas, "scene") !== this.scene) throw new Skipped("noCanvas");
  }

  /** Whoever is in no combat counts as being beside the one in the tracker. */
  needsPeace(): void {
    if (game.combat?.started) throw new Skipped("combat");
  }

  afterwards(undo: () => unknown): void {
    this.#undos.push(undo);
  }

  async clear(): Promise<void> {
    for (const undo of this.#undos.splice(0).reverse()) await Promise.resolve().then(undo).catch(console.error);
    // Combats first, or deleting a token would also take it out of one.
    await sweep({ only: "Combat" });
    for (const [name, field] of Object.entries({ Token: "tokens", Wall: "walls" })) {
      const ids = docsAt(this.scene, field).map(({ id }) => id);
      if (ids.length) await this.scene.deleteEmbeddedDocuments(name, ids);
    }
    await sweep({ keepScene: true });
  }
}
