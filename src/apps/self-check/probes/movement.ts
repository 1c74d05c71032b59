import { GRID_SIZE } from "../cases/scenario";
import { has, same, type Trial, until } from "../check";
import { at, call, type Doc, docsAt, override } from "../loose";
import type { TestScene } from "../test-scene";

const DEFAULT_LEVEL = "defaultLevel0000";
const WALL = { c: [3, 0, 3, 20].map((squares) => squares * GRID_SIZE) };
const DRAG = { method: "dragging", animate: false };

const square = (column: number, row: number) => ({ x: column * GRID_SIZE, y: row * GRID_SIZE });
const placeOf = (position: unknown) => ({ x: at(position, "x"), y: at(position, "y") });
const hasLevels = (): boolean => game.release.generation >= 14;

/** A token in square (1, 1), and the movements that it makes. It is cover, so that the rules charge nobody. */
async function mover(testScene: TestScene) {
  const token = await testScene.token(await testScene.actor({ type: "cover" }));
  const movements: unknown[] = [];
  testScene.listen("moveToken", (moved: Doc, movement: object) => {
    if (moved.id === token.id) movements.push(movement);
  });
  return { token, movements };
}

/** A region of one square. */
async function region(testScene: TestScene, place: object, behaviors: object[] = []): Promise<Doc> {
  const shapes = [{ type: "rectangle", ...place, width: GRID_SIZE, height: GRID_SIZE }];
  const data = { name: at(testScene.scene, "name"), shapes, behaviors };
  const [created] = (await testScene.scene.createEmbeddedDocuments("Region", [data])) as [Doc];
  testScene.afterwards(() => created.delete());
  return created;
}

export const MOVEMENT_PROBES: Record<string, Trial> = {
  async movement(testScene) {
    const { token, movements } = await mover(testScene);
    const asked: unknown[] = [];
    override(token, "_preUpdateMovement", (inherited, movement: unknown, operation: unknown) => {
      asked.push([at(movement, "method"), at(token, "_source.x"), at(movement, "passed.cost")]);
      return inherited(movement, operation);
    });
    const heard = testScene.hear("moveToken");
    await call(token, "move", [{ ...square(3, 1), checkpoint: true, explicit: true }, square(3, 4)], DRAG);
    const second = await until("moveToken", () => movements[1]);
    const [first] = movements;
    has(first, { method: "dragging", chain: [], constrained: false, "passed.cost": 4, "pending.cost": 6 });
    has(second, { method: "dragging", chain: [at(first, "id")], "passed.cost": 6, "pending.waypoints": [] });
    const lastOf = (section: string) => docsAt(first, `${section}.waypoints`).at(-1);
    const places = [at(first, "origin"), at(first, "destination"), lastOf("passed"), lastOf("pending")];
    same("waypoints", places.map(placeOf), [square(1, 1), square(3, 1), square(3, 1), square(3, 4)]);
    has(lastOf("passed"), { elevation: 0, width: 1, height: 1, action: "walk", explicit: true });
    const costs = docsAt(first, "passed.waypoints").reduce((total, each) => total + Number(at(each, "cost")), 0);
    same("waypoints.cost", costs, 4);
    has(heard, { "0.3.id": game.user.id });

    await token.update(square(4, 4), { animate: false });
    same("_preUpdateMovement", asked, [
      ["dragging", GRID_SIZE, 4],
      ["dragging", 3 * GRID_SIZE, 6],
      ["api", 3 * GRID_SIZE, 2],
    ]);
    has(movements[2], { method: "api", chain: [] });
  },

  async "movement-veto"(testScene) {
    const { token, movements } = await mover(testScene);
    override(token, "_preUpdateMovement", async (inherited, movement: unknown, operation: unknown) => {
      await inherited(movement, operation);
      return at(movement, "destination.x") === 2 * GRID_SIZE ? false : undefined;
    });
    same("move", await call(token, "move", square(2, 1), DRAG), false);
    has(token, { "_source.x": GRID_SIZE });
    same("moveToken", movements.length, 0);
  },

  async displace(testScene) {
    testScene.needsCanvas();
    await testScene.scene.createEmbeddedDocuments("Wall", [WALL]);
    const { token, movements } = await mover(testScene);
    await call(token, "move", { ...square(5, 1), action: "displace" }, { animate: false });
    has(token, { "_source.x": 5 * GRID_SIZE });
    has(movements[0], { constrained: false, "passed.cost": 0, "passed.waypoints.0.action": "displace" });
    await call(token, "move", square(1, 1), DRAG);
    has(movements[1], { constrained: true });
    same("_source.x", Number(at(token, "_source.x")) >= 2.5 * GRID_SIZE, true);
  },

  async terrain(testScene) {
    testScene.needsCanvas();
    await region(testScene, square(3, 1), [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }]);
    const { token, movements } = await mover(testScene);
    await call(token, "move", square(5, 1), DRAG);
    const [first] = movements;

    same("cost", Number(at(first, "passed.cost")) + Number(at(first, "pending.cost")), 10);
    await until("_source.x", () => at(token, "_source.x") === 5 * GRID_SIZE);
  },

  async teleport(testScene) {
    testScene.needsCanvas();
    const { uuid } = await region(testScene, square(9, 9));
    const system = hasLevels() ? { destinations: [uuid] } : { destination: uuid };
    await region(testScene, square(3, 1), [{ type: "teleportToken", system }]);
    const { token, movements } = await mover(testScene);
    await call(token, "move", square(6, 1), DRAG);
    const jump = await until("teleportToken", () => movements.find((each) => at(each, "destination.y") !== GRID_SIZE));
    has(jump, { method: "api", "passed.cost": 0, "passed.waypoints.0.action": "displace" });
  },

  async levels(testScene) {
    const scene = await testScene.create("Scene", { active: false, navigation: false });
    testScene.afterwards(() => scene.delete());
    same("levels", "levels" in scene, hasLevels());
    if (!hasLevels()) return;
    has(scene, { "levels.size": 1, "levels.contents.0.id": DEFAULT_LEVEL });
    const name = at(scene, "name");
    const [roof] = (await scene.createEmbeddedDocuments("Level", [{ name, elevation: { bottom: 20, top: null } }])) as [
      Doc,
    ];
    has(call(scene, "levels.get", roof.id), { "elevation.bottom": 20, "elevation.base": 20 });
    same("elevation.top", at(roof, "elevation.top") === Infinity, true);
    const [everywhere, above] = await scene.createEmbeddedDocuments("Wall", [WALL, { ...WALL, levels: [roof.id] }]);
    has(everywhere, { "levels.size": 0, "_source.levels": [] });
    has(above, { "levels.size": 1, "_source.levels": [roof.id] });
    const tokens = await scene.createEmbeddedDocuments("Token", [{ name }, { name, level: roof.id }]);
    has(tokens, { "0._source.level": DEFAULT_LEVEL, "1._source.level": roof.id });
  },
};
