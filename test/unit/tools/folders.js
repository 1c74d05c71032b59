import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { listFiles } from "../../../tools/lib/files.js";

/** A folder that lasts for one test. Its name has a space and Cyrillic, as a user's home may. */
export function tempFolder(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "jh тест-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** Writes `path → text or JSON`. A path that ends in a slash is an empty folder. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const location = path.join(folder, name);
    fs.mkdirSync(name.endsWith("/") ? location : path.dirname(location), { recursive: true });
    if (!name.endsWith("/"))
      fs.writeFileSync(location, typeof content === "string" ? content : JSON.stringify(content));
  }
}

export function readFiles(folder) {
  return Object.fromEntries(
    listFiles(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), "latin1")]),
  );
}
