import { t } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { levelInView } from "../../foundry/version";
import { GRID_SIZE } from "./cases/scenario";
import { same, Skipped } from "./check";
import { at, call, type Doc, docsAt, documentClass, listen, type TokenDoc } from "./loose";
import { sweep, temporaryFlags } from "./sweep";

const SCENE = {
  active: false,
  navigation: false,
  tokenVision: false,
  padding: 0,
  width: 40 * GRID_SIZE,
  height: 20 * GRID_SIZE,
  grid: { type: 1, size: GRID_SIZE, distance: 2 },
};

async function createTemporary(name: string, data: object, options: object = {}): Promise<Doc> {
  // The checks expect turns by initiative, whatever this world's setting is.
  const order = name === "Combat" && { [`flags.${SYSTEM_ID}.turnOrder`]: "initiative" };
  const named = { name: t("SelfCheck.title"), ...order, ...data, ...temporaryFlags() };
  const created = (await call(documentClass(name), "create", named, options)) as Doc | undefined;
  same(`create(${name})`, !!created, true);
  return created as Doc;
}

/** What a check works on: one empty scene, and temporary documents that are gone before the next check. */
export class TestScene {
  readonly #cleanups: (() => unknown)[] = [];

  private constructor(readonly scene: Doc) {}

  static async build(): Promise<TestScene> {
    return new TestScene(await createTemporary("Scene", SCENE));
  }

  readonly create = createTemporary;

  /** By default a Junk character, whose numbers the probes use as sample data. */
  actor(data: object = {}): Promise<Doc> {
    return createTemporary("Actor", { type: "character", ...data });
  }

  /** An unlinked token, unless `data` says otherwise. */
  async token(actor: Doc, data: object = {}): Promise<TokenDoc> {
    const place = { x: GRID_SIZE, y: GRID_SIZE, actorLink: false, ...levelInView(this.scene as never), ...data };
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

  /** An actor outside any combat is subject to the combat in the tracker, which would disturb a case that has none. */
  needsNoCombat(): void {
    if (game.combat?.started) throw new Skipped("combat");
  }

  /** Runs `cleanup` when the check ends. */
  afterwards(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  async clear(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0).reverse())
      await Promise.resolve().then(cleanup).catch(console.error);
    // Combats first, or deleting a token would also take it out of one.
    await sweep({ only: "Combat" });
    for (const [name, field] of Object.entries({ Token: "tokens", Wall: "walls" })) {
      const ids = docsAt(this.scene, field).map(({ id }) => id);
      if (ids.length) await this.scene.deleteEmbeddedDocuments(name, ids);
    }
    await sweep({ keepScene: true });
  }
}
