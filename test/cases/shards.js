// Shares cases out between threads. This file is also what each thread runs.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { register } from "tsx/esm/api";

// A thread takes seconds to load the host and warm up, so a short list stays in one.
const FEWEST_PLAYS = 100;
const MOST_THREADS = 8;

async function playInOrder(plays, onFailure) {
  const [{ startWorld }, { CasePlayer }] = await Promise.all([import("../host/index.js"), import("./player.js")]);
  for (const version of new Set(plays.map((play) => play.version))) {
    const player = new CasePlayer(() => startWorld({ version: Number(version) }));
    try {
      for (const play of plays.filter((each) => each.version === version)) {
        const failure = await player.play(play.data);
        if (failure !== undefined) onFailure(play, failure);
      }
    } finally {
      await player.close();
    }
  }
}

async function playInThread(plays, onFailure) {
  const worker = new Worker(import.meta.filename, { workerData: { plays } });
  worker.on("message", ({ play, failure }) => onFailure(play, failure));
  const [code] = await once(worker, "exit");
  if (code !== 0) throw new Error(`A thread stopped before its last case, with code ${code}.`);
}

/** Plays each `{ version, data }`, and calls `onFailure(play, report)` as each failure happens. */
export async function playShared(plays, onFailure, threads = threadsFor(plays.length)) {
  if (threads === 1) return playInOrder(plays, onFailure);
  const shards = Array.from({ length: threads }, (_, shard) => plays.filter((_, index) => index % threads === shard));
  await Promise.all(shards.map((shard) => playInThread(shard, onFailure)));
}

function threadsFor(count) {
  return Math.max(1, Math.min(availableParallelism(), MOST_THREADS, Math.floor(count / FEWEST_PLAYS)));
}

if (!isMainThread && workerData?.plays) {
  // The interpreter is TypeScript, and a thread does not inherit the loader of `--import tsx`.
  register();
  await playInOrder(workerData.plays, (play, failure) => parentPort.postMessage({ play, failure }));
}
