import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { checkTag, releaseUrls, writeRelease } from "../../../tools/package/release.ts";
import { tempFolder } from "./folders.js";

function release(urls) {
  const [dist, out] = [tempFolder({ "system.json": { id: "junk-horizon" }, "lang/ru.json": "да" }), tempFolder()];
  writeRelease(dist, out, urls);
  const entries = Object.entries(unzipSync(fs.readFileSync(path.join(out, "junk-horizon.zip"))));
  return {
    zipped: Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)])),
    manifest: fs.readFileSync(path.join(out, "system.json"), "utf8"),
  };
}

it("zips the system with its manifest at the root, and invents no URL", () => {
  const { zipped, manifest } = release();
  expect(zipped).toEqual({ "system.json": manifest, "lang/ru.json": "да" });
  expect(JSON.parse(manifest)).toEqual({ id: "junk-horizon" });
});

it.each(["https://example.org/jh", "https://example.org/jh/"])("fills in both manifests from %s", (base) => {
  const { zipped, manifest } = release(releaseUrls(base));
  expect(zipped["system.json"]).toBe(manifest);
  expect(JSON.parse(manifest)).toMatchObject({
    manifest: "https://example.org/jh/system.json",
    download: "https://example.org/jh/junk-horizon.zip",
  });
});

it.each([
  ["example.org/jh", /must start with https/],
  ["ftp://example.org", /must start with https/],
  ["https://example.org/jh?v=1", /no query/],
  ["https://example.org/system.json", /names a file/],
])("refuses the base URL %s", (base, message) => {
  expect(() => releaseUrls(base)).toThrow(message);
});

it("points the manifest at the newest release, and the download at this one", () => {
  expect(releaseUrls("https://example.org/jh/v1.2.0", "https://example.org/jh/latest")).toEqual({
    manifest: "https://example.org/jh/latest/system.json",
    download: "https://example.org/jh/v1.2.0/junk-horizon.zip",
  });
});

it("releases only a tag that names the version, and only a version that has its record", () => {
  const manifest = { "system.json": { version: "1.2.0" } };
  const recorded = tempFolder({ ...manifest, "test/releases/1.2.0/surface.txt": "api.act: function" });
  checkTag("v1.2.0", recorded);
  expect(() => checkTag("v1.3.0", recorded)).toThrow("system.json has version 1.2.0");
  expect(() => checkTag("v1.2.0", tempFolder(manifest))).toThrow("npm run freeze");
});
