import { expect, test } from "vitest";
import { MOST_BATTLES, MOST_STORED, pack, storing, unpack } from "../../../src/play/chronicle/packing";

const figure = (n, lost, x) => ({
  ref: `Scene.0123456789abcdef.Token.${n}.Actor.0123456789abcdef`,
  name: `Guardsman #${n}`,
  side: "imperium",
  craft: false,
  gauges: { health: { lost, max: 13 } },
  statuses: [],
  out: false,
  area: { x, y: n, w: 1, h: 1 },
  aboard: "",
});

function battle(id, { fighters = 3, rounds = 3, isOver = true } = {}) {
  const all = (round) => Array.from({ length: fighters }, (_, n) => figure(n, n % 2 ? round : 0, round));
  const terrain = { grid: "squares", distance: 2, units: "m", cover: [], walls: [] };
  const moments = Array.from({ length: rounds + 1 }, (_, round) => ({ round, figures: all(round), terrain }));
  return { id, scene: "", roster: all(0).map(({ ref }) => ref), moments, isOver };
}

test("a battle comes back as it was, with one who leaves and returns and a map that does", () => {
  const whole = battle("a");
  whole.moments[1].figures.splice(1, 1);
  whole.moments[2].terrain = null;
  whole.moments[3].figures[0].area = null;
  expect(unpack(JSON.parse(JSON.stringify(pack(whole))))).toEqual(whole);
});

test("the oldest battles that are over make room, before one that is running", () => {
  let store = storing([], battle("running", { isOver: false }));
  for (let n = 0; n < MOST_BATTLES + 2; n++) store = storing(store, battle(`${n}`));
  expect(store.map(({ id }) => id).join()).toBe("running,3,4,5,6,7,8,9,10,11");
});

test("a battle too large for the store keeps its start and its latest rounds", () => {
  const store = storing([pack(battle("old"))], battle("huge", { fighters: 120, rounds: 20 }));
  const { moments } = unpack(store.at(-1));
  expect(JSON.stringify(store).length).toBeLessThanOrEqual(MOST_STORED);
  expect([moments[0].round, moments[1].round > 1, moments.at(-1).figures[1].gauges.health.lost]).toEqual([0, true, 20]);
});
