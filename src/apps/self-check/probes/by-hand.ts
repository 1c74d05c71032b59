// Probes of changes that are made without a card: from the token HUD, a menu or a macro.
import type { TestScene } from "../test-scene";
import { elementIn, has, same, type Trial, until } from "../check";
import { at, call, type Doc, docsAt, override, type TokenDoc } from "../loose";
import { playerOnline, seenBy } from "../onlooker";

/** Opens the HUD afresh, since an edit may close or redraw it, and returns one of its controls. */
async function inHud(token: TokenDoc, selector: string): Promise<HTMLElement> {
  const drawn = await until("object", () => at(token, "object"));
  await call(canvas, "hud.token.close");
  call(drawn, "control");
  await call(canvas, "hud.token.bind", drawn);
  return elementIn(at(canvas, "hud.token.element") as HTMLElement, selector);
}

/** A world actor and an unlinked token's actor, each with a `_preUpdate` that adds `ours` to the options. */
async function optionAddingActors(testScene: TestScene): Promise<Doc[]> {
  const actors = [await testScene.actor(), (await testScene.token(await testScene.actor())).actor];
  for (const actor of actors)
    override<[object, object, unknown]>(actor, "_preUpdate", (inherited, changes, options, user) =>
      inherited(changes, Object.assign(options, { ours: { uuid: actor.uuid } }), user),
    );
  return actors;
}

export const BY_HAND_PROBES: Record<string, Trial> = {
  async "token-hud"(testScene) {
    testScene.needsCanvas();
    const token = await testScene.token(await testScene.actor());
    testScene.afterwards(() => call(canvas, "hud.token.close"));
    for (const [value, wounds] of [
      ["-5", 5],
      ["+3", 2],
      ["12", 1],
    ] as const) {
      const box = await inHud(token, "input[name=bar1]");
      has(box, { disabled: false });
      Object.assign(box, { value }).dispatchEvent(new Event("change", { bubbles: true }));
      await until(`bar1 ${value}`, () => at(token.actor, "system.wounds") === wounds);
    }
    (await inHud(token, ".effect-control[data-status-id=prone]")).click();
    await until("prone", () => call(token.actor, "statuses.has", "prone"));
    (await inHud(token, "[data-action=visibility]")).click();
    await until("hidden", () => at(token, "hidden"));
  },

  async "write-options"(testScene) {
    const actors = await optionAddingActors(testScene);
    const heard = testScene.hear("updateActor");
    for (const actor of actors) {
      await actor.update({ system: { level: 2 } });
      const args = heard.find(([each]) => each === actor);
      has(args, { "1.system.level": 2, "2.ours.uuid": actor.uuid, 3: game.user.id });
    }
    const hooks = ["createActiveEffect", "deleteActiveEffect"];
    const [created, deleted] = hooks.map((hook) => testScene.hear(hook));
    const own = actors[1] as Doc;
    const [effect] = await own.createEmbeddedDocuments("ActiveEffect", [{ name: "a" }], { ours: 1 });
    await effect?.delete({ ours: 1 });
    for (const calls of [created, deleted]) has(calls, { "0.0.parent.uuid": own.uuid, "0.1.ours": 1 });
  },

  async "options-for-player"(testScene) {
    const player = playerOnline();
    for (const actor of await optionAddingActors(testScene)) {
      same("options", await seenBy(player, actor, "options"), undefined);
      await actor.update({ system: { level: 2 } });
      same("options", await seenBy(player, actor, "options"), { uuid: actor.uuid });
    }
  },

  async deletions(testScene) {
    const actor = await testScene.actor();
    const token = await testScene.token(actor);
    const tokens = [{ actorId: actor.id }];
    const scene = await testScene.create("Scene", { active: false, navigation: false, tokens });
    testScene.afterwards(() => (game.scenes.has(scene.id) ? scene.delete() : undefined));
    const inScene = docsAt(scene, "tokens").map(({ uuid }) => uuid);
    for (const document of [token, scene, actor]) {
      const { documentName, uuid } = document;
      const heard = testScene.hear(`delete${documentName}`);
      await document.delete({ ours: 1 });
      has(heard, { "0.0.uuid": uuid, "0.1.ours": 1, "0.2": game.user.id });
    }
    has(token, { actorId: actor.id, actorLink: false, "parent.id": testScene.scene.id });
    for (const uuid of [token.uuid, actor.uuid, ...inScene])
      same("fromUuidSync", call(foundry.utils, "fromUuidSync", uuid, { strict: false }) ?? null, null);
  },
};
