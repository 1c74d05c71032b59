import { Battle } from "../../../engine/memory/battle";
import { seededDice } from "../../../engine/memory/dice";
import { SYSTEM_ID } from "../../../foundry/system";
import { runsInPage } from "../../../play/forecast/in-page";
import { runsInWorker } from "../../../play/forecast/in-worker";
import { readLineup } from "../../../play/forecast/reading";
import { turnOf } from "../../../play/snapshot/place";
import { inWriteQueue } from "../../../play/writes/queue";
import { actingIn, type World } from "../../../rules/core/state";
import { loadRulesets } from "../../../rulesets/registry";
import { same, Skipped, type Trial } from "../check";
import { call } from "../loose";
import { GRID_SIZE } from "../cases/scenario";

const statesIn = ({ entities }: World): unknown =>
  [...entities.values()].map(({ ref, state, area }) => [ref, state, area]);

export const ENGINE_PROBES: Record<string, Trial> = {
  /** The engine passes turns without a Combat document, so it must order them as Foundry does. */
  async "battle-in-memory"(testScene) {
    const { readBattle } = await import("../../../play/snapshot/battle-setup");
    const tokens = [];
    for (const column of [1, 2]) tokens.push(await testScene.token(await testScene.actor(), { x: column * GRID_SIZE }));
    const combat = await testScene.combat(tokens);
    const read = () => readBattle(game.scenes.get(testScene.scene.id), game.combats.get(combat.id));
    const battle = new Battle(structuredClone(await read()), await loadRulesets(), seededDice(1));

    for (const method of ["startCombat", "nextTurn", "nextTurn"]) {
      await call(combat, method);
      await inWriteQueue(() => Promise.resolve());
      await battle.nextTurn();
      same(method, battle.turn, turnOf(game.combats.get(combat.id)));
    }
    const options = { target: battle.turn?.current ?? "", amount: 3 };
    await call(game, "system.api.act", null, "damage", options);
    await battle.act("", "damage", options);
    for (const [ruleset, world] of Object.entries((await read()).worlds))
      same("damage", statesIn(battle.worldOf(ruleset)), statesIn(world));
  },

  /** A forecast falls back on the page in silence, so only this tells that the server won't give a worker its script. */
  async worker(testScene) {
    testScene.needsCanvas();
    if (!("Worker" in globalThis)) throw new Skipped("noWorker");
    for (const [column, role] of ["guardsman", "winx"].entries()) {
      const actor = await testScene.actor();
      await call(game, "system.api.setClass", actor, role);
      await testScene.token(actor, { x: (column + 1) * GRID_SIZE });
    }
    const { setup } = await readLineup();
    const played: unknown[] = [];
    for (const runner of [runsInWorker, runsInPage])
      for await (const result of runner({ setup, tactics: {} }, [1], new AbortController().signal)) played.push(result);
    same("Worker", played, [played[1], played[1]]);
  },

  /** Sides rest on the same as groups, and on an unlinked token's actor keeping flags of its own. */
  async "side-turn"(testScene) {
    const tokens = [];
    for (const [column, side] of ["imperium", "equestria", "imperium"].entries())
      tokens.push(await testScene.token(await testScene.actor({ system: { side } }), { x: (column + 1) * GRID_SIZE }));
    const combat = await testScene.combat(tokens);
    const acting = async (): Promise<number> => {
      await inWriteQueue(() => Promise.resolve());
      return actingIn(turnOf(game.combats.get(combat.id))).length;
    };
    await combat.update({ [`flags.${SYSTEM_ID}.turnOrder`]: "sides" });
    await call(combat, "startCombat");
    same("startCombat", await acting(), 2);
    for (const [index, left] of [
      [2, 2],
      [0, 1],
      [1, 2],
    ] as const) {
      await call(game, "system.api.act", tokens[index], "end-turn");
      same("end-turn", await acting(), left);
    }
  },

  /** A group rests on Foundry sorting again when a flag changes, and stepping on from wherever the tracker points. */
  async "group-turn"(testScene) {
    const { groupTokens } = await import("../../../play/turns/grouping");
    const tokens = [];
    for (const column of [1, 2, 3])
      tokens.push(await testScene.token(await testScene.actor(), { x: column * GRID_SIZE }));
    const combat = await testScene.combat(tokens);
    const placed = game.scenes.get(testScene.scene.id)?.tokens;
    await groupTokens([tokens[0], tokens[2]].flatMap((token) => placed?.get(token?.id ?? "") ?? []));
    for (const [method, acting] of [
      ["startCombat", 2],
      ["nextTurn", 1],
      ["previousTurn", 2],
      ["nextTurn", 1],
      ["nextTurn", 2],
    ] as const) {
      await call(combat, method);
      await inWriteQueue(() => Promise.resolve());
      same(method, actingIn(turnOf(game.combats.get(combat.id))).length, acting);
    }
    const [fallen] = game.combats.get(combat.id)?.turns ?? [];
    await fallen?.update({ defeated: true });
    same("defeated", [fallen?.defeated, fallen?.isDefeated, fallen?.sceneId], [true, true, testScene.scene.id]);
  },
};
