import path from "node:path";
import { messageOf, UserError } from "../lib/errors.js";
import { isFile } from "../lib/files.js";
import { run, runNode } from "./processes.js";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome"];

/**
 * The Chromium or Chrome for browser tests: CHROMIUM_PATH, then PATH, then the usual places.
 * @param {NodeJS.ProcessEnv} [env]
 * @param {string} [platform]
 * @returns {string | undefined}
 */
export function findChromium(env = process.env, platform = process.platform) {
  const chosen = env.CHROMIUM_PATH;
  if (chosen && !isFile(chosen)) throw new UserError(`CHROMIUM_PATH is set to ${chosen}, which is not a file.`);
  if (chosen) return chosen;
  const names = PROGRAMS.map((name) => (platform === "win32" ? `${name}.exe` : name));
  return [...names.flatMap((name) => placesOnPath(name, env)), ...usualPlaces(env, platform)].find(isFile);
}

/** Installs a browser unless there is one: the distribution's if apt can, otherwise Playwright's own. */
export async function ensureChromium() {
  if (findChromium() ?? (await hasPlaywrightChromium())) return;
  try {
    if (await installWithApt()) return;
  } catch (error) {
    console.error(`apt could not install Chromium: ${messageOf(error)}`);
  }
  try {
    await runNode(["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  } catch (cause) {
    throw new UserError("Can't install a browser. Install Chromium or Chrome, or set CHROMIUM_PATH to one.", { cause });
  }
}

async function hasPlaywrightChromium() {
  const { chromium } = await import("@playwright/test");
  return isFile(chromium.executablePath());
}

async function installWithApt() {
  if (!placesOnPath("apt-get", process.env).some(isFile)) return false;
  console.error("Installing Chromium with apt...");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // sudo -n fails at once instead of waiting for a password.
  const apt = (/** @type {string[]} */ ...args) =>
    process.getuid?.() === 0 ? run("apt-get", args, { env }) : run("sudo", ["-n", "apt-get", ...args], { env });
  await apt("update");
  await apt("install", "--yes", "--no-install-recommends", "chromium");
  return findChromium() !== undefined;
}

/**
 * @param {string} program
 * @param {NodeJS.ProcessEnv} env
 */
function placesOnPath(program, env) {
  return (env.PATH ?? "")
    .split(path.delimiter)
    .filter(Boolean)
    .map((folder) => path.join(folder, program));
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} platform
 */
function usualPlaces(env, platform) {
  if (platform === "win32") {
    const programs = ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"];
    return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
      folder ? programs.map((program) => path.join(folder, program)) : [],
    );
  }
  if (platform === "darwin") {
    return ["/", env.HOME ?? "/"].flatMap((folder) =>
      ["Google Chrome", "Chromium"].map((app) => path.join(folder, `Applications/${app}.app/Contents/MacOS/${app}`)),
    );
  }
  return ["/usr/bin/chromium", "/snap/bin/chromium", "/opt/google/chrome/chrome"];
}
