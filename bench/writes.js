// Counts what the stand-in server is asked to write for one Apply.
import { startWorld } from "../test/host/index.js";
import { battle } from "./worlds.js";

const best = (purpose, count, faces) => Array(count).fill(purpose === "check" ? 1 : faces);

const CARDS = {
  "a wound through cover": { with: "lasgun", dice: { check: [2], damage: [9], cover: [1] } },
  "a burst that wounds critically": { with: "lasgun", maneuver: "burst", off: ["cover"], dice: best },
  "a grenade among several": { with: "frag-grenade", to: [8, 1], override: true, dice: best },
};

/** A request that carries several documents counts once for each, as it does in the database. */
const documentsIn = ({ documentName, parentUuid = "", data, key }) =>
  key ? [key] : data.map((entry) => `${parentUuid}.${documentName}.${entry._id ?? entry}`);

export async function countWrites() {
  const saved = await battle({ tokens: 10 });
  const rows = [];
  for (const [what, options] of Object.entries(CARDS)) {
    const world = await startWorld({ saved });
    try {
      const { game, notifications } = await world.connect("gm");
      const [shooter, target] = ["Shooter", "Target"].map((name) => game.scenes.active.tokens.getName(name).actor);
      const card = await game.system.api.act(shooter, "attack", { ...(options.to ? {} : { target }), ...options });
      await world.settle();
      world.writes.length = 0;
      if (!card || !(await game.system.api.apply(card))) throw new Error(`${what}: ${notifications.at(-1)?.message}`);
      await world.settle();
      const written = world.writes.flatMap(documentsIn);
      rows.push({ what, writes: written.length, documents: new Set(written).size });
    } finally {
      await world.close();
    }
  }
  return rows;
}
