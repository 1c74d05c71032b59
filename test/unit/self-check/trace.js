// Runs the self-check's checks one by one, and prints as JSON what each has executed, by V8's block coverage. It is a
// program of its own, since V8 counts blocks only in code that it compiles after counting has begun.
import { readFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { DIST, ROOT } from "../../../tools/lib/project.js";
import { startWorld } from "../../host/index.js";
import { rewrite } from "../../host/node/module-script.js";
import { batchOf, QUENCH } from "./quench.js";

const HOST = path.join(ROOT, "test", "host");

const inspector = new Session();
inspector.connect();
await inspector.post("Profiler.enable");
await inspector.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });

const texts = new Map();
const hostFunctions = new Set();
const nameOf = ({ functionName }) => functionName.replace(/^.*[ .]/, "");
const isAccessor = ({ functionName }) => /^[gs]et /.test(functionName);

/** The words in the parts of the script that have run. V8 lists a range before those inside it. */
function wordsRun(file, functions) {
  if (!texts.has(file)) texts.set(file, rewrite(readFileSync(file, "utf8")));
  const text = texts.get(file);
  const hasRun = new Uint8Array(text.length);
  for (const { startOffset, endOffset, count } of functions.flatMap(({ ranges }) => ranges))
    hasRun.fill(Math.sign(count), startOffset, endOffset);
  return [...text.matchAll(/\w+/g)].filter(({ index }) => hasRun[index]).map(([word]) => word);
}

let heardBefore = {};

/** Since the last call: the words of the system's code that ran, the functions called, and the hooks heard. */
async function take(clients) {
  const [words, system, host] = [new Set(), new Set(), new Set()];
  for (const { url, functions } of (await inspector.post("Profiler.takePreciseCoverage")).result) {
    const file = url.startsWith("file:") ? fileURLToPath(url) : url;
    if (file.startsWith(DIST)) {
      for (const word of wordsRun(file, functions)) words.add(word);
      for (const each of functions) if (each.ranges[0].count) system.add(nameOf(each));
    } else if (file.startsWith(HOST)) {
      for (const each of functions.filter((one) => !isAccessor(one))) {
        hostFunctions.add(nameOf(each));
        if (each.ranges[0].count) host.add(nameOf(each));
      }
    }
  }
  const heard = {};
  for (const client of clients)
    for (const [hook, n] of Object.entries(client.hooksHeard())) heard[hook] = (heard[hook] ?? 0) + n;
  const hooks = Object.keys(heard).filter((hook) => heard[hook] > (heardBefore[hook] ?? 0));
  heardBefore = heard;
  return { words: [...words], system: [...system], host: [...host], hooks };
}

const world = await startWorld({ version: Number(process.argv[2]), modules: [QUENCH] });
const clients = [await world.connect("gm"), await world.connect("alice")];
const [gm] = clients;
await world.settle();
const start = await take(clients);
const listened = Object.keys(heardBefore);
const { tests, around, skipped } = batchOf(gm);
const titles = JSON.parse(readFileSync(path.join(DIST, "lang", "en.json"), "utf8")).JH.SelfCheck.Probe;
const probes = {};
around.before();
for (const [id, title] of Object.entries(titles)) {
  await tests.get(title)();
  await world.settle();
  probes[id] = { ...(await take(clients)), isSkipped: skipped.includes(title) };
}
for (const name of ["Actor", "Item"])
  for (const type of gm.game.documentTypes[name]) await tests.get(gm.game.i18n.localize(`TYPES.${name}.${type}`))();
probes.sheets = await take(clients);
await around.after();
await world.close();
console.log(JSON.stringify({ start, probes, listened, hostFunctions: [...hostFunctions] }));
