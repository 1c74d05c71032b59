// Times the commonest clicks in today's build and in an earlier commit's, side by side.
import { buildCommit } from "./baseline.js";
import { percentile, scriptTimes } from "./profile.js";
import { shown } from "./rows.js";
import { atTwoTables } from "./table.js";
import { battle } from "./worlds.js";

/** `goal` is the most that today's time may be, as a share of the released commit's. */
const CLICKS = [
  { user: "gm", task: "dialog", what: "Weapon to dialog, GM", goal: 2 / 3 },
  { user: "gm", task: "roll", what: "Roll to card, GM", goal: 1 / 2 },
  { user: "gm", task: "sheet", what: "A sheet's re-render, GM" },
  { user: "alice", task: "dialog", what: "Weapon to dialog, player", goal: 2 / 3 },
  { user: "alice", task: "roll", what: "Roll to card, player", goal: 1 / 2 },
];

const STATISTICS = { median: 0.5, "95th percentile": 0.95 };

function compared(now, then, share) {
  const [today, earlier] = [percentile(now, share), percentile(then, share)];
  const ratio = today / earlier;
  return { ratio, text: `${ratio.toFixed(2)}× (${shown(today, "")} against ${shown(earlier, " ms")})` };
}

function rowsOf({ what, goal }, [now, then], { name, isReleased }) {
  return Object.entries(STATISTICS).map(([statistic, share]) => {
    const [ours, all] = [compared(now.ours, then.ours, share), compared(now.all, then.all, share)];
    return {
      what: `${what}, ${statistic}, against ${name}`,
      measured: `${ours.text}; with the host's ${all.text}`,
      ...(goal && isReleased ? { goal: `${goal.toFixed(2)}×`, met: ours.ratio <= goal } : {}),
    };
  });
}

export async function clicks({ baseline, rounds }) {
  const system = await buildCommit(baseline.hash);
  // The earlier build makes the world, since today's can open its worlds but not the other way round.
  const saved = await battle({ system });
  const rows = [];
  for (const user of new Set(CLICKS.map((click) => click.user))) {
    const measure = async (tables) => {
      for (const click of CLICKS.filter((each) => each.user === user))
        rows.push(...rowsOf(click, await scriptTimes(tables, click.task, rounds), baseline));
    };
    await atTwoTables({ saved, user }, { saved, user, system, label: `${user}-baseline` }, measure);
  }
  return rows;
}
