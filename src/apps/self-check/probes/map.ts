import { SYSTEM_ID } from "../../../foundry/system";
import { levelInView, unobstructedMove } from "../../../foundry/version";
import { Floor } from "../../../play/placing/floor";
import { GRID_SIZE } from "../cases/scenario";
import { elementIn, has, same, Skipped, type Trial, until } from "../check";
import { at, call, docsAt } from "../loose";

const WALL = { c: [3, 0, 3, 20].map((squares) => squares * GRID_SIZE) };

export const MAP_PROBES: Record<string, Trial> = {
  async scene(testScene) {
    const { scene } = testScene;
    has(scene, { "grid.type": 1, "grid.size": GRID_SIZE, "grid.distance": 2, active: false, tokenVision: false });
    same("grid.diagonals", Number.isInteger(at(scene, "grid.diagonals")), true);
    same("active", at(game, "scenes.active.id"), game.scenes.find(({ active }) => active)?.id);
    const [wall] = await scene.createEmbeddedDocuments("Wall", [WALL]);
    has(wall, { ...WALL, sight: 20, move: 20, door: 0, ds: 0 });
  },

  async "new-token"(testScene) {
    const cover = await testScene.actor({ type: "cover" });
    const place = { x: 150, y: 275, width: 1, height: 0.5, disposition: 1 };
    const draft = (await testScene.token(cover, place)).toObject();
    const _id = foundry.utils.randomID();
    const [token] = await testScene.scene.createEmbeddedDocuments("Token", [{ ...draft, _id }], { keepId: true });
    has(at(token, "_source"), { _id, ...place, sort: -1, ...levelInView(testScene.scene as never) });

    // Placing several reads the scene's picture, and measures with a token that is not saved.
    has(testScene.scene, { "dimensions.sceneX": 0, "dimensions.sceneY": 0 });
    const npc = await testScene.actor({ prototypeToken: { appendNumber: true, width: 2, height: 2 } });
    has(npc, { "prototypeToken.appendNumber": true });
    const floor = new Floor(testScene.scene as never, npc as never);
    has(floor.placesNear({ x: 900, y: 900 }, 1), { "0.x": 8, "0.y": 8, "0.w": 2 });
  },

  async "scene-tokens"(testScene) {
    const actor = await testScene.actor();
    const [_id, tokenId] = [foundry.utils.randomID(), foundry.utils.randomID()];
    const data = { _id, active: false, navigation: false, tokens: [{ _id: tokenId, actorId: actor.id }] };
    const scene = await testScene.create("Scene", data, { keepId: true });
    testScene.afterwards(() => scene.delete());
    has(scene, { "tokens.contents.0.actor.uuid": `Scene.${_id}.Token.${tokenId}.Actor.${actor.id}` });
  },

  async targets(testScene) {
    testScene.needsCanvas();
    has(game, { "scenes.current.id": testScene.scene.id });
    const token = await testScene.token(await testScene.actor());
    const drawn = await until("object", () => at(token, "object"));
    const heard: unknown[] = [];
    testScene.listen("targetToken", (user: object, target: object, isOn: unknown) => {
      if (isOn === true && at(user, "id") === game.user.id) heard.push(at(target, "document.id"));
    });
    call(drawn, "setTarget", true);
    same("targetToken", heard, [token.id]);
    call(drawn, "control");
    for (const tokens of [docsAt(game, "user.targets"), docsAt(canvas, "tokens.controlled")])
      same(
        "document.id",
        tokens.map((each) => at(each, "document.id")),
        [token.id],
      );
  },

  async "token-bar"(testScene) {
    const token = await testScene.token(await testScene.actor());
    has(call(token, "getBarAttribute", "bar1"), {
      type: "bar",
      attribute: "health",
      value: 13,
      max: 13,
      editable: true,
    });
    await call(token.actor, "modifyTokenAttribute", "health", -2, true, true);
    has(call(token, "getBarAttribute", "bar1"), { value: 11 });
  },

  async "token-move"(testScene) {
    const token = await testScene.token(await testScene.actor({ type: "cover" }));
    const seen: unknown[] = [];
    for (const hook of ["preUpdateToken", "updateToken"])
      testScene.listen(
        hook,
        (moved: object, changes: object) => void seen.push([at(moved, "_source.x"), at(changes, "x")]),
      );
    await token.update({ x: 2 * GRID_SIZE });
    same("_source.x", seen, [
      [GRID_SIZE, 2 * GRID_SIZE],
      [2 * GRID_SIZE, 2 * GRID_SIZE],
    ]);
  },

  async "through-walls"(testScene) {
    testScene.needsCanvas();
    await testScene.scene.createEmbeddedDocuments("Wall", [WALL]);
    const token = await testScene.token(await testScene.actor({ type: "cover" }));
    const position = { x: 5 * GRID_SIZE };
    await token.update({ ...position }, unobstructedMove(token.id, position));
    has(token, { "_source.x": 5 * GRID_SIZE });
  },

  async initiative(testScene) {
    const token = await testScene.token(await testScene.actor({ system: { stats: { combat: 20 } } }));
    const combat = await testScene.combat([token]);
    const roll = call(at(combat, "turns.0"), "getInitiativeRoll");
    has(roll, { formula: "1d10 + 20" });
    const { id: tokenId, actor } = await testScene.token(await testScene.actor({ type: "ship" }));
    const data = { sceneId: testScene.scene.id, tokenId, actorId: actor.id };
    const [ship] = await combat.createEmbeddedDocuments("Combatant", [data]);
    const posted = testScene.hear("createChatMessage");
    await call(combat, "rollAll");
    has(ship, { initiative: 0 });
    same("messages", posted.filter(([message]) => at(message, "speaker.token") === tokenId).length, 0);
  },

  async combat(testScene) {
    const [slow, quick] = [await testScene.actor(), await testScene.actor({ system: { stats: { combat: 9 } } })];
    const tokens = [await testScene.token(slow), await testScene.token(quick)];
    const combat = await testScene.combat(tokens);
    await call(combat, "updateEmbeddedDocuments", "Combatant", [{ _id: at(combat, "turns.0.id"), initiative: 1 }]);
    has(combat, { started: false, "scene.id": testScene.scene.id, "turns.0.actor.uuid": tokens[1]?.actor.uuid });
    const heard = testScene.hear("updateCombat");
    await call(combat, "startCombat");
    await call(combat, "nextTurn");
    has(combat, { started: true, round: 1, turn: 1, "combatant.token.id": tokens[0]?.id });
    await call(combat, "nextTurn");
    same(
      "updateCombat",
      heard.some(([, changes]) => at(changes, "round") === 2),
      true,
    );
    await until("progress", () => at(combat, `flags.${SYSTEM_ID}.progress.round`) === 2);
    await call(combat, "nextRound");
    has(combat, { round: 3, turn: 0, "combatant.hidden": false });
    await until("progress", () => at(combat, `flags.${SYSTEM_ID}.progress.round`) === 3);
    // A new order of sides gives the turn to the place that may have it already.
    const again = testScene.hear("updateCombat");
    await combat.update({ turn: 0 }, { diff: false });
    same(
      "diff",
      again.some(([, changes]) => at(changes, "turn") === 0),
      true,
    );
    const [left, leaver] = [testScene.hear("deleteCombatant"), String(at(combat, "turns.1.id"))];
    await combat.deleteEmbeddedDocuments("Combatant", [leaver]);
    has(left, { "0.0.id": leaver, "0.0.parent.id": combat.id });
    has(combat, { "combatants.size": 1 });
  },

  async tracker(testScene) {
    testScene.needsCanvas();
    const combat = await testScene.combat([await testScene.token(await testScene.actor())]);
    await call(combat, "startCombat");
    const heard = testScene.hear("renderCombatTracker");
    await call(ui, "combat.render");
    if (at(game, "combat") !== combat || !document.querySelector("#combat")) throw new Skipped("notShown");
    await until("renderCombatTracker", () => heard.length);
    const row = `[data-combatant-id="${String(at(combat, "combatant.id"))}"]`;
    await elementIn(document, `${row}.active .token-name .jh-pips`);
    await elementIn(document, `${row} .token-name .combatant-controls`);
    await elementIn(document, `#combat .combat-tracker-header > .${SYSTEM_ID}`);
  },
};
