// Script time and allocation of a task in bench/in-page.js, from Chromium's own profilers.
import fs from "node:fs";
import path from "node:path";
import { ROOT } from "../tools/lib/project.js";

const SAMPLE_MICROSECONDS = 200;
const WARM_UP_ROUNDS = 3;

/** Handlebars counts as ours, since it runs our templates. */
const isOurFrame = ({ url }) => /\/systems\/junk-horizon\/|handlebars(\.min)?\.js/.test(url);

/**
 * The host's swap of a window's parts, with the layout that it forces. Some builds wrap it and some don't, so it counts
 * as the host's in all of them.
 */
const isHostSwap = ({ url, functionName }) => functionName === "_replaceHTML" && url.includes("/host/client/");

/** Whether a call counts as ours, given whether its caller does. */
export const isOurs = (frame, isCallerOurs) => isOurFrame(frame) || (isCallerOurs && !isHostSwap(frame));

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** For each node of the call tree: whether the thread is busy, runs script, and has our code on its stack. */
function describeNodes(nodes) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const facts = new Map();
  const visit = ({ id, callFrame, children = [] }, isUnderOurs) => {
    const ours = isOurs(callFrame, isUnderOurs);
    const busy = callFrame.functionName !== "(idle)";
    facts.set(id, { busy, ours, all: busy && callFrame.functionName !== "(program)" });
    for (const child of children) visit(byId.get(child), ours);
  };
  visit(nodes[0], false);
  return facts;
}

/**
 * Divides each round's CPU time as its samples are divided, so that waiting for a busy processor is not counted.
 * The rounds are timed by the page's clock, which starts at `origin` on the profiler's.
 */
function timesIn({ nodes, samples, timeDeltas, startTime }, rounds, origin) {
  const facts = describeNodes(nodes);
  let now = startTime / 1000 - origin;
  const timed = samples.map((id, index) => ({ at: (now += timeDeltas[index] / 1000), ...facts.get(id) }));
  const timesOf = (kind) =>
    rounds.map(({ from, to, cpu }) => {
      const busy = timed.filter((sample) => sample.busy && sample.at >= from && sample.at < to);
      return (cpu * busy.filter((sample) => sample[kind]).length) / (busy.length || 1);
    });
  if (!percentile(timesOf("ours"), 0.5)) throw new Error("The profiler's samples fell outside the measured rounds");
  return { ours: timesOf("ours"), all: timesOf("all") };
}

const stepOf = (page, task, phase) => page.evaluate((args) => window.bench.step(...args), [task, phase]);

async function runRound({ page, devtools }, task) {
  await stepOf(page, task, "before");
  const before = await metricsOf(devtools);
  const span = await stepOf(page, task, "during");
  const cpu = ((await metricsOf(devtools)).ThreadTime - before.ThreadTime) * 1000;
  await stepOf(page, task, "after");
  return { ...span, cpu };
}

/** The rounds of each table. The tables take turns, and swap places every round, so that load hits them alike. */
async function runRounds(tables, task, count) {
  const rounds = new Map(tables.map((table) => [table, []]));
  for (let round = 0; round < count; round++)
    for (const table of round % 2 ? tables.toReversed() : tables) rounds.get(table).push(await runRound(table, task));
  return rounds;
}

export async function metricsOf(devtools) {
  await devtools.send("Performance.enable");
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

async function startProfiler({ devtools }) {
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await devtools.send("Profiler.start");
}

async function stopProfiler({ devtools, label }, task, rounds) {
  const { profile } = await devtools.send("Profiler.stop");
  const folder = path.join(ROOT, ".cache", "profiles");
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, `${task}-${label}.cpuprofile`), JSON.stringify(profile));
  const origin = (await metricsOf(devtools)).NavigationStart * 1000;
  return timesIn(profile, rounds, origin);
}

/** For each table, the milliseconds of each round: `ours` for the system's code, and `all` with the host's and the collector's. */
export async function scriptTimes(tables, task, count) {
  await runRounds(tables, task, WARM_UP_ROUNDS);
  await Promise.all(tables.map(startProfiler));
  const rounds = await runRounds(tables, task, count);
  return Promise.all(tables.map((table) => stopProfiler(table, task, rounds.get(table))));
}

const bytesUnder = ({ callFrame, selfSize, children }, isUnderOurs = false) => {
  const ours = isOurs(callFrame, isUnderOurs);
  return children.reduce((sum, child) => sum + bytesUnder(child, ours), ours ? selfSize : 0);
};

/** Bytes allocated in one round with the system's code on the stack, whether or not they are freed again. */
export async function allocation({ page, devtools }, task) {
  const step = (phase) => stepOf(page, task, phase);
  await step("before");
  const everything = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await devtools.send("HeapProfiler.startSampling", { samplingInterval: 2048, ...everything });
  await step("during");
  const { profile } = await devtools.send("HeapProfiler.stopSampling");
  await step("after");
  return bytesUnder(profile.head);
}
