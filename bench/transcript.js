// How the time of writing a post grows with the length of the battle.
import { percentile } from "./profile.js";
import { context, shown } from "./rows.js";
import { atTwoTables } from "./table.js";
import { longBattle } from "./worlds.js";

const ROUNDS = [5, 50];
const TRIES = 9;

const timeAt = ({ page }, round) =>
  page.evaluate(
    async (options) => {
      const start = performance.now();
      const { length } = await game.system.api.transcript(options);
      return { time: performance.now() - start, length };
    },
    { format: "bbcode", round },
  );

/** The median time at each table, and the post's length. They take turns, after one try each to warm up. */
async function compare(tables, round) {
  const tries = tables.map(() => []);
  for (let n = 0; n <= TRIES; n++)
    for (const [index, table] of tables.entries()) tries[index].push(await timeAt(table, round));
  return tries.map(([{ length }, ...warm]) => ({
    length,
    time: percentile(
      warm.map(({ time }) => time),
      0.5,
    ),
  }));
}

export async function transcript() {
  const [few, many] = ROUNDS;
  return atTwoTables(...(await longBattle(...ROUNDS)).map((saved) => ({ saved })), async (tables) => {
    const [short, long] = await compare(tables, "all");
    const [last] = await compare(tables.slice(1), many);
    const ratio = long.time / short.time;
    return [
      {
        what: `The post of a whole battle of 4 against 4, from ${few} rounds to ${many}`,
        goal: "12×",
        met: ratio <= 12,
        measured: `time ${shown(ratio, "×")} (to ${shown(long.time, " ms")}, for ${long.length} characters)`,
      },
      context(`The post of round ${many} of that battle, median`, last.time, " ms"),
    ];
  });
}
