// One function for each goal. Each returns rows of the results.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { playCampaign } from "../test/releases/campaign.js";
import { listFiles } from "../tools/lib/files.js";
import { DIST } from "../tools/lib/project.js";
import { ARCHIVE, writeRelease } from "../tools/package/release.ts";
import { clicks } from "./clicks.js";
import { fights } from "./fights.js";
import { imports } from "./imports.js";
import { allocation, metricsOf, percentile, scriptTimes } from "./profile.js";
import { atMost, context, shown } from "./rows.js";
import { atTable, atTwoTables } from "./table.js";
import { transcript } from "./transcript.js";
import { battle } from "./worlds.js";
import { countWrites } from "./writes.js";

const KB = 1000;
const MB = 1000 * KB;

const gzipped = (files) =>
  [...files].reduce((sum, file) => sum + gzipSync(fs.readFileSync(path.join(DIST, file))).length, 0) / KB;

async function start() {
  const fetched = async ({ page, scripts }) => {
    await page.waitForTimeout(1000);
    return gzipped(scripts);
  };
  const [empty, preloaded] = await atTable(undefined, async (table) => {
    const before = await fetched(table);
    await table.page.mouse.move(400, 400);
    return [before, await fetched(table)];
  });
  const everything = gzipped(listFiles(DIST).filter((file) => file.endsWith(".mjs")));
  return [
    atMost("JavaScript at start: an empty world", empty, 80, " kB"),
    atMost(
      "JavaScript at start: mid-battle, with cards waiting",
      await atTable(await playCampaign(), fetched),
      80,
      " kB",
    ),
    context("JavaScript once the pointer has moved, with both rulesets", preloaded, " kB"),
    context("JavaScript in all", everything, " kB"),
  ];
}

function zip() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "junk-horizon-bench-"));
  try {
    writeRelease(DIST, folder);
    return [atMost("Release zip", fs.statSync(path.join(folder, ARCHIVE)).size / MB, 3, " MB")];
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** Calls `measure` with a page of the usual world, in which the rules are at hand as `probe` and warmed up. */
async function withProbe(measure) {
  const lib = { entry: path.join(import.meta.dirname, "rules-probe.js"), formats: ["iife"], name: "probe" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  return atTable(await battle(), async ({ page }) => {
    await page.addScriptTag({ content: output[0].code });
    await page.evaluate(() => window.probe.timeAttacks(5));
    return measure(page);
  });
}

async function turns() {
  const all = await fights();
  const rows = [];
  await withProbe(async (page) => {
    const time = (fight, first, count) => {
      const seeds = Array.from({ length: count }, (_, index) => first + index);
      return page.evaluate((args) => window.probe.timeTurns(...args), [fight, seeds]);
    };
    for (const fight of all) {
      await time(fight, 1000, 100);
      // They take turns, so that load hits both alike.
      const blocks = [];
      for (let block = 0; block < 10; block++)
        blocks.push({
          ...(await time(fight, 20 * block, 20)),
          ...(await page.evaluate(() => window.probe.timeAttacks(5))),
        });
      const [turn, resolved] = ["turn", "rules"].map((name) =>
        percentile(
          blocks.flatMap((block) => block[name]),
          0.5,
        ),
      );
      rows.push({
        what: `A simulated turn of 4 against 4, median, against a resolved attack: ${fight.what}`,
        goal: "4×",
        met: turn <= 4 * resolved,
        measured: `${shown(turn / resolved, "×")} (${shown(turn, "")} against ${shown(resolved, " ms")})`,
      });
    }
  });
  return rows;
}

async function attack() {
  const { snapshot, rules, usual, largest } = await withProbe(async (page) => {
    return page.evaluate(async () => ({
      ...(await window.probe.timeAttacks(51)),
      usual: await window.probe.timeBlasts("2d10", 11),
      largest: await window.probe.timeBlasts("100d100", 11),
    }));
  });
  return [
    atMost("Preview and resolve an attack among 50 tokens, median", percentile(rules, 0.5), 1, " ms"),
    context("Take the snapshot of those 50 tokens, median", percentile(snapshot, 0.5), " ms"),
    context("Preview a blast of 2d10 on 40 characters, median", percentile(usual, 0.5), " ms"),
    atMost("Preview a blast of 100d100 on 40 characters, median", percentile(largest, 0.5), 50, " ms"),
  ];
}

async function aiming({ rounds }) {
  return atTable(await battle(), async (table) => {
    const slowOf = async (task) => percentile((await scriptTimes([table], task, rounds))[0].ours, 0.95);
    const rows = [
      ["a blast", await slowOf("blast")],
      ["a gun", await slowOf("targets")],
    ];
    await table.page.keyboard.press("Escape");
    const sheet = await slowOf("sheet");
    return rows.map(([what, time]) => ({
      what: `A pointer move while aiming ${what} among 50 tokens, 95th percentile, against a sheet's re-render`,
      goal: "1×",
      met: time <= sheet,
      measured: `${shown(time / sheet, "×")} (${shown(time, "")} against ${shown(sheet, " ms")})`,
    }));
  });
}

async function writes() {
  return (await countWrites()).map(({ what, writes: count, documents }) => ({
    what: `Writes for one Apply: ${what}`,
    goal: "1 a document",
    measured: `${count} for ${documents} documents`,
    met: count <= documents,
  }));
}

const GROWTH = [
  ["tokens", 50, "dialog", "open the attack dialog"],
  ["tokens", 50, "act", "make an attack"],
  ["items", 20, "sheet", "re-render their owner's sheet"],
  ["cards", 100, "cards", "draw them all"],
  ["cards", 100, "act", "make an attack"],
  ["entries", 500, "browser", "open the browser and search"],
];

async function scaling() {
  const rows = [];
  for (const [kind, few, task, doing] of GROWTH) {
    const tableOf = async (count) => ({ saved: await battle({ [kind]: count }), label: `${count}-${kind}` });
    const [small, large] = await atTwoTables(await tableOf(few), await tableOf(few * 10), async (tables) => {
      const costs = (await scriptTimes(tables, task, 9)).map(({ ours }) => ({ time: percentile(ours, 0.5) }));
      for (const [index, table] of tables.entries()) costs[index].memory = await allocation(table, task);
      return costs;
    });
    const [time, memory] = [large.time / small.time, large.memory / small.memory];
    rows.push({
      what: `From ${few} ${kind} to ${few * 10}: ${doing}`,
      goal: "12×",
      met: time <= 12 && memory <= 12,
      measured: `time ${shown(time, "×")} (to ${shown(large.time, " ms")}), memory ${shown(memory, "×")}`,
    });
  }
  return rows;
}

async function leaks() {
  return atTable(await battle(), async ({ page, devtools }) => {
    const after = async (times) => {
      const hooks = await page.evaluate((count) => window.bench.openAndClose(count), times);
      for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { JSEventListeners: listeners, JSHeapUsedSize: heap } = await metricsOf(devtools);
      return { listeners, hooks, heap };
    };
    const [before, later] = [await after(1), await after(200)];
    return [
      atMost(
        "Open and close a sheet 200 times: listeners left",
        later.listeners - before.listeners + later.hooks,
        0,
        "",
      ),
      atMost("Open and close a sheet 200 times: heap growth", (later.heap - before.heap) / MB, 2, " MB"),
    ];
  });
}

export const MEASURES = { start, zip, attack, turns, clicks, aiming, writes, scaling, imports, transcript, leaks };
