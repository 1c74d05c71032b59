// Serves the practice table on loopback. See docs/dev/host.md.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { WebSocketServer } from "ws";
import { staticFile } from "./node/static-files.js";
import { DEFAULT_SYSTEM, loadSystem } from "./node/system-folder.js";
import { TableWorld } from "./node/table-world.js";

const DEFAULT_PORT = 30013;
const PORTS_TO_TRY = 50;
const USAGE = "Usage: npm start -- [--port <number>] [--foundry 13|14] [--reset] [--empty]";

// Another site open in the same browser can reach loopback too, directly or by a name that it points here.
function isOwnRequest({ headers: { host = "", origin } }) {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function decodedPath(url) {
  try {
    return decodeURIComponent(url.split("?")[0]);
  } catch {
    return "";
  }
}

async function answer(request, { system, table, prefix }) {
  if (!isOwnRequest(request)) return { status: 403, body: "Forbidden" };
  const asked = decodedPath(request.url);
  const path = asked.startsWith(`${prefix}/`) ? asked.slice(prefix.length) : "";
  if (request.method === "POST" && path === "/reset") {
    await table.open({ reset: true });
    return { body: "The table is reset" };
  }
  if (request.method !== "GET") return { status: 405, body: "Method not allowed" };
  return staticFile(system, path) ?? { status: 404, body: "Not found" };
}

export async function serve(options = {}) {
  const { port = 0, version = 14, stateFile, seed = randomUUID(), skirmish = true, reset = false } = options;
  const { saved, modules, packs, prefix = "" } = options;
  const system = await loadSystem(options.system ?? DEFAULT_SYSTEM, version);
  const table = new TableWorld({ system, seed, stateFile, skirmish, saved, modules, packs });
  await table.open({ reset });

  const http = createServer(async (request, response) => {
    const failed = (error) => ({ status: 500, body: error.message });
    const { status = 200, type = "text/plain", body } = await answer(request, { system, table, prefix }).catch(failed);
    const contentType = type.startsWith("text/") ? `${type}; charset=utf-8` : type;
    response.writeHead(status, { "Content-Type": contentType, "Cache-Control": "no-cache", "X-Frame-Options": "DENY" });
    response.end(body);
  });
  await once(http.listen(port, "127.0.0.1"), "listening");
  const sockets = new WebSocketServer({ server: http, path: "/socket", verifyClient: ({ req }) => isOwnRequest(req) });
  sockets.on("connection", (socket, { url }) => table.join(new URLSearchParams(url.split("?")[1]).get("user"), socket));

  return {
    url: `http://127.0.0.1:${http.address().port}${prefix}/`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      http.close();
      http.closeAllConnections();
      await once(http, "close");
    },
  };
}

function readArguments() {
  const options = {
    port: { type: "string" },
    foundry: { type: "string", default: "14" },
    reset: { type: "boolean" },
    empty: { type: "boolean" },
    help: { type: "boolean", short: "h" },
  };
  try {
    const { values } = parseArgs({ options });
    if (values.port === undefined || (/^\d+$/.test(values.port) && values.port < 65536)) return values;
    throw new Error(`"${values.port}" is not a port`);
  } catch (cause) {
    throw new Error(`${cause.message}\n${USAGE}`, { cause });
  }
}

async function main() {
  const { port, foundry, reset, empty, help } = readArguments();
  if (help) return console.log(USAGE);
  const stateFile = resolve(import.meta.dirname, `../../.practice/${empty ? "empty" : "world"}.json`);
  const ports = port ? [Number(port)] : Array.from({ length: PORTS_TO_TRY }, (_, i) => DEFAULT_PORT + i);
  for (const candidate of ports) {
    try {
      const { url } = await serve({ port: candidate, version: foundry, stateFile, reset, skirmish: !empty });
      return console.log(`The practice table (a stand-in for Foundry v${foundry}) is at ${url}\nCtrl+C stops it.`);
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`Port ${ports[0]} is in use. Choose another with --port.`);
}

if (process.argv[1] && realpathSync(process.argv[1]) === import.meta.filename) {
  main().catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
