import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { CLOSE_CODES } from "../../host/common/close-codes.js";
import { serve } from "../../host/serve.js";
import { writeSystem } from "./fixture/index.js";

async function openTable(system, options) {
  const table = await serve({ system, skirmish: false, ...options });
  onTestFinished(() => table.close());
  return table;
}

// Not `fetch`, which tidies the path and will not send another Host.
async function statusOf({ url }, path, options) {
  const [response] = await once(request(url, { path, ...options }).end(), "response");
  return response.resume().statusCode;
}

async function openTab(table, user, options) {
  const socket = new WebSocket(`${table.url.replace("http", "ws")}socket?user=${user}`, options);
  const [welcome] = await once(socket, "message");
  return { socket, world: JSON.parse(welcome).world };
}

test("serves the page, the system and its own files, and nothing else", async () => {
  const table = await openTable(await writeSystem());
  for (const path of ["/", "/systems/fixture/main.mjs", "/host/client/boot.js", "/icons/svg/skull.svg"]) {
    expect(await statusOf(table, path), path).toBe(200);
  }
  const outside = ["/host/client/../serve.js", "/host/client/..%2f..%2f..%2fpackage.json", "/host/serve.js"];
  for (const path of [...outside, "/host/client/", "/host/client/%00", "/%E0", "/icons/svg/unknown.svg"]) {
    expect(await statusOf(table, path), path).toBe(404);
  }
});

test("refuses another host name or origin", async () => {
  const table = await openTable(await writeSystem());
  const origin = "http://elsewhere.invalid";
  expect(await statusOf(table, "/", { headers: { host: "elsewhere.invalid" } })).toBe(403);
  expect(await statusOf(table, "/reset", { method: "POST", headers: { origin } })).toBe(403);
  await expect(openTab(table, "gm", { origin })).rejects.toThrow("401");
});

test("a user's second tab joins beside the first", async () => {
  const table = await openTable(await writeSystem());
  const [first, second] = [await openTab(table, "gm"), await openTab(table, "gm")];
  second.socket.send(JSON.stringify({ type: "socket", event: "system.fixture", payload: "hello" }));
  expect(JSON.parse((await once(first.socket, "message"))[0]).payload).toBe("hello");
});

test("a deleted user's tab is closed", async () => {
  const table = await openTable(await writeSystem());
  const [gm, alice] = [await openTab(table, "gm"), await openTab(table, "alice")];
  const data = [gm.world.users.find(({ name }) => name === "Alice")._id];
  gm.socket.send(JSON.stringify({ type: "write", action: "delete", documentName: "User", data, options: {} }));
  expect((await once(alice.socket, "close"))[0]).toBe(CLOSE_CODES.deleted);
});

test("keeps the world across a restart, until it is reset", async () => {
  const system = await writeSystem();
  const stateFile = join(system, "state/world.json");
  const { socket } = await openTab(await openTable(system, { stateFile }), "gm");
  socket.send(JSON.stringify({ type: "setting", key: "fixture.auto", scope: "world", value: true, requestId: 1 }));
  await once(socket, "message");

  const restarted = await openTable(system, { stateFile });
  expect((await openTab(restarted, "gm")).world.settings).toEqual({ "fixture.auto": true });
  expect(await statusOf(restarted, "/reset", { method: "POST" })).toBe(200);
  expect((await openTab(restarted, "gm")).world.settings).toEqual({});

  writeFileSync(stateFile, "{");
  await expect(serve({ system, stateFile })).rejects.toThrow("--reset");
});
